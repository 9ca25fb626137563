"""Positions as squad lists give them: in words, as codes, as shirt numbers, or not at all."""

import re
from collections.abc import Sequence

from rugby.clubs.rosters import cells
from rugby.clubs.rosters.columns import spelling_key
from rugby.clubs.rosters.messages import quoted
from rugby.engine.squad import ATTRIBUTE_NAMES, LINE_UP, STARTERS, TYPICAL_ATTRIBUTES, Position

# A fifteens position goes to the nearest sevens one. Each has English words, then the codes of team sheets
# and fantasy games, then French, Spanish and Italian.
_SPELLINGS = {
    Position.PROP: (
        "prop, loosehead, tighthead, loosehead prop, tighthead prop, front row, front rower, lock, "
        "second row, second rower, 2nd row, back row, back rower, flanker, flank, blindside, openside, "
        "wing forward, blindside flanker, openside flanker, number 8, number eight, no 8, eighthman, "
        "loose forward, forward, utility forward, tight five, back five",
        "p, pr, prp, lh, th, lhp, thp, fr, frf, l, lk, lo, loc, lck, sr, 2r, 2rf, br, bkr, 3r, fl, flk, bf, "
        "bsf, osf, n8, lf, loo, f, fw, fwd, uf",
        "pilier, pilier gauche, pilier droit, première ligne, 1re ligne, 1ère ligne, deuxième ligne, "
        "seconde ligne, 2e ligne, 2ème ligne, troisième ligne, 3e ligne, 3ème ligne, troisième ligne aile, "
        "3e ligne aile, 3ème ligne aile, troisième ligne centre, 3e ligne centre, 3ème ligne centre, avant",
        "pilar, pilares, pilar izquierdo, pilar derecho, primera línea, 1ª línea, segunda línea, 2ª línea, "
        "segunda, tercera línea, 3ª línea, tercera, tercera línea ala, tercera ala, tercera centro, octavo, "
        "número 8, delantero, delantera",
        "pilone, piloni, pilone sinistro, pilone destro, prima linea, seconda linea, terza linea, "
        "terza linea ala, terza ala, terza linea centro, terza centro, avanti",
    ),
    Position.HOOKER: (
        "hooker, hook",
        "h, hk, ho, hok, hoo, hkr",
        "talonneur, talonneuse",
        "talonador, talonadora, talona",
        "tallonatore, tallonatori, tallonatrice",
    ),
    Position.SCRUM_HALF: (
        "scrum half, scrum halves, half back, half, halves, scrummie",
        "sh, sch, scr, hb, hlf",
        "demi de mêlée, demie de mêlée, demis de mêlée, mêlée, demi",
        "medio scrum, medio melé, medio de melé, medio",
        "mediano di mischia, mediana di mischia, mediani di mischia, mediano",
    ),
    Position.FLY_HALF: (
        "fly half, fly halves, out half, outside half, stand off, first five, first five eighth, "
        "five eighth, 1st five, playmaker",
        "fh, flh, fly, oh, so, fe, 5/8, 1st 5/8",
        "demi d'ouverture, demie d'ouverture, demis d'ouverture, ouverture, ouvreur, ouvreuse",
        "apertura, medio apertura, medio de apertura",
        "mediano d'apertura, mediana d'apertura, mediano di apertura, mediani di apertura",
    ),
    Position.CENTRE: (
        "centre, center, inside centre, outside centre, inside center, outside center, second five, "
        "second five eighth, 2nd five, midfield, midfielder, back, inside back, utility back, utility",
        "c, ce, cen, ct, ctr, ic, oc, mf, mid, 2nd 5/8, b, bk, ub, utb",
        "trois-quarts centre, 3/4 centre, premier centre, deuxième centre, trois-quarts",
        "centro, primer centro, segundo centro, tres cuartos",
        "centri, primo centro, secondo centro, trequarti centro, trequarti",
    ),
    Position.WING: (
        "wing, winger, left wing, right wing, full back, outside back, back three, sweeper",
        "w, wg, wi, win, wng, lw, rw, fb, flb, ob, obk, b3, back 3, bt, ctw, wfb",
        "ailier, ailière, aile, ailier gauche, ailier droit, trois-quarts aile, 3/4 aile, arrière",
        "ala, ala izquierdo, ala derecho, zaguero, zaguera",
        "ali, trequarti ala, estremo, estremi",
    ),
}
_POSITIONS = {
    spelling_key(spelling): position
    for position, languages in _SPELLINGS.items()
    for spelling in ", ".join(languages).split(", ")
}

FIFTEENS_SHIRTS = {
    shirt: position
    for position, shirts in {
        Position.PROP: (1, 3, 4, 5, 6, 7, 8, 17, 18, 19, 20),
        Position.HOOKER: (2, 16),
        Position.SCRUM_HALF: (9, 21),
        Position.FLY_HALF: (10, 22),
        Position.CENTRE: (12, 13),
        Position.WING: (11, 14, 15, 23),
    }.items()
    for shirt in shirts
}
LARGEST_SEVENS_SQUAD = 13  # twelve and a travelling reserve

_FORWARDS, _BACKS = LINE_UP[:3], LINE_UP[3:]
# The forwards' and the backs' positions, by the heading that a list puts above each group.
UNITS: dict[str, tuple[Position, ...]] = {
    **dict.fromkeys(["forwards", "avants", "delanteros", "delanteras", "avanti"], _FORWARDS),
    **dict.fromkeys(["backs", "arrieres", "troisquarts", "trescuartos", "trequarti"], _BACKS),
}


def read(cell: str) -> Position | int:
    """The position, or the shirt number that stands for one. Of several, the first counts."""
    if (shirt := cells.number(cell)) is None:
        if position := named(cell):
            return position
        if numbered := re.fullmatch(r"(?:no?|number|numero)?(\d\d?)", spelling_key(_first(cell))):
            shirt = int(numbered[1])
    if shirt and shirt in FIFTEENS_SHIRTS:
        return int(shirt)
    raise cells.CellError(f"{quoted(cell)} is not a position. {cells.suggestion(cell, Position)}")


def named(cell: str) -> Position | None:
    for text in (cell, _first(cell)):
        key = spelling_key(text)
        for spelling in (key, key.removesuffix("s"), key.strip("0123456789")):
            if spelling in _POSITIONS:
                return _POSITIONS[spelling]
    return None


def _first(cell: str) -> str:
    return re.split(r"[,/;|&]| (?:or|ou|o) ", cell)[0].strip()


def nearest_to_attributes(attributes: Sequence[int | None], among: Sequence[Position]) -> Position:
    """The position whose typical attributes are nearest to those that are given."""
    given = [(name, value) for name, value in zip(ATTRIBUTE_NAMES, attributes, strict=True) if value]
    return min(
        among, key=lambda p: sum((getattr(TYPICAL_ATTRIBUTES[p], name) - value) ** 2 for name, value in given)
    )


def of_shirt(number: int, *, fifteens: bool) -> Position:
    return (fifteens and FIFTEENS_SHIRTS.get(number)) or LINE_UP[(number - 1) % STARTERS]


def shirts_named(*, fifteens: bool) -> str:
    return "fifteens shirts (9 is the scrum half)" if fifteens else "sevens shirts (4 is the scrum half)"

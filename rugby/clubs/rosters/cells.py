"""The value in one cell, as people write it. Each reader raises `CellError` with the cause."""

import difflib
import re
from collections.abc import Iterable

from django.core.exceptions import ValidationError

from rugby.accounts.names import tidy, validate_printable
from rugby.clubs.rosters.columns import spelling_key
from rugby.clubs.rosters.mistakes import quoted
from rugby.engine.squad import LINE_UP, Position, Skill

FORMULA_STARTS = ("=", "+", "-", "@")

_BLANKS = {"", "-", "--", "–", "—", "?", "n/a", "#n/a", "na", "nan", "none", "null", "\\n", "tbc"}
_NUMBER = re.compile(r"[+-]?\d{1,9}([.,]\d{0,20})?(e[+-]?\d{1,2})?", re.IGNORECASE)
CAPTAIN = re.compile(r" ?[(\[](c|cc|vc|capt?\.?|(co|vice)?[ -]?captain)[)\]]\Z", re.IGNORECASE)

# Fifteens positions go to the nearest sevens one.
_POSITION_SPELLINGS = {
    Position.PROP: "prop, pr, p, loosehead, tighthead, loosehead prop, tighthead prop, lhp, thp, front row, "
    "lock, lk, second row, 2nd row, back row, br, flanker, fl, flank, blindside, openside, wing forward, "
    "blindside flanker, openside flanker, number 8, number eight, no 8, n8, eighthman, loose forward, "
    "forward, fw, fwd, utility forward",
    Position.HOOKER: "hooker, hk, hook, ho, h",
    Position.SCRUM_HALF: "scrum half, sh, half back, hb, half, scrummie",
    Position.FLY_HALF: "fly half, fh, out half, outside half, stand off, first five, first five eighth, "
    "five eighth, 1st five, playmaker",
    Position.CENTRE: "centre, center, ce, c, ctr, inside centre, outside centre, inside center, "
    "outside center, ic, oc, second five, second five eighth, 2nd five, midfield, back, bk, utility back, "
    "utility",
    Position.WING: "wing, winger, wg, w, left wing, right wing, lw, rw, full back, fb, outside back, "
    "back three, sweeper",
}
_POSITIONS = {
    spelling_key(spelling): position
    for position, spellings in _POSITION_SPELLINGS.items()
    for spelling in spellings.split(", ")
}
_SKILLS = {spelling_key(skill): skill for skill in Skill} | {"hailmary": Skill.HAIL_MARY_PASS}

SEVENS_SHIRTS = dict(enumerate(LINE_UP, start=1))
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


class CellError(Exception):
    pass


def is_blank(cell: str) -> bool:
    return cell.casefold() in _BLANKS


def whole_number(cell: str, lowest: int, highest: int) -> int:
    if (value := _number(cell)) is None:
        raise CellError(f"{quoted(cell)} is not a number. Give a whole one from {lowest} to {highest}.")
    if abs(value - round(value)) > 1e-9:
        raise CellError(f"{cell} is not a whole number. Give one from {lowest} to {highest}.")
    if not lowest <= round(value) <= highest:
        raise CellError(f"{cell} is out of range. Give a whole number from {lowest} to {highest}.")
    return round(value)


def _number(cell: str) -> float | None:
    # Spreadsheets keep a number as text by '7 or ="7".
    bare = cell.strip("#'=\" ")
    return float(bare.replace(",", ".")) if _NUMBER.fullmatch(bare) else None


def position(cell: str) -> Position | int:
    """The position, or the shirt number that stands for one. Of several, the first counts."""
    if (shirt := _number(cell)) is not None and shirt in FIFTEENS_SHIRTS:
        return int(shirt)
    first = re.split(r"[,/;|&]| or ", cell)[0].strip()
    for key in map(spelling_key, (cell, first)):
        for spelling in (key, key.removesuffix("s"), key.strip("0123456789")):
            if spelling in _POSITIONS:
                return _POSITIONS[spelling]
    numbered = re.fullmatch(r"(?:no|number)?(\d\d?)", spelling_key(first))
    if numbered and _number(cell) is None and int(numbered[1]) in FIFTEENS_SHIRTS:
        return int(numbered[1])
    raise CellError(f"{quoted(cell)} is not a position. {_advice(cell, Position)}")


def skills(cell: str) -> tuple[Skill, ...]:
    found, unknown = set(), []
    for part in re.split(r"[,;|/+&\n\t]|\band\b", cell.strip("[]")):
        if is_blank(part := part.strip()):
            continue
        if skill := _SKILLS.get(spelling_key(part)):
            found.add(skill)
        else:
            unknown.append(part)
    if unknown:
        advice = _advice(unknown[0], (skill.label for skill in Skill))
        names = ", ".join(map(quoted, unknown[:5]))
        raise CellError(f"{names} {'are not skills' if unknown[1:] else 'is not a skill'}. {advice}")
    return tuple(skill for skill in Skill if skill in found)


def _advice(cell: str, valid: Iterable[str]) -> str:
    names = {name.casefold(): name for name in valid}
    if close := difflib.get_close_matches(cell[:40].casefold(), names, n=1, cutoff=0.75):
        return f"Did you mean {names[close[0]]}?"
    return f"Choose from {', '.join(names.values())}."


def name(cell: str, longest: int) -> str:
    """The name without a captain's mark or, if an export has guarded it, exactly as it was."""
    text = tidy(cell)
    guarded = text.startswith("'") and needs_guard(text)
    return plain_name(text[1:] if guarded else CAPTAIN.sub("", text), longest)


def plain_name(text: str, longest: int) -> str:
    text = tidy(text)
    if not text:
        raise CellError("it is empty.")
    if len(text) > longest:
        raise CellError(f"{quoted(text)} is over {longest} characters long.")
    if "\ufffd" in text:
        raise CellError(f"{quoted(text)} has lost a letter to a wrong encoding. Type it again.")
    try:
        validate_printable(text)
    except ValidationError as error:
        raise CellError(error.message) from error
    return text


def needs_guard(text: str) -> bool:
    """Whether a spreadsheet would run this name, or an import trim it, without an apostrophe in front."""
    return text.lstrip("'").startswith(FORMULA_STARTS) or bool(CAPTAIN.search(text))

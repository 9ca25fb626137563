"""Finding the header of a sheet, and what each of its columns holds."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from rugby.engine.squad import ATTRIBUTE_NAMES

# An export starts with these columns, which are the player's fields too.
EXPORTED = ("number", "name", "position", *ATTRIBUTE_NAMES, "skills")
MOST_TITLE_ROWS = 50

# English, then French, Spanish and Italian. Where a sheet has two spellings of one field, the earlier wins.
_SPELLINGS = {
    "number": "number, shirt number, shirt no, shirt, jersey number, jersey no, jersey, squad number, "
    "squad no, player number, player no, no, num, nr, numero, n, #, "
    "maillot, numéro de maillot, dorsal, camiseta, nro, maglia, numero di maglia",
    "name": "name, player name, full name, player, players, names, athlete, display name, known name, "
    "nom complet, nom et prénom, nom prénom, prénom nom, prénom et nom, nom du joueur, joueur, joueurs, "
    "joueuse, joueuses, nom, nombre completo, nombre y apellido, nombre y apellidos, apellido y nombre, "
    "apellidos y nombre, nombre del jugador, jugador, jugadores, jugadora, jugadoras, nombre, nome completo, "
    "nome e cognome, cognome e nome, nominativo, giocatore, giocatori, giocatrice, giocatrici, atleta, nome",
    "first name": "first name, first names, forename, forenames, given name, given names, first, "
    "prénom, prénoms, nombres",
    "last name": "last name, surname, family name, last, nom de famille, apellidos, apellido, cognome",
    "position": "position, pos, posn, positions, playing position, primary position, main position, "
    "player position, position name, role, position number, position no, position code, position type, "
    "position group, poste, postes, posición, puesto, ruolo, posizione",
    "pace": "pace, speed, pac, spd, vitesse, velocidad, velocità",
    "footwork": "footwork, agility, foo, ftw, agi, appuis, agilité, agilidad, agilità",
    "strength": "strength, power, str, force, puissance, fuerza, potencia, forza, potenza",
    "passing": "passing, pass, pas, passe, pase, passaggio",
    "kicking": "kicking, kick, kic, jeu au pied, patada, pateo, calcio, gioco al piede",
    "handling": "handling, hands, han, hnd, mains, réception, manos, manejo, mani, presa",
    "jumping": "jumping, jump, jum, jmp, saut, détente, salto, elevazione",
    "aggression": "aggression, agression, agg, aggr, agressivité, agresividad, aggressività",
    "skills": "skills, skill, special skills, traits, abilities, compétences, habilidades, abilità",
    "pronoun": "pronoun, pronouns, pronom, pronombre, pronome, gender, sex, genre, sexe, género, sexo, "
    "genere, sesso",
    # In a national squad's list, "club" is the player's employer and "team" is the side.
    "club": "team, team name, équipe, equipo, squadra, club, club name, società, squad, squad name",
}
# A squad can be picked by one of these columns too.
_COUNTRY_SPELLINGS = (
    "country, country name, nation, national team, nationality, union, pays, nationalité, sélection, país, "
    "nación, nacionalidad, selección, paese, nazione, nazionale, nazionalità"
)


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]

    def at(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


def spelling_key(text: str) -> str:
    """Equal for two spellings that differ in case, accents, spacing, punctuation or a note in brackets."""
    if text.isascii() and text.isalnum():
        return text[:200].lower()
    plain = unicodedata.normalize("NFKD", text[:200]).casefold()
    return "".join(filter(str.isalnum, re.sub(r"\(.*?\)|\[.*?\]", "", plain))) or plain.strip()


_FIELDS = {
    spelling_key(spelling): (field, rank)
    for field, spellings in _SPELLINGS.items()
    for rank, spelling in enumerate(spellings.split(", "))
}
_TEAM_HEADINGS = set(map(spelling_key, f"{_SPELLINGS['club']}, {_COUNTRY_SPELLINGS}".split(", ")))


@dataclass(frozen=True)
class Header:
    row: Row
    columns: dict[str, list[int]]  # by field. Only skills may rightly have more than one.

    def text(self, row: Row, field: str) -> str:
        indexes = self.columns.get(field)
        return row.at(indexes[0]) if indexes else ""

    def has_a_name(self, row: Row) -> bool:
        return bool(self.text(row, "name") or self.text(row, "last name"))

    def is_repeated_in(self, row: Row) -> bool:
        return list(filter(None, row.cells)) == list(filter(None, self.row.cells))

    @property
    def is_from_an_export(self) -> bool:
        return tuple(self.row.cells[: len(EXPORTED)]) == EXPORTED

    def team_columns(self) -> list[int]:
        """Every column that names a team, a club or a country, starting with the club column."""
        found = [index for index, title in enumerate(self.row.cells) if spelling_key(title) in _TEAM_HEADINGS]
        return list(dict.fromkeys([*self.columns.get("club", []), *found]))

    def ignored(self) -> list[str]:
        used = {index for indexes in self.columns.values() for index in indexes}
        return [title for index, title in enumerate(self.row.cells) if title and index not in used]


def find_header(rows: Sequence[Row]) -> Header | None:
    """Of the rows near the top that name a column of players, the one that names most columns."""
    headers = [Header(row, _columns(row)) for row in rows[: MOST_TITLE_ROWS + 1]]
    with_names = [header for header in headers if {"name", "last name"} & header.columns.keys()]
    best = max(with_names, key=lambda header: len(header.columns), default=None)
    # A title such as "Players" looks like the header of a bare list of names, which then comes next.
    for header, following in pairwise(headers):
        if header is best and header.columns.keys() == following.columns.keys() == {"name"}:
            best = following
    return best


def _columns(row: Row) -> dict[str, list[int]]:
    found: dict[str, dict[int, list[int]]] = {}
    for index, title in enumerate(row.cells):
        key = re.sub(r"\Askills?\d+\Z", "skills", spelling_key(title))
        if key in _FIELDS:
            field, rank = _FIELDS[key]
            found.setdefault(field, {}).setdefault(rank, []).append(index)
    columns = {field: ranks[min(ranks)] for field, ranks in found.items()}
    if {"name", "first name", "last name"} <= columns.keys():
        del columns["first name"], columns["last name"]
    return columns

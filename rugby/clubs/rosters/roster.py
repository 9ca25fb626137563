"""What a file says of each player, with nothing filled in."""

from msgspec import Struct

from rugby.clubs.rosters.encodings import EncodingOption
from rugby.engine.squad import Position, Pronoun, Skill


class Entry(Struct, array_like=True):
    """One row. None is for what the file leaves out."""

    row: int
    club: str | None
    name: str
    number: int | None
    position: Position | None
    attributes: list[int | None]  # in the order of `ATTRIBUTE_NAMES`
    skills: tuple[Skill, ...] | None
    pronoun: Pronoun | None = None
    shirt: int | None = None  # a position that was given as a number
    unit: tuple[Position, ...] = ()  # the forwards or the backs, if a heading above says which
    footnoted_name: str | None = None  # as written, if `name` is without a footnote's mark


class Roster(Struct):
    entries: list[Entry]
    notices: list[str]
    mistakes: list[str]  # `plan` adds its own, and raises them all at once
    encodings: list[EncodingOption] = []  # of a file that isn't Unicode
    teams: list[str] = []  # of a file that lists several, and is read as one club

"""New players from their rows, with whatever a row leaves out filled in."""

from rugby.clubs.artwork.faces import seed_from_name
from rugby.clubs.models import HIGHEST_NUMBER, Club, Player
from rugby.clubs.rosters import playing_positions
from rugby.clubs.rosters.messages import RowNotes
from rugby.clubs.rosters.roster import Entry
from rugby.engine.squad import ATTRIBUTE_NAMES, BASIC_SKILLS, LINE_UP, TYPICAL_ATTRIBUTES, Position


def numbers_for(entries: list[Entry], worn: set[int]) -> dict[int, int]:
    """By row: the number given, or else the shirt that stood for a position, or else the lowest free one."""
    numbers = {entry.row: entry.number for entry in entries if entry.number}
    taken = set(worn)
    for entry in entries:
        if not entry.number and entry.shirt and entry.shirt not in taken:
            numbers[entry.row] = entry.shirt
            taken.add(entry.shirt)
    free = (number for number in range(1, HIGHEST_NUMBER + 1) if number not in taken)
    return {entry.row: numbers.get(entry.row) or next(free, HIGHEST_NUMBER) for entry in entries}


def typical_player(club: Club, entry: Entry, number: int, noted: RowNotes, *, fifteens: bool) -> Player:
    """A player with the defaults for what the entry leaves out. With `fifteens`, shirts follow that game."""
    position = entry.position or _guess_position(entry, number, noted, fifteens)
    if None in entry.attributes:
        noted.add(entry.row, "Missing attributes were given the position's typical values")
    if entry.skills is None:
        noted.add(entry.row, "With no skills column, new players were given Pass and Catch")
    typical = {name: getattr(TYPICAL_ATTRIBUTES[position], name) for name in ATTRIBUTE_NAMES}
    skills = [skill.value for skill in BASIC_SKILLS]
    face_seed = seed_from_name(entry.name)
    return Player(
        club=club, number=number, position=position.value, skills=skills, face_seed=face_seed, **typical
    )


def _guess_position(entry: Entry, number: int, noted: RowNotes, fifteens: bool) -> Position:
    among = entry.unit or LINE_UP
    by_shirt = playing_positions.of_shirt(number, fifteens=fifteens)
    if any(entry.attributes):
        source, position = "the attributes", playing_positions.nearest_to_attributes(entry.attributes, among)
    elif entry.number and by_shirt in among:
        source, position = f"the number, as {playing_positions.shirts_named(fifteens=fifteens)}", by_shirt
    else:
        source = "the heading above" if entry.unit else "the order of the rows, with nothing else to go by"
        position = among[(number - 1) % len(among)]
    noted.add(entry.row, f"A missing position was guessed from {source}")
    return position

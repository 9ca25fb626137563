"""A sentence that tells a manager the computer's habits, before it has made any calls."""

from rugby.coaching.computer import Level
from rugby.coaching.style import Style
from rugby.matches.play.match_view import SeatView
from rugby.matches.presentation.words.calls import VERBS

_NO_HABITS = "{club} have no habit to read."
# For each level, the sentence for a habit in both attack and defence, and that for a single habit.
_HABITS = {
    Level.EASY: (
        "{club} love to {attack} in attack, and to {defence} in defence.",
        "{club} love to {habit}.",
    ),
    Level.MEDIUM: (
        "{club} like to {attack} and to {defence}, until it costs them.",
        "{club} like to {habit}.",
    ),
    Level.HARD: (
        "{club} slightly prefer to {attack} and to {defence}.",
        "{club} slightly prefer to {habit}.",
    ),
}


def scouting_line(seat: SeatView, club: str) -> str:
    """It is empty for a seat whose style is not public."""
    return "" if seat.style is None else habits_line(seat.style, Level(seat.computer), club)


def habits_line(style: Style, level: Level, club: str) -> str:
    verbs = [VERBS[habit] for habit in (style.attack, style.defence) if habit]
    if not verbs:
        return _NO_HABITS.format(club=club)
    both, single = _HABITS[level]
    if len(verbs) == 1:
        return single.format(club=club, habit=verbs[0])
    return both.format(club=club, attack=verbs[0], defence=verbs[1])

"""The rows of scores beside the pitch, and which live match most deserves the pitch itself."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import F, Q, QuerySet
from django.db.models.functions import Abs

from rugby.clubs.short_names import short_name_for
from rugby.coaching.tally import ScoreKind
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Length
from rugby.engine.rules.editions import rules_of
from rugby.engine.squad import MAX_SQUAD, Squad
from rugby.lobby import listings
from rugby.matches.models import Match, Seat
from rugby.matches.presentation.words.short_names import told_apart

# A match's interest is multiplied by this, for 0, 1 or 2 managers making calls.
_BY_MANAGERS = (0.1, 0.7, 1.0)
# The interest of a rout. It is enough to put a rout with managers ahead of a match with none.
_IN_A_ROUT = 0.25
# Skip a match with no countdown once it has stood still for this long.
_STILL_FOR = timedelta(minutes=1)

CLOSEST_FIRST = Abs(F("win_probability") - 0.5)


@dataclass(frozen=True, slots=True)
class Club:
    name: str  # the short one
    manager: str  # empty for the computer
    colour: str
    trim: str
    club_name: str  # the full one, which its crest follows from

    @classmethod
    def of(cls, squad: Squad, manager: str, colour: str, trim: str) -> "Club":
        return cls(short_name_of(squad), manager, colour, trim, squad.name)


@dataclass(frozen=True, slots=True)
class Row:
    home: Club
    away: Club
    score: tuple[int, int] | None = None  # None before the kick-off
    match_id: str = ""
    stage: str = ""  # such as "Cup semi-final"
    # Only while it is live.
    interest: float = 0
    percent_played: int = 0
    tries: int = 0
    last_try: str = ""  # such as "Ada Voss, for Herons"
    is_final: bool = False  # The screen turns to it at once, whatever else is on.


def short_name_of(squad: Squad) -> str:
    return squad.short_name or short_name_for(squad.name)


def moving() -> Q:
    """The live matches that are worth showing."""
    return listings.moving(_STILL_FOR)


def for_rows(matches: QuerySet[Match]) -> QuerySet[Match]:
    return matches.defer("packed_state", "seed").prefetch_related("seats")


def live_row(match: Match, stage: str = "", stakes: float = 1) -> Row:
    """`stakes` multiplies its interest."""
    seats = match.home, match.away
    squads = [seat.shown_squad for seat in seats]
    home, away = map(_club, seats, squads)
    tries = [score for score in match.tally.scores if score.kind is ScoreKind.TRY]
    last_try = ""
    if tries:
        side, player = tries[-1].side, tries[-1].player % MAX_SQUAD
        scorer = squads[side].players[player]
        last_try = (
            f"{told_apart(scorer.name, scorer.number, squads[side].players)}, for {(home, away)[side].name}"
        )
    return Row(
        home,
        away,
        (match.home_score, match.away_score),
        match.pk,
        stage,
        stakes * interest(match),
        round(100 * _share_played(match)),
        len(tries),
        last_try,
    )


def result_row(match: Match) -> Row:
    home, away = (_club(seat, seat.shown_squad) for seat in match.seats.all())
    return Row(home, away, match.counted_score, match.pk)


def interest(match: Match) -> float:
    """From 0 to 1: how open the result is, how near the end, and whether people are making the calls."""
    open_result = 1 - abs(2 * match.win_probability - 1)
    managers = sum(not (seat.computer or seat.stand_in or seat.assistant) for seat in match.seats.all())
    tension = open_result * (1 + _share_played(match)) / 2
    return (_IN_A_ROUT + (1 - _IN_A_ROUT) * tension) * _BY_MANAGERS[managers]


def _share_played(match: Match) -> float:
    half = rules_of(match.rules_version, Length(match.length)).half_seconds
    return min((match.period - 1 + min(match.clock / half, 1)) / laws.HALVES, 1)


def _club(seat: Seat, squad: Squad) -> Club:
    return Club.of(squad, "" if seat.computer else seat.manager_name, seat.colour, seat.trim)

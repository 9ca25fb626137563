"""How players and clubs have done lately. Form describes what happened, and changes nothing on the pitch."""

from statistics import fmean

from msgspec.structs import replace

from rugby.coaching.tally import PlayerTally
from rugby.series.world import numbers
from rugby.series.world.club import Club
from rugby.series.world.player import SeriesPlayer


def mark(tally: PlayerTally) -> int:
    """A player's mark out of ten for one match, by the measure that picks the player of the match."""
    unbounded = round(numbers.ORDINARY_MARK + tally.merit / numbers.MERIT_FOR_A_MARK)
    return min(max(unbounded, numbers.LOWEST_MARK), numbers.BEST_MARK)


def with_latest(recent: tuple[int, ...], latest: int) -> tuple[int, ...]:
    return (*recent, latest)[-numbers.FORM_MATCHES :]


def of(player: SeriesPlayer) -> float | None:
    return fmean(player.marks) if player.marks else None


def after_result(club: Club, margin: int) -> Club:
    step = (margin > 0) - (margin < 0)
    streak = club.streak + step if club.streak * step > 0 else step
    return replace(club, margins=with_latest(club.margins, margin), streak=streak)

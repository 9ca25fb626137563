"""Players who are remembered when they leave a club that the manager ran."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Q

from rugby.series.models import Career, Series
from rugby.series.words.changes import farewell
from rugby.series.world import awards, numbers
from rugby.series.world.awards import Prize
from rugby.series.world.changes import Change, ChangeKind
from rugby.series.world.club import Club
from rugby.series.world.player import Figures


@dataclass(frozen=True)
class Farewell:
    career: Career
    seasons: dict[int, Figures]  # at this club
    how: str = ""  # a sentence about their leaving
    top_scorer: bool = False

    @property
    def total(self) -> Figures:
        return sum(self.seasons.values(), Figures())

    @property
    def is_famous(self) -> bool:
        return awards.enters_the_hall_of_fame(self.total)


def among(series: Series, club_id: int, changes: Iterable[Change]) -> list[Farewell]:
    """Return a farewell for each long-serving or honoured player who leaves in these changes."""
    gone = {each.player: each for each in changes if each.what in (ChangeKind.LEFT, ChangeKind.POACHED)}
    if not gone:
        return []
    scorers = [Farewell(career, career.at(club_id)) for career in series.careers.filter(tries__gt=0)]
    most_tries = max((each.total.tries for each in scorers), default=None)
    crowned = set(
        series.awards.filter(club_id=club_id, prize=Prize.PLAYER).values_list("player_id", flat=True)
    )
    found = []
    for career in series.careers.filter(player_id__in=gone).order_by("-matches"):
        seasons = career.at(club_id)
        total = sum(seasons.values(), Figures())
        top_scorer = total.tries > 0 and total.tries == most_tries
        if awards.gets_a_farewell(total, honoured=top_scorer or career.player_id in crowned):
            found.append(Farewell(career, seasons, farewell(gone[career.player_id]), top_scorer))
    return found


def hall_of_fame(series: Series, club: Club) -> list[Farewell]:
    """Nobody enters it while they are still at the club."""
    great = series.careers.filter(Q(matches__gte=numbers.FAMOUS_MATCHES) | Q(tries__gte=numbers.FAMOUS_TRIES))
    former = (
        Farewell(each, each.at(club.id))
        for each in great.order_by("-matches")
        if not club.has(each.player_id)
    )
    return [each for each in former if each.is_famous]

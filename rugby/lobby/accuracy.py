"""A manager's accuracy over their latest matches, for their profile."""

from dataclasses import dataclass
from math import floor
from statistics import fmean

from django.db.models import Case, F, When

from rugby.accounts.models import Manager
from rugby.engine.team import Side

MATCHES_SHOWN = 30


@dataclass(frozen=True, slots=True)
class Trend:
    percents: list[float]  # the oldest first

    @property
    def mean(self) -> float:
        return fmean(self.percents)

    @property
    def lowest_line(self) -> int:
        return min(10 * floor(min(self.percents) / 10), 90)

    @property
    def points(self) -> list[tuple[str, str]]:
        """Each match's x and y as percentages of the graph, whose axis runs from `lowest_line` up to 100."""
        step, span = 100 / len(self.percents), 100 - self.lowest_line
        return [
            (f"{step * (index + 0.5):.1f}", f"{100 * (100 - percent) / span:.1f}")
            for index, percent in enumerate(self.percents)
        ]


def accuracy_trend(manager: Manager) -> Trend | None:
    of_the_seat = Case(
        When(side=Side.HOME, then=F("match__review__home_accuracy")),
        default=F("match__review__away_accuracy"),
    )
    seats = manager.seats.filter(match__first_turn=0).annotate(accuracy=of_the_seat).exclude(accuracy=None)
    latest = seats.order_by("-match__finished_at").values_list("accuracy", flat=True)[:MATCHES_SHOWN]
    return Trend([100 * accuracy for accuracy in latest][::-1]) if latest else None

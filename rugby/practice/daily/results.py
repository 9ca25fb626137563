"""How managers have done: a streak, a day's figures, and the results of a group of friends."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from django.db.models import Count, QuerySet
from django.http import HttpRequest

from rugby.accounts.models import Manager
from rugby.practice.daily import days
from rugby.practice.models import DailyAttempt, Outcome

_BEST_FIRST = list(Outcome)


@dataclass(frozen=True)
class Streak:
    """Days in a row on which the challenge was played, won or not."""

    current: int = 0
    longest: int = 0
    played: int = 0
    won: int = 0


@dataclass(frozen=True)
class OthersResults:
    """How everyone else did on one day."""

    by_outcome: list[tuple[Outcome, int]]

    @property
    def played(self) -> int:
        return sum(players for _, players in self.by_outcome)


def counted() -> QuerySet[DailyAttempt]:
    return DailyAttempt.objects.filter(counts=True).exclude(outcome="")


def streak_of(manager_id: int | None, today: date) -> Streak:
    """A streak stands until a whole day has been missed."""
    if manager_id is None:
        return Streak()
    outcomes = dict(counted().filter(manager=manager_id).values_list("challenge", "outcome"))
    runs: dict[date, int] = {}
    for day in sorted(outcomes):
        runs[day] = runs.get(day - days.DAY, 0) + 1
    # Someone who has travelled west may already have played tomorrow's.
    current = max((run for day, run in runs.items() if day >= today - days.DAY), default=0)
    won = list(outcomes.values()).count(Outcome.WON)
    return Streak(current, max(runs.values(), default=0), len(outcomes), won)


def others_results_on(day: date, viewer_id: int) -> OthersResults:
    others = counted().filter(challenge=day).exclude(manager=viewer_id)
    counts = dict(others.values_list("outcome").annotate(Count("pk")))
    return OthersResults([(outcome, counts.get(outcome, 0)) for outcome in Outcome])


def results_of(managers: Iterable[Manager], request: HttpRequest) -> list[DailyAttempt]:
    """Their results on the visitor's day, the best first."""
    attempts = counted().filter(challenge=days.today_for(request), manager__in=managers)
    return sorted(
        attempts.select_related("manager").order_by("pk"),
        key=lambda attempt: (_BEST_FIRST.index(Outcome(attempt.outcome)), -attempt.margin),
    )

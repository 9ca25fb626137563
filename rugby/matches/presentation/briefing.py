"""What a manager is told before the first move: their last lesson, and the habits of a person they face."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from django.db.models import Q

from rugby.coaching.habits import Family, chances_of_habits
from rugby.coaching.review.review import Review
from rugby.engine.calls import DEFENCES
from rugby.engine.matchups import Move
from rugby.engine.team import Side
from rugby.matches.models import MatchReview, Occasion, Seat
from rugby.matches.play.match_view import MatchView
from rugby.matches.presentation.report.review.habit_advice import lesson
from rugby.matches.presentation.words.calls import VERBS

MATCHES_SCOUTED = 5
_SURE = 0.8
# By the number of habits that were found.
_SCOUTING = (
    "",
    "In their last matches, {manager} liked to {0}.",
    "In their last matches, {manager} liked to {0} and to {1}.",
)


class Briefing(NamedTuple):
    """Either line is empty if there is nothing to say."""

    scouting: str = ""
    lesson: str = ""


def briefing(view: MatchView) -> Briefing:
    before_the_first_move = not (view.over or view.exercise or view.state.exchanges)
    if view.side is None or not before_the_first_move or not view.state.rules.whole_moves:
        return Briefing()
    if view.occasion is Occasion.ONE_DEVICE:  # Neither player need be the device's manager.
        return Briefing()
    own, rival = view.seats[view.side], view.seats[view.side.other]
    recalled = [lesson(review, side) for review, side in _latest_reviews(own.manager_id, 1)]
    scouted = [review.sides[side] for review, side in _latest_reviews(rival.manager_id, MATCHES_SCOUTED)]
    habits = _habit(Move, [one.moves for one in scouted]), _habit(DEFENCES, [one.defences for one in scouted])
    verbs = [VERBS[habit] for habit in habits if habit]
    return Briefing(_SCOUTING[len(verbs)].format(*verbs, manager=rival.manager_name), "".join(recalled))


def _latest_reviews(manager_id: int | None, most: int) -> list[tuple[Review, Side]]:
    """Of the matches in which the manager made enough calls to be judged, the newest first."""
    if manager_id is None:
        return []
    judged = Q(side=Side.HOME, match__review__home_accuracy__isnull=False) | Q(
        side=Side.AWAY, match__review__away_accuracy__isnull=False
    )
    seats = Seat.objects.filter(judged, manager=manager_id, match__first_turn=0).order_by(
        "-match__finished_at"
    )
    sides = dict(seats.values_list("match", "side")[:most])
    stored = MatchReview.objects.in_bulk(sides)
    return [
        (review, Side(side))
        for match, side in sides.items()
        if match in stored and (review := stored[match].review)
    ]


def _habit(families: Iterable[Family], counts: Iterable[Mapping[Any, int]]) -> Family | None:
    total = sum(map(Counter, counts), Counter[Family]())
    chances = chances_of_habits({family: total[family] for family in families}, None)
    return next((family for family, chance in chances.items() if chance >= _SURE), None)

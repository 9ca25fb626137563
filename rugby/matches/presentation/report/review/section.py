"""The review as the report and the replay show it."""

from dataclasses import dataclass, field

from rugby.coaching.review.review import Review
from rugby.matches.models import Ending, MatchReview
from rugby.matches.models.match import RESULTS
from rugby.matches.play.match_view import MatchView
from rugby.matches.presentation.report.result import how_it_was_lost
from rugby.matches.presentation.report.review.breakdown import Breakdown, breakdown
from rugby.matches.presentation.report.review.habit_advice import lesson, practised_in
from rugby.matches.presentation.report.review.managers import ManagersPart, managers_part
from rugby.matches.presentation.report.review.perspective import Perspective
from rugby.matches.presentation.report.review.verdict import verdict
from rugby.matches.presentation.words.short_names import short_names


@dataclass(frozen=True, slots=True)
class Section:
    status: str
    verdict: str = ""
    breakdown: Breakdown | None = None
    managers: list[ManagersPart] = field(default_factory=list)  # the reader first
    lesson: str = ""  # only for a manager of the match
    figures_are_the_buttons: bool = True  # false in a review that version 1.1.0 stored
    practised_in: str = ""  # the slug of the lesson that practises `lesson`

    @property
    def has_costly_calls(self) -> bool:
        return any(manager.costly for manager in self.managers)


def review_section(view: MatchView) -> Section | None:
    """None for a match that is live, had no result or was an exercise. The page asks for a missing one."""
    if view.ending not in RESULTS or view.exercise:
        return None
    stored = MatchReview.objects.filter(pk=view.id).first() or MatchReview()
    review = stored.review
    return section_of(view, review) if review else Section(stored.status)


def section_of(view: MatchView, review: Review) -> Section:
    perspective, ending = Perspective(short_names(view.state), view.side), view.ending or Ending.FULL_TIME
    return Section(
        MatchReview.Status.READY,
        verdict(review, how_it_was_lost(view), perspective),
        breakdown(review.parts, ending, perspective, retry=bool(view.retry_of)),
        [
            managers_part(view, side, review, perspective)
            for side in (perspective.side, perspective.side.other)
        ],
        "" if view.side is None else lesson(review, view.side),
        review.sides[0].open_to_a_reader is not None,
        "" if view.side is None else practised_in(review, view.side),
    )

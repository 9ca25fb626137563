"""A lesson as it is played: the rival's set calls, the choice of dice and the verdict."""

from random import Random
from typing import ClassVar, NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from msgspec import Struct

from rugby.engine import events as e
from rugby.engine.calls import KICKS, Call, Orders
from rugby.engine.dice import CheckableDice
from rugby.engine.state import State
from rugby.engine.turn import play_turn
from rugby.matches.models import Match
from rugby.matches.models.packing import Inputs
from rugby.matches.play.match_view import MatchView
from rugby.practice.coaches import MixingCoach, calls_on_buttons
from rugby.practice.lessons.catalogue import LESSONS, Lesson
from rugby.practice.lessons.steps import Step, came_off
from rugby.practice.models import PassedLesson
from rugby.practice.starting_positions import PLAYER, RIVAL

# A turn takes about 0.2 ms to try, and the tests find that every call needs far fewer tries than this.
MOST_TRIES = 1000


class Verdict(NamedTuple):
    mistake: str = ""
    advice: str = ""

    @property
    def passed(self) -> bool:
        return not self.mistake


class LessonExercise(Struct, frozen=True, tag="lesson"):
    page: ClassVar[str] = "practice/lessons/match.html"

    slug: str
    first_turn: int

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.slug]

    def rivals_turn(self, state: State, rng: Random) -> tuple[Call, Orders]:
        coach, choice = MixingCoach(calls_on_buttons), self._step(state).rival
        return coach.call_of(choice, state) if choice else coach.call(state, RIVAL, rng), Orders()

    def salts(self, state: State, inputs: Inputs, seed: str) -> tuple[str, str]:
        """Try salts until a right call works or a wrong one fails. The dice stay checkable this way."""
        step = self._step(state)
        for number in range(MOST_TRIES):
            salts = (f"lesson{number}", "")
            after, events = play_turn(
                state, inputs.calls, inputs.orders, CheckableDice(seed, state.turn, *salts)
            )
            as_deserved = _fails(after, events) if step.mistake(after) else step.reward(after, events)
            if as_deserved and not any(isinstance(event, e.Penalised) for event in events):
                break
        return salts

    def verdict(self, state: State) -> Verdict | None:
        """None while there is a step to come."""
        played = self.lesson.steps[: state.turn - self.first_turn]
        if not played:
            return None
        if mistake := played[-1].mistake(state):
            return Verdict(mistake, played[-1].advice)
        return Verdict() if played == self.lesson.steps or played[-1].is_last(state) else None

    def ends_before_time(self, state: State) -> bool:
        return self.verdict(state) is not None

    def note(self, state: State) -> str:
        return self._step(state).prompt.format(seconds=state.seconds_left)

    def render_result(self, view: MatchView) -> SafeString:
        return self._render("result", view)

    def render_next(self, view: MatchView) -> SafeString:
        return self._render("next", view)

    def note_result(self, match: Match) -> None:
        verdict, manager_id = self.verdict(match.state), match.seats.get(side=PLAYER).manager_id
        if verdict and verdict.passed and manager_id:
            passed = PassedLesson(manager_id=manager_id, lesson=self.slug)
            PassedLesson.objects.bulk_create([passed], ignore_conflicts=True)

    def _step(self, state: State) -> Step:
        return self.lesson.steps[state.turn - self.first_turn]

    def _render(self, part: str, view: MatchView) -> SafeString:
        context = {"view": view, "lesson": self.lesson, "verdict": self.verdict(view.state)}
        return render_to_string(f"practice/lessons/{part}.html", context)


def _fails(after: State, events: list[e.Event]) -> bool:
    """Whether a turn shows a wrong call for what it is. A kick or a restart may go as it will."""
    revealed = events[0]
    assert isinstance(revealed, e.Revealed)
    if after.over:
        return False
    if revealed.reply is None or revealed.call.kind in KICKS:
        return True
    return came_off(events) == (revealed.side is RIVAL)

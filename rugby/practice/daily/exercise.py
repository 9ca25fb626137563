"""A daily challenge as it is played. Nothing in it is left to the browser, the clock or the process."""

from datetime import date
from random import Random
from typing import ClassVar

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from msgspec import Struct

from rugby.engine.calls import Call, Orders
from rugby.engine.state import State
from rugby.matches.models import Ending, Match
from rugby.matches.models.packing import Inputs
from rugby.matches.play.match_view import MatchView
from rugby.matches.presentation.report.result import outcome
from rugby.practice.coaches import HabitualCoach
from rugby.practice.daily import words
from rugby.practice.daily.situations import lead_of_player
from rugby.practice.daily.who_read_whom import read_in
from rugby.practice.habits import Habits
from rugby.practice.models import DailyAttempt, Outcome
from rugby.practice.starting_positions import PLAYER, RIVAL


class DailyExercise(Struct, frozen=True, tag="daily"):
    page: ClassVar[str] = "practice/daily/match.html"

    day: date
    habits: Habits
    earlier_exchanges: int  # those of the opening

    @property
    def date_in_words(self) -> str:
        return words.day_and_month(self.day)

    def rivals_turn(self, state: State, rng: Random) -> tuple[Call, Orders]:
        rival = HabitualCoach(self.habits)
        return rival.call(state, RIVAL, rng), rival.orders(state, RIVAL)

    def salts(self, state: State, inputs: Inputs, seed: str) -> tuple[str, str]:
        return "", ""

    def ends_before_time(self, state: State) -> bool:
        return False

    def note(self, state: State) -> str:
        return f"{words.time_left(state)} {words.scouting_line(self.habits, state)}"

    def render_result(self, view: MatchView) -> SafeString:
        played_out = view.ending is Ending.FULL_TIME
        context = {"outcome": outcome(view) if played_out else None, "reads": self._reads(view.state)}
        return render_to_string("practice/daily/result.html", context)

    def render_next(self, view: MatchView) -> SafeString:
        return render_to_string("practice/daily/next.html", {"view": view, "day": self.day})

    def note_result(self, match: Match) -> None:
        """An attempt that is given up or left is lost, whatever the score."""
        state, attempt = match.state, DailyAttempt.objects.filter(match=match)
        result = Outcome.LOST
        if match.ending == Ending.FULL_TIME and match.winner != RIVAL:
            result = Outcome.WON if match.winner == PLAYER else Outcome.DRAWN
        attempt.update(outcome=result, margin=lead_of_player(state), reads=self._reads(state))
        if not match.is_sealed:  # The seed and the coach's solution were public before it ended.
            attempt.update(counts=False)

    def _reads(self, state: State) -> str:
        return "".join(read_in(exchange, PLAYER) for exchange in state.exchanges[self.earlier_exchanges :])

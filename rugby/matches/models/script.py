"""The calls of a simulated match. Its turns, last state and tally are made by replaying it."""

import logging
from functools import cached_property, lru_cache

from django.db import models

from rugby.coaching import replayable_match
from rugby.coaching.replayable_match import MatchSetup, TurnInput
from rugby.coaching.tally import Tally
from rugby.coaching.tries import Try, tries_in
from rugby.coaching.values.payoff_matrix import win_probability
from rugby.engine.button_figures import button_figures
from rugby.engine.events import Revealed
from rugby.engine.rules.edition import Length
from rugby.engine.state import State
from rugby.matches.models.match import Match
from rugby.matches.models.packing import FormatError, Inputs, PlayedTurn, ShownOdds, encode, pack, unpack

logger = logging.getLogger(__name__)


class ReplayError(FormatError):
    """A simulated match no longer replays as it was played, so only its stored result can be shown."""

    def __init__(self, match: Match) -> None:
        super().__init__(f"This match ended {match.home_score}–{match.away_score}, but it can't be replayed.")
        self.match = match


class Script(models.Model):
    match = models.OneToOneField(Match, models.CASCADE, primary_key=True)
    packed_calls = models.BinaryField()  # a `TurnInput` for each turn after the toss
    digest = models.CharField(max_length=16, blank=True)  # Version 1.1.0 stored none.

    def __str__(self) -> str:
        return f"Script of match {self.pk}"

    @property
    def replayed(self) -> "Replayed":
        if replayed := _checked_replay(self.pk):
            return replayed
        raise ReplayError(self.match)


class Replayed:
    """A simulated match, played again under its edition."""

    def __init__(self, setup: MatchSetup, script: list[TurnInput]) -> None:
        self._setup, self._script = setup, script
        states, turns = zip(*replayable_match.replay(setup, script), strict=True)
        self.state, self.digest = states[-1], replayable_match.digest(states, turns)
        self.packed_state, self.packed_tally = pack(states[-1]), pack(Tally.of(turns))
        self.tries: list[Try] = list(tries_in(turns, states[-1]))

    @cached_property
    def turns(self) -> list[tuple[bytes, bytes]]:
        """Each turn's JSON, as a live match stores it. It is made on demand, since the odds are slow."""
        replay = replayable_match.replay(self._setup, self._script)
        before, toss = next(replay)
        turns = [(encode(PlayedTurn(0, toss, None, before.score, win_probability(before))), encode(Inputs()))]
        for turn_input, (state, events) in zip(self._script, replay, strict=True):
            revealed = next(event for event in events if isinstance(event, Revealed))
            odds = ShownOdds.of(before, revealed, button_figures(before))
            played = PlayedTurn(before.turn, events, odds, state.score, win_probability(state))
            by_computer = (turn_input.calls[0] is not None, turn_input.calls[1] is not None)
            turns.append((encode(played), encode(Inputs(turn_input.calls, turn_input.orders, by_computer))))
            before = state
        return turns


@lru_cache(maxsize=16)  # A finished match never changes, and its page asks for it several times.
def _checked_replay(match_id: str) -> Replayed | None:
    """None if the replay fails or differs from what was stored."""
    script = Script.objects.select_related("match").get(pk=match_id)
    match, seats = script.match, list(script.match.seats.all())
    try:
        home, away = (seat.squad for seat in seats)
        setup = MatchSetup(
            (home, away), match.seed, match.knock_out, Length(match.length), match.rules_version
        )
        replayed = Replayed(setup, unpack(script.packed_calls, list[TurnInput]))
    except Exception:
        logger.exception("Simulated match %s can't be replayed", match_id)
        return None
    if _ends_as_stored(replayed.state, match) and script.digest in ("", replayed.digest):
        return replayed
    logger.error("Simulated match %s replays differently from how it was played", match_id)
    return None


def _ends_as_stored(state: State, match: Match) -> bool:
    stored = (match.home_score, match.away_score), match.winner, match.turn, match.period, match.clock
    return state.over and stored == (state.score, state.winner, state.turn, state.period, state.clock)

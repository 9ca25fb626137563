"""All that a simulated match keeps of its play. Its turns, last state and tally are made by replaying it."""

from functools import cached_property, lru_cache

from django.db import models

from rugby.coaching import replayable_match
from rugby.coaching.replayable_match import MatchSetup, TurnInput
from rugby.coaching.tally import Tally
from rugby.coaching.tries import Try, tries_in
from rugby.coaching.values.payoff_matrix import win_probability
from rugby.engine.events import Revealed
from rugby.engine.prospects import prospects
from rugby.engine.rules.edition import Length
from rugby.matches.models.match import Match
from rugby.matches.models.packing import Inputs, PlayedTurn, ShownOdds, encode, pack, unpack


class Script(models.Model):
    match = models.OneToOneField(Match, models.CASCADE, primary_key=True)
    packed_calls = models.BinaryField()  # a `TurnInput` for each turn after the toss

    def __str__(self) -> str:
        return f"Script of match {self.pk}"

    @property
    def replayed(self) -> "Replayed":
        return _replayed(self.pk)


class Replayed:
    """A simulated match, played again under its edition."""

    def __init__(self, setting: MatchSetup, script: list[TurnInput]) -> None:
        self._setting, self._script = setting, script
        states, turns = zip(*replayable_match.replay(setting, script), strict=True)
        tally = Tally()
        for events in turns:
            tally.add(events)
        self.packed_state, self.packed_tally = pack(states[-1]), pack(tally)
        self.tries: list[Try] = list(tries_in(turns, states[-1]))

    @cached_property
    def turns(self) -> list[tuple[bytes, bytes]]:
        """Each turn's JSON, as a live match stores it. Its odds cost more than the whole replay."""
        replay = replayable_match.replay(self._setting, self._script)
        before, toss = next(replay)
        turns = [(encode(PlayedTurn(0, toss, None, before.score, win_probability(before))), encode(Inputs()))]
        for said, (state, events) in zip(self._script, replay, strict=True):
            revealed = next(event for event in events if isinstance(event, Revealed))
            odds = ShownOdds.of(before, revealed, prospects(before))
            played = PlayedTurn(before.turn, events, odds, state.score, win_probability(state))
            by_computer = (said.calls[0] is not None, said.calls[1] is not None)
            turns.append((encode(played), encode(Inputs(said.calls, said.orders, by_computer))))
            before = state
        return turns


@lru_cache(maxsize=16)  # A finished match never changes, and its page asks for it several times.
def _replayed(match_id: str) -> Replayed:
    script = Script.objects.select_related("match").get(pk=match_id)
    match = script.match
    home, away = (seat.squad for seat in match.seats.all())
    setting = MatchSetup((home, away), match.seed, match.knock_out, Length(match.length), match.rules_version)
    return Replayed(setting, unpack(script.packed_calls, list[TurnInput]))

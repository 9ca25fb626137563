"""Matches played in memory, as the presentation would be handed them. No database, so there can be many."""

from dataclasses import dataclass
from functools import cache, cached_property

from django.utils import timezone
from msgspec import json

from rugby.coaching.simulation import Fixture, turns_of
from rugby.coaching.tally import Tally
from rugby.coaching.values.payoff_matrix import win_probability
from rugby.engine.button_figures import button_figures
from rugby.engine.calls import Orders
from rugby.engine.legal import has_call, legal_calls
from rugby.engine.rules.editions import LATEST
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.state import State
from rugby.engine.team import SIDES
from rugby.matches.models import Ending
from rugby.matches.models.packing import PlayedTurn, ShownOdds
from rugby.matches.play.calls_in_view import calls_in_view
from rugby.matches.play.match_view import MatchView, OwnView, SeatView

MATCHES = 12


@dataclass
class Moment:
    """A turn that has just been played."""

    match: str
    before: State | None
    state: State
    played: PlayedTurn
    tally: Tally

    @cached_property
    def button_figures(self):
        return {} if self.state.over else button_figures(self.state)

    def view(self, side=None):
        state, now = self.state, timezone.now()
        seats = tuple(
            SeatView(each, team.name, f"Guest 123{each}", None, None, "#1f5fbf", "#ffffff", "", False,
                     has_call(state, each), False, 0, False)
            for each, team in zip(SIDES, state.teams, strict=True)
        )  # fmt: skip
        in_view = (
            calls_in_view(state, self.button_figures) if side is state.attacking and not state.over else []
        )
        own = (
            None if side is None else OwnView(legal_calls(state, side), None, Orders(), False, False, in_view)
        )
        return MatchView(
            id=self.match,
            side=side,
            own=own,
            revision=3 * state.turn,
            seats=seats,
            state=state,
            button_figures=self.button_figures,
            tally=self.tally,
            win_probability=self.played.win_probability,
            pace=30,
            rated=False,
            countdown_from=now,
            deadline=now,
            started_at=now,
            ending=Ending.FULL_TIME if state.over else None,
            winner=state.winner,
            rematch_id=None,
            seed_hash="0" * 64,
            seed=None,
        )


@cache
def match(number, edition=LATEST.number):
    """Random calls reach the odd corners of the game, and the players' own choices the usual ones."""
    home, away = (STARTER_CLUBS[(number + step) % len(STARTER_CLUBS)].squad for step in (0, 5))
    fixture = Fixture(home, away, f"shown {number}", "random", "players", knock_out=True, edition=edition)
    moments, before, tally = [], None, Tally()
    for turn, (state, events) in enumerate(turns_of(fixture)):
        tally = json.decode(json.encode(tally), type=Tally)
        tally.add(events)
        odds = before and ShownOdds.of(before, events[0], moments[-1].button_figures)
        played = PlayedTurn(turn, events, odds, state.score, win_probability(state))
        moments.append(
            Moment(
                f"simulated{number}" + f"-{edition}" * (edition != LATEST.number),
                before,
                state,
                played,
                tally,
            )
        )
        before = state
    return moments


def moments(matches=MATCHES):
    return [moment for number in range(matches) for moment in match(number)]


def of_every_edition():
    """Two matches under the latest rules, and one under each older edition."""
    return moments(2) + [moment for edition in range(1, LATEST.number) for moment in match(0, edition)]

"""Half-time: the half's figures, each side's favourite calls, who is tired and who could come on."""

from collections import Counter
from dataclasses import dataclass

from rugby.coaching.tally import TeamTally
from rugby.engine.athlete import Athlete
from rugby.engine.calls import Orders
from rugby.engine.squad import MAX_FATIGUE
from rugby.engine.state import State
from rugby.engine.team import SIDES, Side, best_fit
from rugby.matches.play.match_view import MatchView
from rugby.matches.presentation.call_panel.rivals_calls import calls_made
from rugby.matches.presentation.words.calls import group_name
from rugby.matches.presentation.words.numbers import minutes
from rugby.matches.presentation.words.short_names import ShortNames, short_names

MOST_NAMED = 3


@dataclass(frozen=True, slots=True)
class Favourite:
    """The move or the defence that a side has called most."""

    icon: str
    name: str
    times: int
    out_of: int


@dataclass(frozen=True, slots=True)
class Half:
    """One side's first half."""

    club: str
    tries: int
    figures: tuple[int | str, ...]  # in the order of the columns in `live/half_time.html`
    tired: tuple[str, ...]
    favourites: tuple[Favourite, ...]  # in attack, then in defence


@dataclass(frozen=True, slots=True)
class Change:
    """A tired player, and who would take that place."""

    off: int
    off_name: str
    energy: int
    points_lost: int
    on: int | None  # None with nobody left on the bench
    on_name: str
    booked: bool


@dataclass(frozen=True, slots=True)
class HalfTime:
    halves: tuple[Half, ...]
    viewer: Side | None = None
    changes: tuple[Change, ...] = ()
    kicks_off: bool = False  # the viewer's side does

    @property
    def has_tries(self) -> bool:
        return any(half.tries for half in self.halves)


def half_time(view: MatchView) -> HalfTime:
    state, names, tallies = view.state, short_names(view.state), view.tally.teams
    halves = tuple(
        Half(
            names.clubs[side],
            tallies[side].tries,
            _figures(tallies[side]),
            tuple(names.players[athlete.id] for athlete in _most_tired(state, side)),
            _favourites(state, side),
        )
        for side in SIDES
    )
    if view.side is None or view.own is None:
        return HalfTime(halves)
    changes = _changes(state, view.side, view.own.orders, names)
    return HalfTime(halves, view.side, changes, view.side is state.attacking)


def _figures(tally: TeamTally) -> tuple[int | str, ...]:
    return (
        minutes(tally.possession),
        tally.tries,
        tally.metres,
        tally.line_breaks,
        tally.turnovers,
        tally.penalties_conceded,
    )


def _favourites(state: State, side: Side) -> tuple[Favourite, ...]:
    return tuple(
        Favourite(group, group_name(group), times, len(calls))
        for calls in (calls_made(state, side, attacking=attacking) for attacking in (True, False))
        for group, times in Counter(calls).most_common(1)
    )


def _energy(athlete: Athlete) -> int:
    return MAX_FATIGUE - athlete.fatigue


def _most_tired(state: State, side: Side) -> list[Athlete]:
    """Only players whose attributes have dropped count as tired."""
    worn = [athlete for athlete in state.teams[side].playing() if athlete.points_lost(state.rules)]
    return sorted(worn, key=lambda athlete: (-athlete.points_lost(state.rules), -athlete.fatigue))[
        :MOST_NAMED
    ]


def _changes(state: State, side: Side, orders: Orders, names: ShortNames) -> tuple[Change, ...]:
    """A substitute is offered for only one player, so booking one change leaves the other offers open."""
    team, tired = state.teams[side], _most_tired(state, side)
    booked = {change.off: team.athlete(change.on) for change in orders.replacements}
    bench = [athlete for athlete in team.bench() if athlete not in booked.values()]
    changes = []
    for off in tired + [
        athlete for athlete in team.playing() if athlete.id in booked and athlete not in tired
    ]:
        on = booked.get(off.id)
        if on is None and bench:
            on = best_fit(bench, team.position_of(off))
            bench.remove(on)
        changes.append(
            Change(
                off.id,
                names.players[off.id],
                _energy(off),
                off.points_lost(state.rules),
                on.id if on else None,
                names.players[on.id] if on else "",
                off.id in booked,
            )
        )
    return tuple(changes)

"""The scoreboard's figures: for a live match from its state, and for a replay from its events."""

from collections.abc import Iterator

from msgspec import Struct

from rugby.engine import events as e
from rugby.engine.athlete import Status
from rugby.engine.outcomes import Card
from rugby.engine.state import State
from rugby.engine.team import side_of
from rugby.matches.models.packing import PlayedTurn
from rugby.matches.play.match_view import MatchView
from rugby.matches.presentation.words.numbers import match_time, minutes, percent, period_name


class CardShown(Struct, frozen=True):
    shirt: int
    time_left: str  # in the sin bin; empty for a player who has been sent off


class Scoreboard(Struct, frozen=True):
    score: tuple[int, int]
    clock: str
    period: str
    cards: list[list[CardShown]]  # for each side
    home_chance: int
    time_is_up: bool = False

    @property
    def away_chance(self) -> int:
        return 100 - self.home_chance


def live_scoreboard(view: MatchView) -> Scoreboard:
    state = view.state
    back_at = {
        athlete.id: athlete.back_at if athlete.status is Status.SIN_BIN else None
        for team in state.teams
        for athlete in team.athletes
        if athlete.status in (Status.SIN_BIN, Status.SENT_OFF)
    }
    return Scoreboard(
        view.counted_score,
        match_time(state.rules, state.period, state.clock),
        "Final" if view.over else "Half-time" if state.half_time else period_name(state.period),
        _cards(state, back_at, state.elapsed),
        percent(view.win_probability),
        time_is_up=state.seconds_left <= 0 and not view.over,
    )


def replayed_scoreboards(state: State, turns: list[PlayedTurn]) -> Iterator[Scoreboard]:
    """The scoreboard after each turn from the toss on. `state` supplies the rules and the shirt numbers."""
    seconds_played: dict[int, int] = {}  # by period
    back_at: dict[int, int | None] = {}
    for turn in turns:
        for event in turn.events:
            seconds_played[event.period] = event.clock
            if isinstance(event, e.Carded):
                due_back = sum(seconds_played.values()) + state.rules.sin_bin_seconds
                back_at[event.player] = due_back if event.card is Card.YELLOW else None
            elif isinstance(event, e.Returned):
                back_at.pop(event.player, None)
        last = turn.events[-1]
        yield Scoreboard(
            turn.score,
            match_time(state.rules, last.period, last.clock),
            period_name(last.period),
            _cards(state, back_at, sum(seconds_played.values())),
            percent(turn.win_probability),
        )


def _cards(state: State, back_at: dict[int, int | None], elapsed: int) -> list[list[CardShown]]:
    """`back_at` has the second of play at which each carded player may return, or None for never."""
    cards: list[list[CardShown]] = [[], []]
    for player, due in sorted(back_at.items()):
        time_left = "" if due is None else minutes(max(due - elapsed, 0))
        cards[side_of(player)].append(CardShown(state.athlete(player).player.number, time_left))
    return cards

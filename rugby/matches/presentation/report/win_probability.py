"""The win-probability graph, and the turns that moved it most."""

from dataclasses import dataclass

from rugby.matches.models.packing import PlayedTurn
from rugby.matches.play.match_view import MatchView
from rugby.matches.presentation.commentary.lines import caption_of, commentary
from rugby.matches.presentation.words.numbers import match_time, percent, period_name
from rugby.matches.presentation.words.short_names import ShortNames

TURNING_POINTS = 3


@dataclass(frozen=True, slots=True)
class TurningPoint:
    turn: int
    time: str
    period: str  # a half can run over, so the time alone doesn't say which it is
    text: str
    club: str  # that gained
    before: int
    after: int
    x: str
    y: str


@dataclass(frozen=True, slots=True)
class Graph:
    """Coordinates are percentages of the graph's box. At the top, the home side is sure to win."""

    points: str
    breaks: list[str]  # where each period after the first begins
    turning_points: list[TurningPoint]


def graph(view: MatchView, turns: list[PlayedTurn], names: ShortNames) -> Graph | None:
    if len(turns) < 2:
        return None
    chances = [turn.win_probability for turn in turns]
    xs = [f"{100 * number / (len(turns) - 1):.1f}" for number in range(len(turns))]
    ys = [f"{100 * (1 - chance):.1f}" for chance in chances]
    played = range(1, len(turns))
    told = commentary(view, turns, names)

    def turning_point(number: int) -> TurningPoint:
        events, before, after = turns[number].events, chances[number - 1], chances[number]
        gainer = int(after < before)
        return TurningPoint(
            number,
            match_time(view.state.rules, events[0].period, events[0].clock),
            period_name(events[0].period),
            caption_of(told[number]),
            names.clubs[gainer],
            percent(abs(gainer - before)),
            percent(abs(gainer - after)),
            xs[number],
            ys[number],
        )

    swings = sorted(played, key=lambda number: -abs(chances[number] - chances[number - 1]))
    return Graph(
        " ".join(map(",".join, zip(xs, ys, strict=True))),
        [xs[n] for n in played if turns[n].events[-1].period != turns[n].events[0].period],
        [turning_point(number) for number in sorted(swings[:TURNING_POINTS])],
    )

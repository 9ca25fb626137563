"""The report of a finished match."""

from dataclasses import dataclass

from rugby.engine.squad import Player
from rugby.engine.team import SIDES, side_of
from rugby.matches.models.packing import PlayedTurn
from rugby.matches.play.match_view import MatchView
from rugby.matches.presentation.report import statistics
from rugby.matches.presentation.report.match_story import match_story
from rugby.matches.presentation.report.win_probability import Graph, graph
from rugby.matches.presentation.words.club_names import club_names
from rugby.matches.presentation.words.short_names import full_name, short_names

_CREDITS = ("Points", "Metres", "Breaks", "Passes", "Tackles")


@dataclass(frozen=True, slots=True)
class PlayerOfTheMatch:
    name: str
    club: str
    position: str
    figures: list[tuple[str, int]]
    player: Player
    shirt_colour: str


@dataclass(frozen=True, slots=True)
class Report:
    story: tuple[str, str, str]
    star: PlayerOfTheMatch | None
    graph: Graph | None
    teams: list[tuple[str, str, str]]
    columns: list[str]
    players: list[tuple[str, list[tuple[Player, list[int]]]]]


def report(view: MatchView, turns: list[PlayedTurn]) -> Report:
    names = short_names(view.state)
    return Report(
        match_story(view, names),
        _player_of_the_match(view),
        graph(view, turns, names),
        statistics.comparison(view.tally),
        list(statistics.PLAYER_COLUMNS),
        [
            (club_names(view)[side], statistics.player_rows(view.tally, view.state.teams[side]))
            for side in SIDES
        ],
    )


def _player_of_the_match(view: MatchView) -> PlayerOfTheMatch | None:
    best = view.tally.player_of_the_match()
    if best is None:
        return None
    player, figures = view.state.athlete(best).player, statistics.player_figures(view.tally, best)
    credits = [(name, figures[name]) for name in _CREDITS if figures[name]]
    club, colour = club_names(view)[side_of(best)], view.seats[side_of(best)].colour
    return PlayerOfTheMatch(full_name(view.state, best), club, player.position, credits, player, colour)

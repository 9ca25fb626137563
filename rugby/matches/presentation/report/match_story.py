"""A match in three sentences: the result, how the lead moved, and who decided it."""

from collections import Counter
from itertools import pairwise

from rugby.coaching.tally import Score, ScoreKind
from rugby.engine.rules import laws
from rugby.engine.team import Side
from rugby.matches.models import Ending
from rugby.matches.play.match_view import MatchView
from rugby.matches.presentation.commentary.match_so_far import COMEBACK, ONE_SCORE, RUNAWAY, leads
from rugby.matches.presentation.report.result import how_it_was_lost
from rugby.matches.presentation.words.club_names import club_names
from rugby.matches.presentation.words.numbers import counted, in_words, scoreline
from rugby.matches.presentation.words.short_names import ShortNames, full_name

_SCORES = {
    ScoreKind.TRY: "try",
    ScoreKind.CONVERSION: "conversion",
    ScoreKind.PENALTY_GOAL: "penalty",
    ScoreKind.DROP_GOAL: "drop goal",
}
_HAT_TRICK = 3
_LAST_MINUTE = 60


def match_story(view: MatchView, names: ShortNames) -> tuple[str, str, str]:
    if view.ending is Ending.FULL_TIME and view.state.forfeited_by is None:
        return _result(view), _course(view, names), _decider(view, names) or _standouts(view, names)
    return _cut_short(view), _standing(view, names), _standouts(view, names)


def _result(view: MatchView) -> str:
    clubs, score = club_names(view), scoreline(view.state.score)
    if view.winner is None:
        return f"{clubs[Side.HOME]} and {clubs[Side.AWAY]} drew {score}."
    winner, loser = clubs[view.winner], clubs[view.winner.other]
    history = leads(view.tally.scores, view.winner)
    ending = f"{score} in sudden death" if view.state.sudden_death else score
    if -min(history) >= COMEBACK:
        return f"{winner} came from {-min(history)} points down to beat {loser} {ending}."
    if history[-1] >= RUNAWAY:
        return f"{winner} swept {loser} aside, {ending}."
    if history[-1] <= laws.TRY_POINTS:
        return f"{winner} edged out {loser} {ending}."
    return f"{winner} beat {loser} {ending}."


def _course(view: MatchView, names: ShortNames) -> str:
    scores = view.tally.scores
    if not any(score.period <= laws.HALVES for score in scores):
        return "Neither side scored in either half."
    first_half = [score for score in scores if score.period == 1]
    at_the_break = tuple(sum(score.points for score in first_half if score.side is side) for side in Side)
    ahead = _leaders(at_the_break)
    if ahead is None:
        opening = f"It was {scoreline(at_the_break)} at half-time"
    else:
        opening = f"{names.clubs[ahead]} led {scoreline(at_the_break)} at half-time"

    spells = [Side.HOME if lead > 0 else Side.AWAY for lead in leads(scores, Side.HOME) if lead]
    changes = sum(one is not other for one, other in pairwise(spells))
    first, second = names.clubs[spells[0]], names.clubs[spells[0].other]
    if changes > 1:
        times = "twice" if changes == 2 else counted(changes, "time")
        return f"{opening}, in a match where the lead changed hands {times}."
    if not changes:
        if ahead is spells[0]:
            return f"{opening} and were never behind."
        return f"{opening}, and {first} were never behind."
    if ahead is None:
        return f"{opening}, and {second} came from behind to take the lead."
    return f"{opening}, but {second} overtook them." if ahead is spells[0] else f"{opening}, having trailed."


def _decider(view: MatchView, names: ShortNames) -> str | None:
    """The score that settled a close match, if it came after half-time."""
    scores = view.tally.scores
    if not scores:
        return None
    if view.winner is None:
        decisive, effect = scores[-1], "levelled it"
    else:
        history = leads(scores, view.winner)
        if history[-1] > ONE_SCORE:
            return None
        # The score after the last moment at which the winners were not ahead.
        decisive = scores[max(index for index, lead in enumerate(history) if lead <= 0)]
        effect = f"put {names.clubs[view.winner]} ahead for good"
        if decisive.period > laws.HALVES or _seconds_left(decisive, view) < _LAST_MINUTE:
            effect = "won it"
    if decisive.period < laws.HALVES:
        return None
    scorer = full_name(view.state, decisive.player)
    return f"{scorer}'s {_SCORES[decisive.kind]} {effect}{_when(decisive, view)}."


def _when(score: Score, view: MatchView) -> str:
    if score.period > laws.HALVES:
        return ""
    left = _seconds_left(score, view)
    if left <= 0:
        return " after the hooter"
    return f" with {counted(left, 'second')} left" if left < _LAST_MINUTE else " in the second half"


def _seconds_left(score: Score, view: MatchView) -> int:
    return view.state.rules.half_seconds - score.clock


def _standouts(view: MatchView, names: ShortNames) -> str:
    """The leading try scorer or, in a match without a try, the kickers or the defences."""
    scores = view.tally.scores
    tries = [score for score in scores if score.kind is ScoreKind.TRY]
    if not tries:
        if scores:
            return "There was no try: every point came from the boot."
        tackles = sum(team.tackles for team in view.tally.teams)
        return (
            f"The two defences made {counted(tackles, 'tackle')}." if tackles else "Nobody had made a tackle."
        )
    by_scorer = Counter((score.player, score.side) for score in tries)
    # Of those who scored most, one of the winners if there is one.
    player, side = max(by_scorer, key=lambda scorer: (by_scorer[scorer], scorer[1] is view.winner))
    name, club, most = full_name(view.state, player), names.clubs[side], by_scorer[player, side]
    if len(tries) == 1:
        return f"{name} scored the only try, for {club}."
    if most == 1:
        first = full_name(view.state, tries[0].player)
        return f"{in_words(len(tries)).capitalize()} players scored a try each, and {first} got the first."
    return f"{name} scored {'a hat-trick' if most == _HAT_TRICK else f'{in_words(most)} tries'} for {club}."


def _cut_short(view: MatchView) -> str:
    clubs, state = club_names(view), view.state
    if state.turn <= 1:
        when = "before the kick-off"
    elif state.sudden_death:
        when = "in sudden death"
    else:
        when = "in the first half" if state.period == 1 else "in the second half"
    if view.winner is None:
        how = "stopped" if view.ending is Ending.STOPPED else "abandoned"
        return f"{clubs[Side.HOME]} against {clubs[Side.AWAY]} was {how} {when}, with no result."
    why = how_it_was_lost(view) if state.forfeited_by is None else "ran out of players"
    return f"{clubs[view.winner]} won when {clubs[view.winner.other]} {why} {when}."


def _standing(view: MatchView, names: ShortNames) -> str:
    score = view.state.score
    ahead = _leaders(score)
    if ahead is not None:
        return f"{names.clubs[ahead]} were leading {scoreline(score)} at the time."
    return f"It was {scoreline(score)} at the time." if any(score) else "Neither side had scored."


def _leaders(points: tuple[int, ...]) -> Side | None:
    home, away = points
    return None if home == away else Side.HOME if home > away else Side.AWAY

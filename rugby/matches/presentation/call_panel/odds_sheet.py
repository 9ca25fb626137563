"""The arithmetic behind the odds and the commentary: contests and rolls in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from rugby.engine.button_figures import ButtonFigures, FiguresByCall
from rugby.engine.calls import Call
from rugby.engine.chance.contest import Contest, Roll
from rugby.engine.legal import replies
from rugby.engine.matchups import MOVE_OF, Move
from rugby.engine.odds import Aim, call_odds
from rugby.engine.state import Moment, State
from rugby.matches.presentation.call_panel.explanations import explain_chance, explain_risk
from rugby.matches.presentation.words.calls import call_name, group_name
from rugby.matches.presentation.words.contests import aim_words, contest_name, reason_words, step_title
from rugby.matches.presentation.words.numbers import percent, signed
from rugby.matches.presentation.words.short_names import ShortNames

_DIE_FACES = "⚀⚁⚂⚃⚄⚅"


def reasons(contest: Contest[str]) -> str:
    """Such as "passing 15, a long pass −1"."""
    return ", ".join(
        f"{reason_words(reason)} {signed(reason.worth)}" if reason.worth else reason_words(reason)
        for reason in contest.reasons
    )


def chances(contest: Contest[str]) -> str:
    if contest.needs is not None:
        return f"needs {contest.needs}+ on a d6"
    if contest.outcomes[0].lstrip("-").isdigit():
        return f"evenly from {contest.outcomes[0]} to {contest.outcomes[-1]}"
    shares = zip(contest.outcomes, contest.weights, strict=True)
    return ", ".join(f"{outcome} {100 * weight / contest.total:.3g}%" for outcome, weight in shares)


@dataclass(frozen=True, slots=True)
class ShownRoll:
    name: str
    outcome: str
    die: str
    draw: str
    chances: str
    reasons: str


def shown_roll(roll: Roll) -> ShownRoll:
    contest = roll.contest
    if contest.needs is None:
        die, draw = "", f"drew {roll.draw + 1} of {contest.total}"
    else:
        die, draw = _DIE_FACES[roll.draw], f"rolled {roll.draw + 1}"
    return ShownRoll(contest_name(contest.name), roll.outcome, die, draw, chances(contest), reasons(contest))


@dataclass(frozen=True, slots=True)
class Row:
    code: str  # empty for a move's heading
    name: str
    aim: str  # for a heading, the move's icon
    percents: list[int]  # the viewer's chance against each reply
    risk: int | None = None


def odds_rows(state: State, shown: FiguresByCall, names: ShortNames, *, attacking: bool) -> list[Row]:
    """A row for each call: the attack's chance with it, or the defence's of stopping it.

    With the ball in hand the calls are grouped by move, each under a heading that has no figures.
    """
    by_move: dict[Move | None, list[Row]] = {}
    for call, figures in shown.items():
        chances, aim = figures.chances, figures.aim
        if figures.in_touch:
            chances, aim = (figures.in_touch,) * len(chances), Aim.FINDS_TOUCH
        row = Row(
            call.code,
            call_name(call, names),
            aim_words(aim) if attacking and aim is not Aim.BREAKS_THE_LINE else "",
            [percent(chance if attacking else 1 - chance) for chance in chances],
            percent(figures.risk) if attacking and aim is not Aim.WINS_THE_BALL else None,
        )
        move = MOVE_OF[call.kind] if state.moment is Moment.BALL_IN_HAND else None
        by_move.setdefault(move, []).append(row)
    if None in by_move:
        return by_move[None]
    return [
        row
        for move in Move
        if move in by_move
        for row in (Row("", group_name(move), move, []), *by_move[move])
    ]


@dataclass(frozen=True, slots=True)
class Pairing:
    """One call against one reply, for the side that is looking at it."""

    title: str
    percent: int
    explanation: str  # how the attack's chance is made of the steps
    footnote: str
    steps: list[tuple[str, str, str]]  # title, chances, reasons


def pairings(
    state: State, call: Call, figures: ButtonFigures, names: ShortNames, *, attacking: bool
) -> list[Pairing]:
    shown: list[Pairing] = []
    met: Sequence[Call | None] = replies(state) or [None]
    for reply, estimate in zip(met, figures.chances, strict=True):
        chance = figures.in_touch or estimate
        odds = call_odds(state, call, reply)
        steps = [
            (step_title(step, state), chances(step.contest), reasons(step.contest)) for step in odds.steps
        ]
        title = "No reply"
        if reply:
            title = ("Against {}" if attacking else "{} stops it").format(call_name(reply, names))
        own = percent(chance if attacking else 1 - chance)
        footnote = explain_risk(call, figures, len(shown)) if attacking else "The rest is stopped."
        shown.append(Pairing(title, own, explain_chance(state, call, reply, odds, names), footnote, steps))
    return shown

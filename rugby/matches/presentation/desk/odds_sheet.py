"""The arithmetic behind the odds and the commentary: contests and rolls in words."""

from dataclasses import dataclass

from rugby.engine.calls import PASSES, Call
from rugby.engine.chance.contest import Contest, Roll
from rugby.engine.moves.pass_plan import plan
from rugby.engine.state import State
from rugby.matches.presentation.desk.menu import OddsTable
from rugby.matches.presentation.words.calls import call_name
from rugby.matches.presentation.words.contests import aim_words, contest_name, reason_words, step_title
from rugby.matches.presentation.words.numbers import percent, signed
from rugby.matches.presentation.words.short_names import ShortNames

_DIE_FACES = "⚀⚁⚂⚃⚄⚅"


def reasons(contest: Contest[str]) -> str:
    """Such as "passing 15, long −1, Accurate +1"."""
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
class Pairing:
    """One call against one reply, for the side that is looking at it."""

    title: str
    percent: int
    exact: str
    steps: list[tuple[str, str, str]]  # title, chances, reasons
    space: str  # what a pass leaves its receiver


def grid(table: OddsTable, names: ShortNames, *, attacking: bool) -> list[tuple[str, str, str, list[int]]]:
    """A row for each attacking call: its code, name, aim and the viewer's chance against each reply.

    The defence is given no aim, because its figures are the chance that the aim fails.
    """
    return [
        (
            call.code,
            call_name(call, names),
            aim_words(next(iter(replies.values())).aim, names.players.get(call.target, ""))
            if attacking
            else "",
            [percent(odds.chance if attacking else 1 - odds.chance) for odds in replies.values()],
        )
        for call, replies in table.items()
    ]


def pairings(
    state: State, call: Call, table: OddsTable, names: ShortNames, *, attacking: bool
) -> list[Pairing]:
    shown = []
    for reply, odds in table[call].items():
        chance = odds.chance if attacking else 1 - odds.chance
        steps = [
            (step_title(step, state), chances(step.contest), reasons(step.contest)) for step in odds.steps
        ]
        title = call_name(reply, names) if reply else "No reply"
        title += "" if attacking else " stops it"
        exact = str(chance) if chance.denominator <= 1000 else f"{float(chance):.3%}"
        space = f"{plan(state, call, reply.kind)[-1].space:.0f}" if reply and call.kind in PASSES else ""
        shown.append(Pairing(title, percent(chance), exact, steps, space))
    return shown

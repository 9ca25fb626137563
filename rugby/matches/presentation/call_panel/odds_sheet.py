"""The arithmetic behind the odds and the commentary: contests and rolls in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from rugby.engine.calls import PASSES, Call
from rugby.engine.chance.contest import Contest, Roll
from rugby.engine.legal import replies
from rugby.engine.odds import Aim, call_odds
from rugby.engine.prospects import Prospect, Prospects
from rugby.engine.state import Moment, State
from rugby.matches.presentation.call_panel.explanations import explain_chance, explain_risk
from rugby.matches.presentation.call_panel.threats import stopping, threat_names
from rugby.matches.presentation.words.calls import call_name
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
    code: str  # empty where the row sums up those below it
    name: str
    aim: str
    percents: list[int]  # the viewer's chance against each reply
    risk: int | None = None


def attack_rows(shown: Prospects, names: ShortNames) -> list[Row]:
    return [
        Row(
            call.code,
            call_name(call, names),
            "" if call.kind in PASSES else aim_words(prospect.aim),
            [percent(chance) for chance in prospect.chances],
            None if prospect.aim is Aim.WINS_THE_BALL else percent(prospect.risk),
        )
        for call, prospect in shown.items()
    ]


def defence_rows(state: State, shown: Prospects, names: ShortNames) -> list[Row]:
    """The chance of stopping each call. At the line, each threat's calls follow the buttons' figures."""
    stopped = list(stopping(state, shown).values()) if state.moment is Moment.BALL_IN_HAND else []
    rows = []
    for threat, calls in groupby(shown, lambda call: threat_names(state).get(call.kind)):
        if threat and stopped:
            lowest = [percent(by_threat[threat]) for by_threat in stopped]
            rows.append(Row("", threat, "the lowest of those below", lowest))
        for call in calls:
            percents = [percent(1 - chance) for chance in shown[call].chances]
            rows.append(Row(call.code, call_name(call, names), "", percents))
    return rows


@dataclass(frozen=True, slots=True)
class Pairing:
    """One call against one reply, for the side that is looking at it."""

    title: str
    percent: int
    chain: str  # how the attack's chance is made of the steps
    footnote: str
    steps: list[tuple[str, str, str]]  # title, chances, reasons


def pairings(
    state: State, call: Call, prospect: Prospect, names: ShortNames, *, attacking: bool
) -> list[Pairing]:
    shown: list[Pairing] = []
    met: Sequence[Call | None] = replies(state) or [None]
    for reply, chance in zip(met, prospect.chances, strict=True):
        odds = call_odds(state, call, reply)
        steps = [
            (step_title(step, state), chances(step.contest), reasons(step.contest)) for step in odds.steps
        ]
        title = "No reply"
        if reply:
            title = ("Against {}" if attacking else "{} stops it").format(call_name(reply, names))
        own = percent(chance if attacking else 1 - chance)
        # The risk is that against the first reply or, on a break, against them all.
        footnote = "The rest is stopped." if not attacking else "" if shown else explain_risk(call, prospect)
        shown.append(Pairing(title, own, explain_chance(state, call, reply, odds, names), footnote, steps))
    return shown

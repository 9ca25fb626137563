"""The habit that a rival could have made most of."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import sqrt

from msgspec import Struct

from rugby.coaching.review.choices import Choice
from rugby.coaching.review.parts import WHOLE
from rugby.engine.calls import KICKS, PASSES, RUNS, Call, Kind
from rugby.engine.state import Moment

_FEWEST_TIMES = 5
_LEAST_SHARE = 0.4
# The best mix repeats itself too, so a habit has to be this far beyond what chance would give it.
_STANDARD_DEVIATIONS = 2.5
# With the line in front, a rival reads no more than a run, a pass or a kick. Each goes by its first kind.
_FAMILIES = {kind: family[0] for family in (RUNS, PASSES, KICKS) for kind in family}


class Habit(Struct, frozen=True, array_like=True):
    situation: str  # a `State.situation`
    kind: Kind
    times: int
    out_of: int
    answer: Kind
    worth: int  # out of `WHOLE`: what that answer, made every time, would have gained on the best mix


def most_readable(choices: list[Choice]) -> Habit | None:
    alike = defaultdict(list)
    for choice in choices:
        if choice.theirs:
            alike[choice.matrix.state.situation, choice.attacking].append(choice)
    habits = (habit for group in alike.values() for habit in _habits(group))
    return max(habits, key=lambda habit: habit.worth, default=None)


def _habits(choices: list[Choice]) -> Iterator[Habit]:
    """The choices are all from one situation, and one side of the ball."""
    counts = Counter(_family(choice, choice.made) for choice in choices)
    gains = [_gains_of_answers(choice, counts) for choice in choices]
    for kind, times in counts.most_common():
        if times < max(_FEWEST_TIMES, _LEAST_SHARE * len(choices)) or not _overdone(choices, kind, times):
            continue
        on_habit = [gain for gain, c in zip(gains, choices, strict=True) if _family(c, c.made) is kind]
        answer = max(gains[0], key=lambda answer: sum(gain.get(answer, 0) for gain in on_habit))
        if (worth := sum(gain.get(answer, 0) for gain in gains)) > 0:
            situation = choices[0].matrix.state.situation
            yield Habit(situation, kind, times, len(choices), answer, round(WHOLE * worth))


def _overdone(choices: list[Choice], kind: Kind, times: int) -> bool:
    due = [sum(share for call, share in c.mix.items() if _family(c, call) is kind) for c in choices]
    variance = sum(share * (1 - share) for share in due)
    return times - sum(due) >= _STANDARD_DEVIATIONS * sqrt(max(variance, 1))


def _gains_of_answers(choice: Choice, counts: Counter[Kind]) -> dict[Kind, float]:
    """What each kind of answer gains on the rival's best mix, against the call that was made.

    Of several runs, say, the rival picks by the counts, with no knowledge of this turn's call.
    """

    def against_the_counts(column: int) -> float:
        return sum(counts[call.kind] * edges[column] for call, edges in choice.edges.items())

    columns = defaultdict(list)
    for column, call in enumerate(choice.theirs):
        columns[_family(choice, call)].append(column)
    made = choice.edges[choice.made]
    return {kind: -choice.cost - made[min(alike, key=against_the_counts)] for kind, alike in columns.items()}


def _family(choice: Choice, call: Call) -> Kind:
    in_open_play = choice.matrix.state.moment is Moment.BALL_IN_HAND
    return _FAMILIES.get(call.kind, call.kind) if in_open_play else call.kind

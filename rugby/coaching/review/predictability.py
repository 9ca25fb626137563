"""Measures how predictable a manager was, and finds their clearest habit."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from enum import StrEnum, auto
from functools import lru_cache
from math import sqrt
from random import Random

from msgspec import Struct

from rugby.coaching import habits
from rugby.coaching.button_coaches import Buttons
from rugby.coaching.review.choices import Choice
from rugby.coaching.review.parts import WHOLE
from rugby.coaching.style import club_style
from rugby.engine.calls import Call, Kind
from rugby.engine.matchups import Move
from rugby.engine.outcomes import Field
from rugby.engine.rules import laws
from rugby.engine.state import Moment

_FEWEST_TIMES = 4
_LEAST_SHARE = 0.5
# The best mix repeats itself too, so a habit has to be this far beyond what chance would give it.
_STANDARD_DEVIATIONS = 2.3
_PACK = 3
# A stored habit names a move by one of its kinds of call.
_KIND_OF = {
    Move.CARRY: Kind.RUN_SPACE,
    Move.WIDE: Kind.PASS,
    Move.SWITCH: Kind.SWITCH,
    Move.KICK: Kind.KICK_LONG,
}


class Context(StrEnum):
    """Where a habit showed. The 22 is the one that the attack is in."""

    ANYWHERE = auto()
    SET_PIECE = auto()
    TAP = auto()
    OWN_22 = auto()
    THEIR_22 = auto()


class Habit(Struct, frozen=True, array_like=True):
    situation: str  # a `State.situation`
    kind: Kind
    times: int
    out_of: int
    answer: Kind
    worth: int  # out of `WHOLE`: what that answer, made every time, would have gained on the best mix
    # A review that version 1.1.0 stored has none of these.
    context: Context = Context.ANYWHERE
    answered: int | None = None  # how many of those `out_of` times the rival made that answer
    instead: Kind | None = None  # what beats that answer


def open_to_a_reader(choices: list[Choice]) -> float:
    """What a rival would take from these calls by answering each habit as often as it seemed likely.

    The rival goes by the earlier calls alone, as Master does, and looks for a favourite call or for
    always making the obvious one, whichever pays better. A call that breaks a habit takes from them.
    """
    by_favourites = by_the_obvious = 0.0
    obvious_calls: Counter[bool] = Counter()
    for choice in (choice for choice in choices if choice.theirs):
        state = choice.matrix.state
        side = state.attacking if choice.attacking else state.attacking.other
        best = {
            habits.family(state, call): call for call in sorted(choice.mix, key=choice.cost_of, reverse=True)
        }
        favourites = habits.chances_of_habits(habits.times_called(state, state.teams[side], list(best)), None)
        by_favourites += sum(chance * _taken(choice, best[family]) for family, chance in favourites.items())
        obvious = Buttons().call(state, side, Random(state.turn))
        chance = habits.chance_of_a_habit(obvious_calls[True], obvious_calls.total())
        by_the_obvious += chance * _taken(choice, obvious)
        obvious_calls[_kind(choice, obvious) is _kind(choice, choice.made)] += 1
    return max(by_favourites, by_the_obvious, 0.0)


def _taken(choice: Choice, expected: Call) -> float:
    """By a rival who answers the `expected` call. A call that answers a habit of theirs is excused."""
    edges = choice.edges[expected]
    taken = -choice.cost - choice.edges[choice.made][edges.index(min(edges))]
    return taken * (1 - _answers_to_their_habits(choice)[_kind(choice, choice.made)])


@lru_cache(maxsize=128)
def _answers_to_their_habits(choice: Choice) -> defaultdict[Kind, float]:
    """For each kind of call, the chance that the rival has a habit to which it is the best answer."""
    state = choice.matrix.state
    rival = state.defence if choice.attacking else state.attack
    columns = {habits.family(state, choice.theirs[at]): at for at in _by_share(choice.their_mix)}
    times = habits.times_called(state, rival, list(columns))
    answers: defaultdict[Kind, float] = defaultdict(float)
    for family, chance in habits.chances_of_habits(
        times, club_style(rival).favourite(not choice.attacking)
    ).items():
        answers[_kind(choice, _best_against(choice, [columns[family]]))] += chance
    return answers


def _by_share(mix: list[float]) -> list[int]:
    """The places in a mix, with that of the commonest call last."""
    return sorted(range(len(mix)), key=mix.__getitem__)


def _best_against(choice: Choice, columns: list[int]) -> Call:
    return max(choice.edges, key=lambda call: min(choice.edges[call][at] for at in columns))


def most_readable(choices: list[Choice]) -> Habit | None:
    """The habit that a rival could have made most of."""
    alike = defaultdict(list)
    for choice in choices:
        for context in _contexts(choice) if choice.theirs else ():
            alike[choice.matrix.state.situation, choice.attacking, context].append(choice)
    found = (habit for (*_, context), group in alike.items() for habit in _habits(group, context))
    return max(found, key=lambda habit: habit.worth, default=None)


def _contexts(choice: Choice) -> list[Context]:
    state = choice.matrix.state
    if state.moment is not Moment.BALL_IN_HAND:
        return [Context.ANYWHERE]
    applies = {
        Context.ANYWHERE: True,
        Context.SET_PIECE: all(len(team.playing()) - len(team.free()) == _PACK for team in state.teams),
        Context.TAP: state.field is Field.SET,
        Context.OWN_22: state.x <= laws.TWENTY_TWO,
        Context.THEIR_22: state.x >= laws.LENGTH - laws.TWENTY_TWO,
    }
    return [context for context in Context if applies[context]]


def _habits(choices: list[Choice], context: Context) -> Iterator[Habit]:
    """The choices are all from one situation, and one side of the ball."""
    counts = Counter(_kind(choice, choice.made) for choice in choices)
    gains = [_gains_of_answers(choice, counts) for choice in choices]
    for kind, times in counts.most_common():
        if times < max(_FEWEST_TIMES, _LEAST_SHARE * len(choices)) or not _overdone(choices, kind, times):
            continue
        on_habit = [(gain, c) for gain, c in zip(gains, choices, strict=True) if _kind(c, c.made) is kind]
        answer = max(gains[0], key=lambda answer: sum(gain.get(answer, 0) for gain, _ in on_habit))
        if (worth := sum(gain.get(answer, 0) for gain in gains)) > 0:
            answered = sum(c.met is not None and _kind(c, c.met) is answer for c in choices)
            seen = choices[0].matrix.state.situation, kind, times, len(choices)
            yield Habit(*seen, answer, round(WHOLE * worth), context, answered, _beats(choices, answer))


def _overdone(choices: list[Choice], kind: Kind, times: int) -> bool:
    """Whether it was called more than the best mix would, and than the rival's own habits asked for."""
    mixed = [sum(share for call, share in c.mix.items() if _kind(c, call) is kind) for c in choices]
    answers = [_answers_to_their_habits(choice)[kind] for choice in choices]
    due = [share + answer * (1 - share) for share, answer in zip(mixed, answers, strict=True)]
    variance = sum(share * (1 - share) for share in due)
    return times - sum(due) >= _STANDARD_DEVIATIONS * sqrt(max(variance, 1))


def _gains_of_answers(choice: Choice, counts: Counter[Kind]) -> dict[Kind, float]:
    """What each kind of answer gains on the rival's best mix, against the call that was made.

    Of several runs, say, the rival picks by the counts, with no knowledge of this turn's call.
    """

    def against_the_counts(column: int) -> float:
        return sum(counts[_kind(choice, call)] * edges[column] for call, edges in choice.edges.items())

    columns = defaultdict(list)
    for column, call in enumerate(choice.theirs):
        columns[_kind(choice, call)].append(column)
    made = choice.edges[choice.made]
    return {kind: -choice.cost - made[min(alike, key=against_the_counts)] for kind, alike in columns.items()}


def _beats(choices: list[Choice], answer: Kind) -> Kind:
    """The kind of call that most often did best against the rival's answer."""
    best = [
        _kind(choice, _best_against(choice, columns))
        for choice in choices
        if (columns := [at for at, call in enumerate(choice.theirs) if _kind(choice, call) is answer])
    ]
    return Counter(best).most_common(1)[0][0]


def _kind(choice: Choice, call: Call) -> Kind:
    family = habits.family(choice.matrix.state, call)
    return _KIND_OF[family] if isinstance(family, Move) else family

"""Reading `--set NAME=VALUE`. Whatever makes no sense is refused in one line that names the number."""

from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from itertools import pairwise
from math import ceil, hypot

from django.core.management.base import CommandError

from rugby.engine.rules import laws
from rugby.engine.rules.changes import Changes, Number, numbers_of, plain_name, with_changes
from rugby.engine.rules.edition import Edition

# Two outcomes of one contest.
_EXCLUSIVE = (
    ("excellent_percent", "poor_percent"),
    ("excellent_goal_kick_percent", "poor_goal_kick_percent"),
    ("clean_catch_percent", "high_ball_knock_on_percent"),
    ("chasers_catch_percent", "high_ball_knock_on_percent"),
    ("carrier_knock_on_percent", "tackler_knock_on_percent"),
    ("yellow_percent", "red_percent"),
    ("knock_percent", "forced_off_percent"),
)


def read_changes(rules: Edition, settings: Iterable[str]) -> Changes:
    """If a number is given twice, the later value counts."""
    numbers, values = numbers_of(rules), {}
    for setting in settings:
        name, equals, text = (part.strip() for part in setting.partition("="))
        if not (name and equals):
            raise CommandError(f"--set takes NAME=VALUE, such as yellow_percent=10, not {setting!r}.")
        if plain_name(name) not in numbers:
            raise CommandError(no_such_number(name, numbers))
        number = numbers[plain_name(name)]
        values[number.name] = _value(number, text)
    changes = tuple(values.items())
    for conflict in _conflicts(numbers_of(with_changes(rules, changes))):
        raise CommandError(conflict)
    return changes


def no_such_number(given: str, numbers: Mapping[str, Number]) -> str:
    name = plain_name(given)
    if members := _members(numbers, name):
        return f"{name} is a table. Choose from: {', '.join(members)}."
    if name in Edition.__struct_fields__:
        return f"{name} is not a number that can be set. It follows from --edition and --length."
    # Somebody who remembers a part of a name, such as "yellow", means one that has it.
    candidates = [other for other in numbers if name in other] or list(numbers)
    (nearest,) = get_close_matches(name[:100], candidates, n=1, cutoff=0)
    return f"No number is called {given!r}. The nearest is {nearest}, and `rugby rules` lists them all."


def limits(number: Number) -> str:
    return f"{'a whole number' if number.whole else 'a number'} from {number.lowest:g} to {number.highest:g}"


def _value(number: Number, text: str) -> float:
    try:
        value = float(text.removesuffix("%") if "percent" in number.name else text)
    except ValueError:
        value = float("nan")
    if not number.lowest <= value <= number.highest or (number.whole and not value.is_integer()):
        raise CommandError(f"{number.name} must be {limits(number)}, not {text!r}.")
    return int(value) if number.whole else value


def _members(numbers: Iterable[str], table: str) -> list[str]:
    return [name for name in numbers if name.startswith(f"{table}.")]


def _conflicts(numbers: Mapping[str, Number]) -> Iterator[str]:
    """Values that are each within their limits, and make no sense together."""
    value = {name: number.value for name, number in numbers.items()}

    def shown(*names: str) -> str:
        return " and ".join(f"{name} ({value[name]:g})" for name in names)

    pairs = _members(value, "penalty_percent") + _members(value, "spill_percent")
    for first, second in (*_EXCLUSIVE, *zip(pairs[::2], pairs[1::2], strict=True)):
        if value[first] + value[second] > 100:
            yield f"{shown(first, second)} are outcomes of one test, so they can't add up to more than 100."

    # A captain doesn't always think of kicking for touch.
    penalties = ["penalty_mix.penalty_tap", "penalty_mix.penalty_scrum"]
    for choices in (_members(value, "defence_mix"), _members(value, "kick_off_mix"), penalties):
        if not any(value[name] for name in choices):
            yield f"One of {', '.join(choices)} must be above 0, or the players would have no choice."

    ranges = _members(value, "ranges")
    for shorter, longer in pairwise(ranges):
        if value[shorter] > value[longer]:
            yield f"{shown(shorter, longer)} are the wrong way round: each range reaches beyond the last."
    for spacing in ("attack_spacing", *_members(value, "stretched_spacing")):
        if (flight := hypot(value[spacing], laws.PASS_BACK_METRES[0])) >= value[ranges[-1]]:
            yield (
                f"With {shown(spacing, ranges[-1])}, a neighbour is out of reach: "
                f"a pass would have to go {ceil(flight)} metres."
            )

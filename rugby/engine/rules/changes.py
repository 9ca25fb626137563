"""An edition's numbers by name, and an edition with some of them changed, for trying out in a simulation."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, get_args, get_type_hints

from msgspec import Meta, Struct
from msgspec.structs import replace

from rugby.engine.rules.edition import Edition, table

# Each is a number's name and its new value.
Changes = tuple[tuple[str, float], ...]


class Number(Struct, frozen=True):
    # The field of `Edition`, and then any keys within it, such as ("penalty_percent", "ruck", "attack").
    path: tuple[Any, ...]
    value: float
    whole: bool
    lowest: float
    highest: float

    @property
    def name(self) -> str:
        return plain_name(".".join(map(str, self.path)))


def plain_name(name: str) -> str:
    return name.lower().replace("-", "_").replace(" ", "_")


@cache
def numbers_of(rules: Edition) -> Mapping[str, Number]:
    """In the order of the source. An option, such as `whole_moves`, is no number."""
    return table({number.name: number for number in _numbers_in(rules, Edition, ())})


@cache
def with_changes(rules: Edition, changes: Changes) -> Edition:
    """A new edition, so that it shares no cached contest with the old. The values are not checked."""
    numbers = numbers_of(rules)
    for name, value in changes:
        rules = _with_value(rules, numbers[name].path, value)
    return rules


def _numbers_in(value: Any, kind: Any, path: tuple[Any, ...]) -> Iterator[Number]:
    if isinstance(value, Mapping):
        for key, item in value.items():
            yield from _numbers_in(item, get_args(kind)[1], (*path, key))
    elif isinstance(value, Struct | tuple):
        for name, field in _fields(kind).items():
            yield from _numbers_in(getattr(value, name), field, (*path, name))
    else:
        match get_args(kind):
            case (base, Meta(ge=int(lowest) | float(lowest), le=int(highest) | float(highest))):
                yield Number(path, value, base is int, lowest, highest)


@cache
def _fields(kind: type) -> dict[str, Any]:
    return get_type_hints(kind, include_extras=True)


def _with_value(holder: Any, path: tuple[Any, ...], value: float) -> Any:
    if not path:
        return value
    key, rest = path[0], path[1:]
    if isinstance(holder, Mapping):
        return table({**holder, key: _with_value(holder[key], rest, value)})
    changed = {key: _with_value(getattr(holder, key), rest, value)}
    return replace(holder, **changed) if isinstance(holder, Struct) else holder._replace(**changed)

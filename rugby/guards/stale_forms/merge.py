"""A three-way merge of a form's fields."""

from collections.abc import Collection, Sequence

# By a field's name, the values that a browser would post for it. An empty field has none.
Values = dict[str, list[str]]


def merge(
    seen: Sequence[Values], typed: Values, stored: Values, sets: Collection[str] = ()
) -> tuple[Values, list[str]]:
    """What to save, and the fields that both the sender and somebody else have changed, differently.

    `seen` is what the page showed. A page that saves as you go adds each version that it has sent but has
    had no answer to, since any of those may be what is stored. `sets` are merged member by member.
    """
    merged, conflicts = dict(typed), []
    for name, mine in typed.items():
        if not (earlier := [version[name] for version in seen if name in version]):
            continue
        if name in sets:
            touched = {member for values in earlier for member in set(values) ^ set(mine)}
            merged[name] = sorted((set(stored[name]) - touched) | (set(mine) & touched))
        elif all(values == mine for values in earlier):
            merged[name] = stored[name]
        elif stored[name] not in (mine, *earlier):
            conflicts.append(name)
    return merged, conflicts

"""Loading a class by its name, and checking what it answers. Only commands import this, never the server."""

import os
import re
import reprlib
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Literal

from rugby.coach import Call, Coach, Orders, Replacement, View
from rugby.engine.calls import Contact

_NAME = re.compile(r"[^\W\d]\w*(\.[^\W\d]\w*)*:[^\W\d]\w*")


class CoachError(Exception):
    """The coach's author has something to put right. The message is one line."""


def is_class_name(name: str) -> bool:
    return bool(_NAME.fullmatch(name))


def load(name: str) -> type[Coach]:
    """The class `package.module:Class`, from the current folder or else from wherever Python looks."""
    if not is_class_name(name):
        raise CoachError(f"A coach is named as package.module:Class, and {name!r} isn't.")
    module_name, class_name = name.split(":")
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    with _blaming(f"Importing {module_name}"):
        try:
            module = import_module(module_name)
        except ModuleNotFoundError as error:
            if not f"{module_name}.".startswith(f"{error.name}."):
                raise  # The module is there, and something that it imports is not.
            if module_name.endswith(".py"):
                raise CoachError(f"Leave out the .py: {module_name[:-3]}:{class_name}.") from None
            raise CoachError(f"There is no module {module_name} in this folder, or installed.") from None
    found = getattr(module, class_name, None)
    if not isinstance(found, type):
        raise CoachError(f"{module_name} has no class called {class_name}.")
    if not callable(getattr(found, "call", None)) or "call" in getattr(found, "__abstractmethods__", ()):
        raise CoachError(f"{name} needs a method call(self, view).")
    return found


class CheckedCoach:
    """A new instance of the class, for one match. Whatever it does wrong is a `CoachError`."""

    def __init__(self, name: str) -> None:
        self._name, kind = name, load(name)
        with _blaming(name):
            self._coach = kind()

    def decide(self, view: View) -> tuple[str, Orders]:
        """The code of a legal call, and orders that can be carried out."""
        with _blaming(self._name):
            orders = self._coach.orders(view) if hasattr(self._coach, "orders") else view.orders
            call = self._coach.call(view)
        if fault := _fault_in(orders, view):
            raise CoachError(f"{self._name} {fault}")
        code, codes = call.code if isinstance(call, Call) else call, [offer.code for offer in view.calls]
        if not isinstance(code, str) or code not in codes:
            raise CoachError(
                f"{self._name} called {reprlib.repr(code)}, which isn't on offer. "
                f"It could have called: {', '.join(codes)}."
            )
        return code, Orders(orders.contact, tuple(orders.replacements))

    def match_ended(self, view: View, result: Literal["won", "drawn", "lost", "no-result"]) -> None:
        with _blaming(self._name):
            if hasattr(self._coach, "match_ended"):
                self._coach.match_ended(view, result)


def _fault_in(orders: object, view: View) -> str:
    if not isinstance(orders, Orders) or not isinstance(orders.replacements, tuple | list):
        return "gave orders that aren't an Orders(contact, replacements) from rugby.coach."
    if orders.contact not in list(Contact):
        return f"gave the order {reprlib.repr(orders.contact)}. Choose from: {', '.join(Contact)}."
    on_the_field = [player.id for player in view.us.players if player.status in ("playing", "sin-bin")]
    bench = [player.id for player in view.us.players if player.status == "bench"]
    for change in orders.replacements:
        if not (isinstance(change, Replacement) and change.off in on_the_field and change.on in bench):
            return (
                f"ordered {change!r}, which can't be made. A Replacement(off, on) could take one of the ids "
                f"{on_the_field} off, and put one of {bench} on."
            )
        on_the_field.remove(change.off)
        bench.remove(change.on)
    return ""


@contextmanager
def _blaming(culprit: str) -> Iterator[None]:
    try:
        yield
    except CoachError:
        raise
    # An exit in one of `--jobs` processes would leave the others waiting for ever.
    except (Exception, SystemExit) as error:
        what = ": ".join(filter(None, (type(error).__name__, " ".join(str(error).split()))))
        raise CoachError(f"{culprit} raised {what}{_place(error)}.") from None


def _place(error: BaseException) -> str:
    """The deepest line of the coach's own file, which is the first that ran after this one."""
    frames = traceback.extract_tb(error.__traceback__)
    others = [f for f in frames if f.filename != __file__ and "importlib" not in f.filename]
    if not others:
        return ""
    last = [frame for frame in others if frame.filename == others[0].filename][-1]
    return f" ({Path(last.filename).name}, line {last.lineno})"

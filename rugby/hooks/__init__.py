"""The one place where a package calls the packages above it.

A match knows nothing of ratings, and an account knows nothing of matches. So when something happens that
other packages must act on, the code calls one function here, and that function lists every step that follows.

Write `from rugby import hooks`, and then `hooks.matches.finished(match)`. These modules import their own
callers, so they are loaded last, by `HooksConfig.ready`.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rugby.hooks import broadcasts, clubs, competitions, managers, matches, practice

__all__ = ["broadcasts", "clubs", "competitions", "managers", "matches", "practice"]

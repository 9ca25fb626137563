"""A listing is all that a big screen shows but the featured match: scores and slides. Its page polls it."""

from dataclasses import dataclass, field
from functools import lru_cache
from urllib.parse import urlsplit

from django.utils.safestring import SafeString

from rugby.competitions.presentation.qr_codes import qr_code
from rugby.guards.shareable_urls import is_loopback
from rugby.tv.scores import Row

# With no more than this, each row has room to name its managers.
_MOST_ROWS_WITH_MANAGERS = 8


@dataclass(frozen=True)
class Invitation:
    address: str  # to be read out, so with no "https://"
    qr_code: SafeString
    is_local_only: bool


@lru_cache(maxsize=64)
def invitation_to(link: str) -> Invitation:
    return Invitation(
        link.partition("://")[2].removesuffix("/"), qr_code(link), is_loopback(urlsplit(link).hostname or "")
    )


@dataclass(frozen=True)
class Listing:
    slides: SafeString  # shown in turn while no match is on
    live: list[Row] = field(default_factory=list)
    next_up: list[Row] = field(default_factory=list)
    results: list[Row] = field(default_factory=list)
    invitation: Invitation | None = None
    hold_up: str = ""  # why no match is starting, for the top of the screen

    @property
    def groups(self) -> list[tuple[str, list[Row]]]:
        return [("Live", self.live), ("Up next", self.next_up), ("Results", self.results)]

    @property
    def has_scores(self) -> bool:
        return bool(self.live or self.next_up or self.results)

    @property
    def shows_managers(self) -> bool:
        return len(self.live) + len(self.next_up) + len(self.results) <= _MOST_ROWS_WITH_MANAGERS


def room_for_results(rows: int, most: int) -> int:
    """How many results fit below `rows` other rows, without pushing out the managers' names."""
    return max((_MOST_ROWS_WITH_MANAGERS if rows < _MOST_ROWS_WITH_MANAGERS else most) - rows, 0)

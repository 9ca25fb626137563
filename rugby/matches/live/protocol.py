"""What passes over a socket: the page sends JSON, and receives HTML whose first element gives its kind."""

from enum import IntEnum
from functools import cache
from typing import Annotated

import msgspec
from django.utils.html import format_html
from django.utils.safestring import SafeString
from msgspec import Meta, Struct

from rugby.matches import limits
from rugby.matches.play import commands
from rugby.matches.play.match_view import MatchView
from rugby.matches.refusal import RefusedError, Why

_LONGEST_CAUSE = 120


class Close(IntEnum):
    """Daphne can close only with 1000 or 3000 to 4999. These echo HTTP's statuses."""

    SIGNED_OUT = 4401
    NOT_FOUND = 4404
    NOT_READING = 4408
    TOO_MANY = 4429
    UNAVAILABLE = 4503


class Ping(Struct, frozen=True, tag_field="do", tag="ping"):
    revision: int = 0
    hidden: bool = False  # The page is in a background tab or a pocket, so nobody is at it.


class Ack(Struct, frozen=True, tag_field="do", tag="ack"):
    mark: str


class Say(Struct, frozen=True, tag_field="do", tag="say"):
    message: Annotated[str, Meta(max_length=32)]


Message = (
    Ping
    | Ack
    | Say
    | commands.MakeCall
    | commands.SetContact
    | commands.Replace
    | commands.Withdraw
    | commands.PlayOn
    | commands.SimulateTheRest
    | commands.Concede
    | commands.Claim
    | commands.HandOver
    | commands.TakeBack
    | commands.ComeBack
    | commands.TakeDevice
    | commands.Rematch
    | commands.WithdrawRematch
)

# Not strict, because htmx sends a form's numbers as text.
_DECODER: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message, strict=False)


def read(text: str | None) -> Message:
    """`None` stands for a message in binary."""
    if text is None or len(text.encode(errors="replace")) > limits.MESSAGE_BYTES:
        raise RefusedError(f"A message is text of up to {limits.MESSAGE_BYTES} bytes.", Why.MALFORMED)
    try:
        return _DECODER.decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        cause = str(error)[:_LONGEST_CAUSE]
        raise RefusedError(f"That message could not be understood. {cause}", Why.MALFORMED) from None


def frame(kind: str, html: str = "", **data: object) -> SafeString:
    """`html` is sent as it is only if a template or `format_html` made it. Any other string is escaped."""
    return format_html(_heading(*data), kind, *data.values(), html)


def match_frame(kind: str, html: str, view: MatchView, **data: str) -> SafeString:
    if (seconds := view.seconds_left) is not None:
        data["seconds_left"] = f"{seconds:.1f}"
    return frame(kind, html, revision=view.revision, turn=view.state.turn, **data)


@cache
def _heading(*keywords: str) -> str:
    """A format with a blank for the kind, for each keyword's value and for the HTML."""
    attributes = " ".join(f'data-{name.replace("_", "-")}="{{}}"' for name in ("kind", *keywords))
    return f'<i id="wire" hidden {attributes}></i>{{}}'

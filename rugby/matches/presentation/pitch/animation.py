"""A turn's animation as text, with one step for each event. `static/matches/animation_steps.js` reads it.

Steps are separated by semicolons. A step is `motion,milliseconds,side,points,players,details,picture`, in
which the players and the details are separated by colons, and any field but the first two may be empty. It is
sent with every turn, in an attribute, where JSON would be twice the size.
"""

from base64 import b64encode
from collections import Counter
from collections.abc import Sequence

from rugby.coaching.tally import Tally
from rugby.engine import events as e
from rugby.engine.pitch.picture import Picture
from rugby.matches.models.packing import PlayedTurn
from rugby.matches.play import timing
from rugby.matches.presentation.pitch.motions import motion_of, side_favoured

# A picture's bytes are metres from this far outside the pitch, so that none is negative.
_MARGIN = 64
_TIED_IN = 128


def encode_animations(turns: Sequence[PlayedTurn], tally: Tally) -> list[str]:
    """One for each turn. The turns may start anywhere, and `tally` is the match's after the last of them."""
    scored = Counter(
        event.player for turn in turns for event in turn.events if isinstance(event, e.TryScored)
    )
    tries = Counter({player: tally.player(player).tries - count for player, count in scored.items()})
    return [_encode_turn(turn.events, tries) for turn in turns]


def _encode_turn(events: list[e.Event], tries: Counter[int]) -> str:
    """The steps take the time that the countdown allows for them. Any try is added to `tries`."""
    steps = []
    for event, milliseconds in zip(events, timing.durations(events), strict=True):
        name, players, details = motion_of(event)
        if isinstance(event, e.TryScored):
            tries[event.player] += 1
            details = (tries[event.player],)
        side = side_favoured(event)
        fields = (
            name,
            milliseconds,
            "" if side is None else int(side),
            points_of(event) or "",
            ":".join(str(player) for player in players if player is not None),
            ":".join(map(str, details)).rstrip(":"),
            picture(event.frame) if event.frame else "",
        )
        steps.append(",".join(map(str, fields)).rstrip(","))
    return ";".join(steps)


def picture(places: Picture) -> str:
    """Three bytes for the ball (carrier + 1, x, y), then three for each player (id and tied in, x, y)."""
    numbers = [places.carrier + 1, places.ball[0] + _MARGIN, places.ball[1] + _MARGIN]
    for athlete, x, y, tied_in in places.players:
        numbers += athlete + _TIED_IN * tied_in, x + _MARGIN, y + _MARGIN
    return b64encode(bytes(numbers)).decode()


def points_of(event: e.Event) -> int:
    return event.points if isinstance(event, e.TryScored | e.KickedAtGoal) else 0

"""A turn as steps, one for each event, live or replayed. `static/matches/animation.js` plays them."""

from base64 import b64encode

import msgspec
from msgspec import Struct

from rugby.engine import events as e
from rugby.engine.outcomes import PassOutcome, TackleOutcome
from rugby.engine.pitch.picture import Picture
from rugby.engine.rules import laws
from rugby.engine.state import NOBODY
from rugby.engine.team import Side
from rugby.matches.play import timing
from rugby.matches.presentation.pitch.involved import players_involved

# How an event moves, where that is more than players changing places.
_MOTIONS: dict[type, str] = {
    e.Revealed: "reveal",
    e.KickedOff: "kick",
    e.Kicked: "kick",
    e.KickedAtGoal: "goal",
    e.Passed: "pass",
    e.ThrownIn: "pass",
    e.Ran: "run",
    e.Chased: "run",
    e.TryScored: "run",
    e.Tackled: "hit",
    e.Scrummed: "hit",
}
# A picture's bytes are metres from this far outside the pitch, so that none is negative.
_MARGIN = 64
_TIED_IN = 128
# The share of a race for a ball that has left a ruck in which the camera pulls back to find the racers.
_ZOOM_OUT_SHARE = 0.3


class Step(Struct, omit_defaults=True):
    event: int
    motion: str
    ms: int
    picture: str = ""
    side: int | None = None  # whose moment it is, where there is a headline or a score
    points: int = 0
    involved: tuple[int, ...] = ()


def encode_animation(events: list[e.Event]) -> str:
    """The turn's steps as JSON. Together they take the time that the countdown allows for them."""
    lengths = list(map(timing.milliseconds, events))
    scale = min(timing.LONGEST_TURN_MS / max(sum(lengths), 1), 1)
    steps = []
    last: Picture | None = None
    for index, (event, length) in enumerate(zip(events, lengths, strict=True)):
        last = event.frame or last
        places = _at_the_posts(event, last) if isinstance(event, e.KickedAtGoal) and last else event.frame
        motion = _MOTIONS.get(type(event), "move")
        drawn = picture(places) if places else ""
        ms = int(length * scale)
        if isinstance(event, e.Gathered) and index and isinstance(events[index - 1], e.Rucked):
            steps.append(Step(index, motion, int(ms * _ZOOM_OUT_SHARE)))
            ms -= steps[-1].ms
        steps.append(
            Step(index, motion, ms, drawn, _credited(event), points_of(event), players_involved(event))
        )
    return msgspec.json.encode(steps).decode()


def picture(places: Picture) -> str:
    """Three bytes for the ball (carrier + 1, x, y), then three for each player (id and tied in, x, y)."""
    numbers = [places.carrier + 1, places.ball[0] + _MARGIN, places.ball[1] + _MARGIN]
    for athlete, x, y, tied_in in places.players:
        numbers += athlete + _TIED_IN * tied_in, x + _MARGIN, y + _MARGIN
    return b64encode(bytes(numbers)).decode()


def points_of(event: e.Event) -> int:
    return event.points if isinstance(event, e.TryScored | e.KickedAtGoal) else 0


def _credited(event: e.Event) -> int | None:
    match event:
        case (
            e.Penalised()
            | e.Passed(outcome=PassOutcome.INTERCEPTED)
            | e.Tackled(outcome=TackleOutcome.HELD_UP)
        ):
            return event.side.other
        case e.Rucked() | e.Scrummed():
            return event.winner
        case e.TryScored() | e.KickedAtGoal() | e.Ran() | e.Passed(interceptor=int()):
            return event.side
    return None


def _at_the_posts(event: e.KickedAtGoal, places: Picture) -> Picture:
    """The engine has no need to follow a kick at goal through the air, but the picture does."""
    beyond, aside = {"over": (7, 0), "wide": (5, 8), "short": (-4, 1)}[event.outcome]
    x = int(laws.LENGTH) + beyond if event.side is Side.HOME else -beyond
    return Picture((x, int(laws.MIDFIELD) + aside), NOBODY, places.players)

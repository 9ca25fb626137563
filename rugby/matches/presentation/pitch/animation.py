"""A turn as keyframes, for the live pitch and the replay alike. `static/matches/reel.js` plays them."""

from base64 import b64encode

import msgspec
from msgspec import Struct

from rugby.engine import events as e
from rugby.engine.pitch.picture import Picture
from rugby.engine.rules import laws
from rugby.engine.state import NOBODY
from rugby.engine.team import Side
from rugby.matches.presentation.commentary.lines import points_of, topic_of
from rugby.matches.presentation.commentary.phrases import HEADLINES, PHRASES

LONGEST_TURN_MS = 7500
_HEADLINE_MS = 450
_STILL_MS = 550
# How each event moves, and for how many milliseconds.
_MOTIONS: dict[type, tuple[str, int]] = {
    e.Revealed: ("reveal", 1200),
    e.LinedUp: ("move", 600),
    e.KickedOff: ("kick", 1000),
    e.Kicked: ("kick", 1000),
    e.KickedAtGoal: ("goal", 1300),
    e.Passed: ("pass", 480),
    e.Ran: ("run", 750),
    e.Chased: ("run", 1000),
    e.Tackled: ("hit", 500),
    e.Rucked: ("move", 600),
    e.Scrummed: ("hit", 650),
    e.ThrownIn: ("pass", 650),
    e.Gathered: ("move", 650),
    e.TryScored: ("run", 1100),
    e.PeriodEnded: ("move", 1000),
    e.FullTime: ("move", 1200),
}
# A picture's bytes are metres from this far outside the pitch, so that none is negative.
_MARGIN = 64
_TIED_IN = 128


class Beat(Struct, omit_defaults=True):
    event: int
    motion: str
    ms: int
    picture: str = ""
    side: int | None = None  # whose moment it is, where there is a headline or a score
    points: int = 0


def animation_seconds(events: list[e.Event]) -> float:
    return min(sum(map(_milliseconds, events)), LONGEST_TURN_MS) / 1000


def reel(events: list[e.Event]) -> str:
    """JSON with no character that needs escaping in a single-quoted attribute."""
    lengths = list(map(_milliseconds, events))
    haste = min(LONGEST_TURN_MS / max(sum(lengths), 1), 1)
    beats = []
    last: Picture | None = None
    for index, (event, length) in enumerate(zip(events, lengths, strict=True)):
        last = event.frame or last
        if not length:
            continue
        frame = _at_the_posts(event, last) if isinstance(event, e.KickedAtGoal) and last else event.frame
        motion = _MOTIONS.get(type(event), ("move", 0))[0]
        drawn = picture(frame) if frame else ""
        beats.append(Beat(index, motion, int(length * haste), drawn, _credited(event), points_of(event)))
    return msgspec.json.encode(beats).decode()


def picture(frame: Picture) -> str:
    """Three bytes for the ball (carrier + 1, x, y), then three for each player (id and tied in, x, y)."""
    numbers = [frame.carrier + 1, frame.ball[0] + _MARGIN, frame.ball[1] + _MARGIN]
    for athlete, x, y, tied_in in frame.players:
        numbers += athlete + _TIED_IN * tied_in, x + _MARGIN, y + _MARGIN
    return b64encode(bytes(numbers)).decode()


def _milliseconds(event: e.Event) -> int:
    if isinstance(event, e.Revealed) and event.reply is None:
        return _STILL_MS
    topic = topic_of(event)
    usual = _STILL_MS if event.frame or topic in PHRASES else 0
    return _MOTIONS.get(type(event), ("", usual))[1] + _HEADLINE_MS * (topic in HEADLINES)


def _credited(event: e.Event) -> int | None:
    match event:
        case e.Penalised() | e.Passed(outcome="intercepted") | e.Tackled(outcome="held up"):
            return event.side.other
        case e.Rucked() | e.Scrummed():
            return event.winner
        case e.TryScored() | e.KickedAtGoal() | e.Ran() | e.Passed(interceptor=int()):
            return event.side
    return None


def _at_the_posts(event: e.KickedAtGoal, frame: Picture) -> Picture:
    """The engine has no need to follow a kick at goal through the air, but the picture does."""
    beyond, aside = {"over": (7, 0), "wide": (5, 8), "short": (-4, 1)}[event.outcome]
    x = int(laws.LENGTH) + beyond if event.side is Side.HOME else -beyond
    return Picture((x, int(laws.MIDFIELD) + aside), NOBODY, frame.players)

"""A line of commentary for each event. The same event always gets the same words."""

from dataclasses import dataclass
from zlib import crc32

from rugby.engine import events as e
from rugby.engine.chance.contest import Roll
from rugby.engine.rules import laws
from rugby.engine.team import Side
from rugby.matches.presentation.commentary.phrases import HEADLINES, PHRASES
from rugby.matches.presentation.words.short_names import ShortNames


@dataclass(frozen=True, slots=True)
class Line:
    event: int  # its index in the turn
    text: str
    headline: str
    scores: bool
    rolls: list[Roll]


def commentary(turn: int, events: list[e.Event], names: ShortNames) -> list[Line]:
    """The rolls of an event that has no line go with the line before, or else with the first."""
    lines: list[Line] = []
    early: list[Roll] = []
    for index, event in enumerate(events):
        topic = topic_of(event)
        if phrases := PHRASES.get(topic):
            pick = crc32(b"%d %d %d" % (turn, index, event.clock)) % len(phrases)
            text = phrases[pick].format_map(_Words(event, names))
            lines.append(
                Line(index, text, HEADLINES.get(topic, ""), points_of(event) > 0, [] if lines else early)
            )
        (lines[-1].rolls if lines else early).extend(event.rolls)
    return lines


def gist(lines: list[Line]) -> str:
    """A turn in a line or two: its scores, or else its big moments, or else how it ended."""
    big = [line for line in lines if line.scores] or [line for line in lines if line.headline]
    chosen = big or lines[-2:]
    return " ".join(line.text for line in chosen[:1] + chosen[1:][-1:])


def points_of(event: e.Event) -> int:
    return event.points if isinstance(event, e.TryScored | e.KickedAtGoal) else 0


def topic_of(event: e.Event) -> str:
    """The key of the event's phrases. The reveal and most line-ups have none."""
    name = type(event).__name__
    match event:
        case e.Passed():
            return _pass_topic(event)
        case e.Ran(at_sweeper=True):
            return "stopped by the sweeper" if event.outcome == "tackled" else "beat the sweeper"
        case e.Ran(outcome="broke the tackle"):
            return event.outcome
        case e.Ran():
            return f"{event.outcome} {event.way}"
        case e.LinedUp():
            return f"lined up {event.play}"
        case e.ThrownIn(straight=False):
            return "ThrownIn crooked"
        case e.Rucked() | e.Scrummed() | e.ThrownIn():
            ball = "loose" if event.winner is None else "kept" if event.winner is event.side else "lost"
            return f"{name} {ball}"
        case e.KickedOff():
            return f"kick-off {event.quality if event.went_ten else 'not ten'}"
        case e.Kicked(outcome="in play"):
            return event.kind.value
        case e.KickedAtGoal(outcome="over"):
            return "conversion over" if event.attempt == "conversion" else "goal over"
        case e.Tackled() | e.Handled() | e.Spilled() | e.Kicked() | e.KickedAtGoal():
            return f"{name} {event.outcome}"
        case e.Chased():
            return "Chased caught" if event.caught else "Chased away"
        case e.Scrambled():
            return f"Scrambled {'missed' if not event.caught else 'dived' if event.diving else 'caught'}"
        case e.MadeDead():
            return (
                "carried back"
                if event.carried_back
                else "ran dead"
                if event.player is None
                else "touched down"
            )
        case e.Penalised():
            return f"Penalised {event.offence}"
        case e.Carded():
            return f"Carded {event.card}"
        case e.Injured():
            return "forced off" if event.forced_off else "knock"
        case e.Replaced():
            return "not replaced" if event.on is None else "replaced injured" if event.injury else name
        case e.PeriodStarted():
            return "sudden death" if event.period > laws.HALVES else f"period {event.period}"
        case e.PeriodEnded():
            return "half-time" if event.period < laws.HALVES else "still level"
        case e.FullTime():
            return "drawn" if event.winner is None else "won" if event.forfeited_by is None else "forfeited"
    return name


def _pass_topic(event: e.Passed) -> str:
    if event.outcome == "complete":
        return f"complete {event.style}" if event.interceptor is None else "missed interception"
    special = {("hail-mary", "inaccurate"): "lofted", ("offload", "dropped"): "dropped offload"}
    return special.get((event.style, event.outcome), f"Passed {event.outcome}")


@dataclass(frozen=True, slots=True)
class _Words:
    """An event's fields as a phrase needs them."""

    event: e.Event
    names: ShortNames

    def __getitem__(self, field: str) -> object:
        match field, self.event:
            case "rivals", event:
                return self.names.clubs[1 - getattr(event, "side")]  # noqa: B009 - not every event has one
            case "length", e.KickedOff(long=long):
                return "long" if long else "short"
            case "restart", e.KickedOff(drop_out=drop_out):
                return "drop-out" if drop_out else "kick-off"
            case "score", e.PeriodEnded(score=score):
                return f"{score[0]}–{score[1]}"
            case "score", e.FullTime(score=score):
                return f"{max(score)}–{min(score)}"
            case "style", e.Passed(style="hail-mary"):
                return "Hail Mary"
        value = getattr(self.event, field)
        if isinstance(value, Side):
            return self.names.clubs[value]
        return self.names.players[value] if isinstance(value, int) and field != "metres" else value

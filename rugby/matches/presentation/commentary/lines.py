"""A line of commentary for each event. An event of a match always gets the same words."""

from collections.abc import Sequence

from msgspec import Struct

from rugby.engine import events as e
from rugby.engine.chance.contest import Roll
from rugby.engine.outcomes import Formation
from rugby.matches.models.packing import PlayedTurn
from rugby.matches.play.match_view import MatchView
from rugby.matches.presentation.commentary.caption import caption_events
from rugby.matches.presentation.commentary.context import EventContext
from rugby.matches.presentation.commentary.match_so_far import tally_before, times_before
from rugby.matches.presentation.commentary.placeholders import fill_in
from rugby.matches.presentation.commentary.topic import Headline
from rugby.matches.presentation.commentary.topics import topics_of
from rugby.matches.presentation.commentary.topics.clock import hooter
from rugby.matches.presentation.pitch.animation import points_of
from rugby.matches.presentation.words.short_names import ShortNames


class Line(Struct, frozen=True):
    event: int  # its index in the turn
    phrases: list[str]  # before they were filled in
    text: str
    headline: Headline | None
    scores: bool
    in_caption: bool  # stays under the pitch once the turn has played out
    rolls: list[Roll]


def commentary(view: MatchView, turns: Sequence[PlayedTurn], names: ShortNames) -> list[list[Line]]:
    """The lines of each turn. The turns may start anywhere, but must run up to the view's latest."""
    if turns and turns[-1].number != view.state.turn - 1:
        raise ValueError(f"Turn {turns[-1].number} is not the latest of a match at turn {view.state.turn}.")
    so_far = tally_before(view.tally, (event for turn in turns for event in turn.events))
    told = []
    for turn in turns:
        rolls = rolls_by_line(turn.events)
        caption = caption_events(turn.events, list(rolls))
        lines = []
        for index, event in enumerate(turn.events):
            if index in rolls:
                context = EventContext(turn.events, index, so_far, view.state.rules.half_seconds)
                topics = topics_of(context) + (hooter(context) if index == max(caption) else [])
                phrases = [topic.phrase(view.id, times_before(context)) for topic in topics]
                text = fill_in(" ".join(phrases), context, view.state, names)
                scores = points_of(event) > 0
                lines.append(
                    Line(index, phrases, text, topics[0].headline, scores, index in caption, rolls[index])
                )
            so_far.add([event])
        told.append(lines)
    return told


def caption_of(lines: list[Line]) -> str:
    return " ".join(line.text for line in lines if line.in_caption)


def rolls_by_line(events: list[e.Event]) -> dict[int, list[Roll]]:
    """The rolls of each line, by its event's index. An event with no line adds its rolls to a neighbour's."""
    by_line: dict[int, list[Roll]] = {}
    rolls: list[Roll] = []
    for index, event in enumerate(events):
        if _has_a_line(event):
            rolls = by_line[index] = [] if by_line else rolls
        rolls.extend(event.rolls)
    return by_line


def _has_a_line(event: e.Event) -> bool:
    if isinstance(event, e.LinedUp):
        return event.play in (Formation.SCRUM, Formation.LINE_OUT)
    return not isinstance(event, e.Revealed)

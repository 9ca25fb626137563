"""The commentary's entries as the items of a list. A template would take longer than writing them does."""

from django.utils.safestring import SafeString

from rugby.matches.presentation.commentary.entries import Entry
from rugby.matches.presentation.commentary.lines import Line
from rugby.matches.presentation.commentary.reveal import Reveal
from rugby.matches.presentation.markup import fill, joined, optional


def entries_html(entries: list[Entry]) -> SafeString:
    return joined(map(_item, entries))


def _item(entry: Entry) -> SafeString:
    return fill(
        '<li data-turn="{}"{}{}>\n<header><a class="time">{}</a>\n{}\n{}\n</header>\n{}\n</li>\n',
        entry.number,
        optional(' data-animation="{}"', entry.animation),
        optional(' data-aftermath="{}"', entry.aftermath),
        entry.time,
        _calls(entry.reveal) if entry.reveal else "",
        optional('<span class="odds">{}</span>', entry.odds),
        joined(map(_line, entry.lines)),
    )


def _calls(reveal: Reveal) -> SafeString:
    calls = [
        fill(
            '<b class="side-{}{}">{}{}</b>',
            int(call.side),
            " won" * call.won,
            call.name,
            optional("<small> {}</small>", "player’s choice" * call.left_to_player),
        )
        for call in reveal.calls
    ]
    return joined((*calls, optional("\n<em>{}</em>", reveal.verdict)))


def _line(line: Line) -> SafeString:
    """One with rolls opens to show them."""
    headline = line.headline
    return fill(
        '<details data-event="{}"{}{}{}><summary>{}</summary></details>'
        if line.rolls
        else '<p data-event="{}"{}{}{}>{}</p>',
        line.event,
        fill(' data-headline="{}" data-splash="{}"', headline.value, headline.code) if headline else "",
        optional(' class="{}"', "scores" * line.scores),
        " data-caption" * line.in_caption,
        line.text,
    )

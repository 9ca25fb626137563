"""The whole page of a match."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import SafeString

from rugby import hooks
from rugby.clubs.artwork.faces import complexion_of
from rugby.engine.calls import Contact
from rugby.guards.shareable_urls import shareable_url
from rugby.matches.play import queries
from rugby.matches.play.match_view import PRESET_MESSAGES, MatchView, Presence
from rugby.matches.presentation import frames
from rugby.matches.presentation.briefing import briefing
from rugby.matches.presentation.call_panel.status import turn_status
from rugby.matches.presentation.commentary.entries import entries
from rugby.matches.presentation.finished_parts import finished_parts
from rugby.matches.presentation.pitch.animation import picture
from rugby.matches.presentation.pitch.highlights import highlights
from rugby.matches.presentation.pitch.kits import Kit, kits, shorts
from rugby.matches.presentation.public_parts import public_parts
from rugby.matches.presentation.rendering import render_turn_part
from rugby.matches.presentation.report.review.section import review_section
from rugby.matches.presentation.words.calls import ADVICE
from rugby.matches.presentation.words.club_names import club_names

_CONTACT_ORDERS = {
    Contact.PLAYERS_CHOICE: "Player's choice",
    Contact.OFFLOAD: "Offload",
    Contact.GO_TO_GROUND: "Go to ground",
}


def match_page(request: HttpRequest, view: MatchView, presence: Presence) -> HttpResponse:
    context = {
        **broadcast_context(view),
        **frames.seat_context(view),
        "update": turn_status(view),
        "call_panel": frames.render_call_panel(view),
        "after_match": frames.render_next(view),
        "story": finished_parts(view).commentary if view.over else render_commentary(view),
        "presence": frames.render_presence(presence),
        "report": finished_parts(view).report if view.over else None,
        "review": review_section(view),
        "briefing": briefing(view),
        "link": shareable_url(request, request.path),
        "competition_link": hooks.competitions.competition_link(view.id, request),
        "advice": ADVICE,
        "contact_orders": _CONTACT_ORDERS,
        "presets": PRESET_MESSAGES,
    }
    return render(request, view.exercise.page if view.exercise else "matches/match.html", context)


def broadcast_context(view: MatchView) -> dict[str, Any]:
    """What the scoreboard and the pitch need, live or in a replay."""
    public = public_parts(view)
    home, away = view.seats
    worn = kits(Kit(home.colour, home.trim), Kit(away.colour, away.trim))
    sides = [
        {
            "seat": seat,
            "kit": kit,
            "shorts": shorts(kit, worn[seat.side.other]),
            "name": public.names.clubs[seat.side],
            "full_name": club_names(view)[seat.side],
            "players": [(athlete, public.names.players[athlete.id]) for athlete in team.athletes],
            "figures": [(a, public.names.players[a.id], complexion_of(a.player)) for a in team.athletes],
        }
        for seat, kit, team in zip(view.seats, worn, view.state.teams, strict=True)
    ]
    return {"view": view, "sides": sides, "home": home, "away": away, **public.parts}


def render_commentary(view: MatchView, since: int = 0) -> SafeString:
    """The commentary from that turn on, with the newest turn first."""
    told = entries(view, queries.played_turns(view.id, since, view.state.turn), public_parts(view).names)
    return render_turn_part("commentary", {"entries": told})


def render_highlights(view: MatchView) -> list[tuple[str, SafeString]]:
    """For each try so far, the picture that its highlight starts from, and its turns with their animation."""
    turns = queries.played_turns(view.id, 0, view.state.turn)
    told = entries(view, turns, public_parts(view).names, animated=True)[::-1]
    return [
        (picture(start), render_turn_part("commentary", {"entries": [told[number] for number in numbers]}))
        for start, numbers in highlights(turns)
    ]

"""Draws any subject, by passing it to the module for its kind. Start here."""

from datetime import date
from io import BytesIO

from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from rugby.competitions.models import Competition
from rugby.matches.models import Challenge, SavedPlan
from rugby.matches.models.packing import FormatError
from rugby.matches.presentation.pitch.kits import Kit
from rugby.practice.daily.challenges import situation_on
from rugby.sharing.drawing import clips, competitions, daily, invitations, overlays
from rugby.sharing.drawing.canvas import rasterise
from rugby.sharing.drawing.lettering import font_files
from rugby.sharing.drawing.matches import MatchDrawing
from rugby.sharing.subjects import Kind, Subject

_LENGTHS = {"short": "Short match", "full": "Full match"}


def draw(subject: Subject) -> bytes:
    match subject.kind:
        case Kind.MATCH:
            return png(_match(subject.id))
        case Kind.TRY:
            return png(MatchDrawing(subject.id).of_try(subject.number))
        case Kind.CLIP:
            return clips.clip(MatchDrawing(subject.id), subject.number)
        case Kind.INVITATION:
            return png(_challenge(Challenge.objects.get(pk=subject.id)))
        case Kind.GAME_PLAN:
            return png(_game_plan(SavedPlan.objects.get(pk=int(subject.id))))
        case Kind.COMPETITION:
            return png(competitions.competition(Competition.objects.get(pk=subject.id)))
        case Kind.DAILY:
            return png(_daily(date.fromisoformat(subject.id)))


def png(svg: str) -> bytes:
    file = BytesIO()
    rasterise(svg, font_files()).convert("RGB").save(file, "PNG")
    return file.getvalue()


def _match(match_id: str) -> str:
    try:
        return MatchDrawing(match_id).of_match()
    except FormatError:  # It can't be replayed, so its page has only the result.
        return invitations.site()


def _challenge(challenge: Challenge) -> str:
    terms = [
        _LENGTHS[challenge.length],
        challenge.get_pace_display(),
        "Rated" if challenge.rated else "No sign-up",
    ]
    return invitations.invitation(_side(challenge.challenger, challenge.club), "YOU’RE CHALLENGED", terms)


def _game_plan(saved: SavedPlan) -> str:
    assert saved.club is not None
    terms = [_LENGTHS[saved.length], "Whenever you like", "No sign-up"]
    return invitations.invitation(_side(saved.manager, saved.club), "BEAT MY GAME PLAN", terms)


def _daily(day: date) -> str:
    situation = situation_on(day)
    assert situation is not None
    return daily.challenge(day, situation)


def _side(manager: Manager, club: Club) -> overlays.Club:
    return overlays.Club(club.name, Kit(club.colour, club.trim), str(manager))

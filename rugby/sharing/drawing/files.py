"""The file for each kind of subject."""

from io import BytesIO

from rugby.competitions.models import Competition
from rugby.matches.models import Challenge
from rugby.matches.presentation.pitch.kits import Kit
from rugby.sharing.drawing import captions, clips, competitions, invitations
from rugby.sharing.drawing.canvas import rasterise
from rugby.sharing.drawing.lettering import font_files
from rugby.sharing.drawing.matches import MatchDrawing
from rugby.sharing.subjects import Kind, Subject


def draw(subject: Subject) -> bytes:
    match subject.kind:
        case Kind.MATCH:
            return png(MatchDrawing(subject.id).of_match())
        case Kind.TRY:
            return png(MatchDrawing(subject.id).of_try(subject.number))
        case Kind.CLIP:
            return clips.clip(MatchDrawing(subject.id), subject.number)
        case Kind.INVITATION:
            return png(_challenge(Challenge.objects.get(pk=subject.id)))
        case Kind.COMPETITION:
            return png(competitions.competition(Competition.objects.get(pk=subject.id)))


def png(svg: str) -> bytes:
    file = BytesIO()
    rasterise(svg, font_files()).convert("RGB").save(file, "PNG")
    return file.getvalue()


def _challenge(challenge: Challenge) -> str:
    club = challenge.club
    terms = [
        "Short match" if challenge.length == "short" else "Full match",
        challenge.get_pace_display(),
        "Rated" if challenge.rated else "No sign-up",
    ]
    maker = captions.Club(club.name, Kit(club.colour, club.trim), str(challenge.challenger))
    return invitations.invitation(maker, "YOU’RE CHALLENGED", terms)

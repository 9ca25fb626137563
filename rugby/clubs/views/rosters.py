"""Roster files on a club's own page."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from rugby.clubs import access
from rugby.clubs.rosters import export
from rugby.clubs.rosters.upload import Upload


def import_roster(request: HttpRequest, pk: int) -> HttpResponse:
    club = access.club_to_change(request, pk)
    upload = Upload(request, club)
    if upload.done and upload.plan:
        messages.success(request, f"Imported into {upload.plan.clubs[0]}")
        return redirect(club)
    return render(request, "clubs/import.html", {"club": club, "upload": upload})


@require_safe
def export_roster(request: HttpRequest, pk: str, kind: str) -> HttpResponse:
    club = access.club_to_change(request, int(pk))
    return export.download(club.players.all(), club.name, kind)

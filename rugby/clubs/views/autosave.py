"""What the two pages that save as you go, the squad builder and the line-up, have in common."""

import json
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from rugby.clubs.models import Club, Player
from rugby.guards.stale_forms.forms import SavesChanges

Row = TypeVar("Row", Club, Player)


def atomic_if_posting(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Only a post is a transaction: on SQLite, each takes the write lock."""

    @wraps(view)
    def saving(request: HttpRequest, pk: int) -> HttpResponse:
        return (transaction.atomic(view) if request.method == "POST" else view)(request, pk)

    return saving


def locked_if_posting(request: HttpRequest, row: Row) -> Row:
    """For a post, the row read afresh, and locked so that nobody changes it before it is saved."""
    if request.method == "POST":
        rows = type(row).objects.select_for_update(no_key=True)
        get_object_or_404(rows, pk=row.pk)
        row.refresh_from_db()
    return row


def is_autosave(request: HttpRequest) -> bool:
    return request.method == "POST" and "HX-Request" in request.headers


def context(form: SavesChanges) -> dict[str, Any]:
    conflicts = form.conflicts()
    return {
        "form": form,
        "stored": json.dumps(form.stored()),
        "conflicts": conflicts and json.dumps(conflicts),
    }


def no_longer_editable(request: HttpRequest, club: Club, why: str) -> HttpResponse:
    """The response to a page whose player has left, or whose club can no longer field a side."""
    if is_autosave(request):
        return render(request, "clubs/editor_ended.html", {"club": club, "why": why})
    messages.warning(request, why)
    return redirect(club)

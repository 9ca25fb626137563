"""Finding the clubhouse that an address names."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from rugby.clubhouses.models import Clubhouse
from rugby.matches.refusal import RefusedError


def of_a_clubhouse(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Pass the view the clubhouse, if the visitor may open it. A refusal is shown on the clubhouse's page."""

    @never_cache
    @wraps(view)
    def found(request: HttpRequest, link: str, **keys: Any) -> HttpResponse:
        clubhouse = Clubhouse.objects.opened_by(link, request.user.pk)
        if clubhouse is None:
            return render(request, "clubhouses/not_found.html", status=404)
        try:
            return view(request, clubhouse, **keys)
        except RefusedError as refusal:
            messages.error(request, str(refusal))
            # By the link that was sent, so that a visitor is never led to a newer one.
            return redirect("clubhouses:page", link)

    return found

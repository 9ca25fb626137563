"""Decorators that load a view's series and decide who may use the view."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST, require_safe

from rugby.matches.refusal import RefusedError, Why
from rugby.series.models import Series
from rugby.series.play.locking import StaleSeriesError
from rugby.series.presentation.board import BoardView

View = Callable[..., HttpResponse]


def page(view: View) -> View:
    """The view is given the series in place of its id."""

    @require_safe
    @never_cache
    @gzip_page
    @wraps(view)
    def shown(request: HttpRequest, series_id: str, **keys: Any) -> HttpResponse:
        return view(request, _series(series_id), **keys)

    return shown


def own_page(view: View) -> View:
    """Anyone but the manager is sent to the club's history."""

    @page
    @wraps(view)
    def shown(request: HttpRequest, series: Series, **keys: Any) -> HttpResponse:
        return (
            view(request, series, **keys) if owns(request, series) else redirect("series:history", series.pk)
        )

    return shown


def button(back_to: str) -> Callable[[Callable[..., HttpResponse | None]], View]:
    """Wrap a button that only the manager may press. It redirects to `back_to`, with any refusal."""

    def decorate(view: Callable[..., HttpResponse | None]) -> View:
        @require_POST
        @wraps(view)
        def pressed(request: HttpRequest, series_id: str) -> HttpResponse:
            if not owns(request, series := _series(series_id)):
                raise PermissionDenied("Only its manager can play or change a series.")
            try:
                return view(request, series) or redirect(back_to, series.pk)
            except StaleSeriesError:
                return redirect("series:list")
            except RefusedError as refusal:
                level = messages.INFO if refusal.why is Why.STALE else messages.ERROR
                messages.add_message(request, level, str(refusal))
                return redirect(back_to, series.pk)

        return pressed

    return decorate


def owns(request: HttpRequest, series: Series) -> bool:
    return series.manager_id == request.user.pk


def show(request: HttpRequest, series: Series, name: str, context: dict[str, Any]) -> HttpResponse:
    common = {"series": series, "is_own": owns(request, series), "board": BoardView(series)}
    return render(request, f"series/{name}.html", common | context)


def _series(series_id: str) -> Series:
    return get_object_or_404(Series.objects.not_deleted().select_related("manager"), pk=series_id)

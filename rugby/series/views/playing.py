"""The page that says what is next, and its buttons."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django_htmx.http import HttpResponseClientRefresh

from rugby.matches.refusal import RefusedError
from rugby.series.models import Series, Stretch, Way
from rugby.series.play import pressing
from rugby.series.presentation.digest import Digest
from rugby.series.presentation.next_step import NextStep, Step
from rugby.series.views.access import button, own_page, show


@own_page
def next_step(request: HttpRequest, series: Series) -> HttpResponse:
    next_ = NextStep(series)
    context = {"next": next_, "outing": next_.outing, "digest": Digest(series, next_.outing), "ways": Way}
    return show(request, series, f"steps/{next_.step}", context)


def progress(request: HttpRequest, series_id: str) -> HttpResponse:
    """A waiting page asks for this, and loads itself again once there is nothing to wait for."""
    if (
        request.headers.get("HX-Request")
        and not Series.objects.kept().filter(pk=series_id, manager=request.user.pk).exists()
    ):
        return HttpResponseClientRefresh()  # Another tab has deleted it, or signed out.
    return _progress(request, series_id)


@own_page
def _progress(request: HttpRequest, series: Series) -> HttpResponse:
    if (next_ := NextStep(series)).step is not Step.WAIT:
        return HttpResponseClientRefresh()
    return show(request, series, "parts/progress", {"next": next_, "digest": Digest(series, next_.outing)})


@button("series:next")
def carry_on(request: HttpRequest, series: Series) -> HttpResponse | None:
    way = request.POST.get("way", series.way)
    if way not in Way.values:
        raise RefusedError("Choose whether to play the match, play its key moments or simulate it.")
    match_id = pressing.carry_on(series, request.POST.get("point", ""), Way(way))
    return redirect("match", match_id) if match_id else None


@button("series:next")
def simulate(request: HttpRequest, series: Series) -> None:
    stretch = request.POST.get("stretch", "")
    if stretch not in (Stretch.TOURNAMENT, Stretch.SEASON):
        raise RefusedError("Choose the rest of the tournament or of the season.")
    pressing.simulate(series.pk, request.POST.get("point", ""), Stretch(stretch))


@button("series:next")
def stop(request: HttpRequest, series: Series) -> None:
    pressing.stop_simulating(series.pk)

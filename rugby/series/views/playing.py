"""The page that says what is next, and its buttons."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django_htmx.http import HttpResponseClientRefresh

from rugby.matches.refusal import RefusedError
from rugby.series.forms import DecisionForm
from rugby.series.models import MatchMode, Series, SimulationScope
from rugby.series.play import actions, simulating
from rugby.series.presentation.dashboard import Dashboard
from rugby.series.presentation.next_step import NextStep, Step
from rugby.series.views.access import button, own_page, show


@own_page
def next_step(request: HttpRequest, series: Series) -> HttpResponse:
    next_ = NextStep(series)
    context = {
        "next": next_,
        "own_fixtures": next_.own_fixtures,
        "dashboard": Dashboard(series, next_.own_fixtures),
        "ways": MatchMode,
    }
    return show(request, series, f"steps/{next_.step}", context)


def progress(request: HttpRequest, series_id: str) -> HttpResponse:
    """A waiting page asks for this, and loads itself again once there is nothing to wait for."""
    if (
        request.headers.get("HX-Request")
        and not Series.objects.not_deleted().filter(pk=series_id, manager=request.user.pk).exists()
    ):
        return HttpResponseClientRefresh()  # Another tab has deleted it, or signed out.
    return _progress(request, series_id)


@own_page
def _progress(request: HttpRequest, series: Series) -> HttpResponse:
    if (next_ := NextStep(series)).step is not Step.WAIT:
        return HttpResponseClientRefresh()
    simulating.requeue_if_lost(series)
    return show(
        request, series, "parts/progress", {"next": next_, "dashboard": Dashboard(series, next_.own_fixtures)}
    )


@button("series:next")
def continue_series(request: HttpRequest, series: Series) -> HttpResponse | None:
    way = request.POST.get("way", series.way)
    if way not in MatchMode.values:
        raise RefusedError("Choose whether to play the match, play its key moments or simulate it.")
    if not (decided := DecisionForm(request.POST)).is_valid():
        raise RefusedError("That isn’t one of the choices. Choose again.")
    sent_key = request.POST.get("step_key", "")
    match_id = actions.continue_series(series, sent_key, MatchMode(way), **decided.cleaned_data)
    return redirect("match", match_id) if match_id else None


@button("series:next")
def simulate(request: HttpRequest, series: Series) -> None:
    scope = request.POST.get("scope", "")
    if scope not in (SimulationScope.TOURNAMENT, SimulationScope.SEASON):
        raise RefusedError("Choose the rest of the tournament or of the season.")
    actions.simulate(series.pk, request.POST.get("step_key", ""), SimulationScope(scope))


@button("series:next")
def stop(request: HttpRequest, series: Series) -> None:
    actions.stop_simulating(series.pk)

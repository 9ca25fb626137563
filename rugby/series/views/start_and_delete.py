"""A manager's series: the list, starting one and deleting one."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from rugby.accounts import throttle
from rugby.accounts.guests import acting_manager, current_manager
from rugby.matches.refusal import RefusedError
from rugby.series import limits
from rugby.series.forms import StartForm
from rugby.series.models import Series
from rugby.series.play import deleting, starting
from rugby.series.presentation.next_step import NextStep
from rugby.series.views.access import button


@require_safe
@never_cache
def listing(request: HttpRequest) -> HttpResponse:
    manager = current_manager(request)
    if manager is None or not (kept := manager.series.order_by("-played_at")):
        return redirect("series:start")
    context = {
        "steps": [NextStep(series) for series in kept],
        "has_room": starting.has_room(manager),
        "most": limits.SERIES_A_MANAGER,
    }
    return render(request, "series/list.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def start(request: HttpRequest) -> HttpResponse:
    form = StartForm(current_manager(request), request.POST if request.method == "POST" else None)
    if form.is_valid():
        throttle.count(limits.NEW_SERIES, request)
        try:
            return redirect(starting.start(acting_manager(request), **form.chosen))
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
    return render(request, "series/start.html", {"form": form})


@button("series:next")
def delete(request: HttpRequest, series: Series) -> HttpResponse:
    deleting.delete(series.pk)
    messages.success(request, f"Your series with {series.club_name} has been deleted.")
    return redirect("series:list")

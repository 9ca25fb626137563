from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from rugby.accounts import throttle
from rugby.accounts.guests import acting_manager
from rugby.matches import limits
from rugby.matches.refusal import RefusedError
from rugby.matches.views import redirect_refused
from rugby.practice.lessons import progress
from rugby.practice.lessons.catalogue import LESSONS


@require_safe
@never_cache
def lessons(request: HttpRequest) -> HttpResponse:
    done = progress.progress_of(request.user.pk)
    return render(request, "practice/lessons/list.html", {"progress": done, "featured": done.next})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    """The same list with this lesson at its head, and the button that starts it."""
    if slug not in LESSONS:
        raise Http404("There is no such lesson.")
    if request.method != "POST":
        context = {"progress": progress.progress_of(request.user.pk), "featured": LESSONS[slug]}
        return render(request, "practice/lessons/list.html", context)
    throttle.count(limits.NEW_GAMES, request)
    try:
        return redirect(progress.start(acting_manager(request), LESSONS[slug]))
    except RefusedError as refusal:
        return redirect_refused(request, refusal, reverse("lesson", args=[slug]))

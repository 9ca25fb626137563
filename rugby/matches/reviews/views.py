from django import forms
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST, require_safe

from rugby.accounts import throttle
from rugby.accounts.guests import acting_manager
from rugby.engine.team import Side
from rugby.guards.address import address_digest
from rugby.matches import limits
from rugby.matches.models import Advice, Match, MatchReview
from rugby.matches.models.match import RESULTS, SIDE_CHOICES
from rugby.matches.play import queries
from rugby.matches.presentation.pages import broadcast_context
from rugby.matches.presentation.public_parts import public_parts
from rugby.matches.presentation.report.review.advice import advice_for
from rugby.matches.presentation.report.review.section import review_section
from rugby.matches.refusal import RefusedError
from rugby.matches.reviews import retries
from rugby.matches.reviews.json_format import review_as_json
from rugby.matches.reviews.tasks import request_review
from rugby.matches.views import redirect_refused
from rugby.worker.fairness import address_queue, manager_queue

_NO_REVIEW = "Only a match that is over, and has a result, has a review. A lesson or a challenge has none."


class RetryForm(forms.Form):
    turn = forms.IntegerField()
    side = forms.TypedChoiceField(choices=SIDE_CHOICES, coerce=lambda side: Side(int(side)))


@require_safe
@never_cache
@gzip_page
def review_json(request: HttpRequest, match_id: str) -> HttpResponse:
    if not Match.objects.filter(pk=match_id, ending__in=RESULTS, exercise="").exists():
        raise Http404(_NO_REVIEW)
    stored = request_review(match_id, _queue_of(request))
    if review := stored.review:
        return JsonResponse(review_as_json(review))
    if stored.status == MatchReview.Status.IMPOSSIBLE:
        raise Http404("This match doesn't replay, so it has no review.")
    return JsonResponse({"status": stored.status}, status=202, headers={"Retry-After": "1"})


@require_safe
@never_cache
@gzip_page
def review_part(request: HttpRequest, match_id: str) -> HttpResponse:
    """For a report that was shown before its review was ready."""
    view = queries.view_for(request, match_id)
    if view.ending not in RESULTS or view.exercise:
        raise Http404(_NO_REVIEW)
    request_review(match_id, _queue_of(request))
    context = {**broadcast_context(view), "review": review_section(view)}
    return render(request, "matches/review/review.html", context)


@require_POST
def try_again(request: HttpRequest, match_id: str) -> HttpResponse:
    original, form = get_object_or_404(Match, pk=match_id), RetryForm(request.POST)
    try:
        throttle.count(limits.NEW_GAMES, request)
        if not form.is_valid():
            raise RefusedError("Pick a turn and a side to try again from.")
        match = retries.try_again(acting_manager(request), original, **form.cleaned_data)
    except RefusedError as refusal:
        return redirect_refused(request, refusal, original.get_absolute_url())
    return redirect(match)


@require_POST
def advice(request: HttpRequest, match_id: str) -> HttpResponse:
    view, template = queries.view_for(request, match_id), "matches/review/advice.html"
    if view.side is None or not view.may_ask_the_coach:
        why = "The coach advises only on a call of yours against the computer, in a friendly or a series."
        return render(request, template, {"refusal": why}, status=403)
    if request.POST.get("turn") != str(view.state.turn):
        return render(request, template, {"refusal": "That turn has been played. Ask again."}, status=409)
    Advice.objects.get_or_create(match_id=match_id, side=view.side, turn=view.state.turn)
    return render(request, template, {"mix": advice_for(view.state, view.side, public_parts(view).names)})


def _queue_of(request: HttpRequest) -> str:
    user = getattr(request, "user", None)  # A request to the API has none.
    return manager_queue(user.pk) if user and user.pk else address_queue(address_digest(request))

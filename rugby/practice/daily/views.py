from datetime import date
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from rugby.accounts import throttle
from rugby.accounts.guests import acting_manager
from rugby.guards.shareable_urls import shareable_url
from rugby.matches import limits
from rugby.matches.refusal import RefusedError
from rugby.matches.views import redirect_refused
from rugby.practice.daily import attempts, challenges, days, results, tasks, words
from rugby.practice.daily.situations import Situation
from rugby.practice.daily.solution import solution_turns
from rugby.practice.lessons.progress import progress_of
from rugby.practice.models import DailyAttempt

_EARLIER_DAYS = 7


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def daily(request: HttpRequest) -> HttpResponse:
    today = days.today_for(request)
    if request.method != "POST":
        return _page(request, today, today)
    if request.POST.get("day", str(today)) != str(today):
        messages.info(request, "A new day has begun since you opened that page, and here is its challenge.")
        return redirect("daily")
    return _play(request, today, today)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def daily_of(request: HttpRequest, day: date) -> HttpResponse:
    today = days.today_for(request)
    if request.method != "POST":
        return _page(request, day, today)
    _situation_or_404(day)
    if day > today:
        return redirect_refused(
            request, RefusedError("That day hasn’t begun where you are."), reverse("daily")
        )
    return _play(request, day, today)


def _play(request: HttpRequest, day: date, today: date) -> HttpResponse:
    throttle.count(limits.NEW_GAMES, request)
    try:
        match = attempts.play(acting_manager(request), day, today)
    except RefusedError as refusal:
        return redirect_refused(request, refusal, request.path)
    tasks.prepare_next_days()
    return redirect("daily_of", day) if match.over else redirect(match)


def _page(request: HttpRequest, day: date, today: date) -> HttpResponse:
    situation, viewer = _situation_or_404(day), request.user.pk
    own = DailyAttempt.objects.filter(manager=viewer) if viewer else DailyAttempt.objects.none()
    earlier = challenges.days_before(min(day, today), _EARLIER_DAYS)
    outcomes = dict(own.filter(challenge__in=earlier).values_list("challenge", "outcome"))
    attempt, streak = own.filter(challenge=day).first(), results.streak_of(viewer, today)
    context = {
        "day": day,
        "today": today,
        "now": timezone.now().isoformat(),
        "date_in_words": words.day_and_month(day),
        "situation": situation,
        "standing": words.score_and_time(situation),
        "possession": words.possession(situation),
        "ball_at": round(words.from_own_line(situation.state)),
        "scouting": words.scouting_report(situation),
        "unfinished": viewer and attempts.unfinished_match(viewer, day),
        "streak": streak,
        "earlier": [(one, words.short_date(one), outcomes.get(one, "")) for one in earlier],
        "is_new": not streak.played and not progress_of(viewer).passed,
    }
    if attempt and attempt.outcome:
        context |= _afterwards(request, attempt, streak if day == today else results.Streak())
    return render(request, "practice/daily/page.html", context)


def _afterwards(request: HttpRequest, attempt: DailyAttempt, streak: results.Streak) -> dict[str, Any]:
    coachs = attempt.challenge.coachs_match
    return {
        "attempt": attempt,
        "result": words.result(attempt.outcome, attempt.margin),
        "to_paste": words.share_text(attempt, streak.current),
        "link": shareable_url(request, attempt.challenge.get_absolute_url()),
        "crowd": results.others_results_on(attempt.challenge_id, attempt.manager_id),
        "way_through": solution_turns(coachs.pk),
        "coachs_replay": coachs.replay_url(coachs.first_turn),
    }


def _situation_or_404(day: date) -> Situation:
    if situation := challenges.situation_on(day):
        return situation
    raise Http404("That day has no challenge.")

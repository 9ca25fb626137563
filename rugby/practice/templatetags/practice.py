from collections.abc import Iterable
from typing import Any

from django import template

from rugby.accounts.models import Manager
from rugby.engine.matchups import MAIN_DEFENCES, RUNNING_MOVES
from rugby.practice.daily import challenges, days, results, who_read_whom, words
from rugby.practice.habits import answer_to
from rugby.practice.lessons.progress import Progress, progress_of
from rugby.practice.models import DailyAttempt
from rugby.visibility.sealed_matches import may_open

register = template.Library()


@register.simple_tag(takes_context=True)
def lesson_progress(context: template.Context) -> Progress:
    return progress_of(context["request"].user.pk)


@register.simple_tag(takes_context=True)
def todays_challenge(context: template.Context) -> dict[str, Any]:
    """For the home page. It writes nothing and simulates nothing."""
    request = context["request"]
    today, viewer = days.today_for(request), request.user.pk
    attempt = DailyAttempt.objects.filter(manager=viewer, challenge=today).first() if viewer else None
    shown: dict[str, Any] = {"attempt": attempt, "streak": results.streak_of(viewer, today).current}
    if attempt and attempt.outcome:
        shown["result"] = words.result(attempt.outcome, attempt.margin)
    elif situation := challenges.situation_on(today):
        shown["standing"] = words.score_and_time(situation)
    return shown


@register.inclusion_tag("practice/parts/results.html", takes_context=True)
def daily_results(context: template.Context, managers: Iterable[Manager]) -> dict[str, Any]:
    """Today's results of these managers. They lead to their matches once the visitor has played too."""
    request = context["request"]
    attempts = results.results_of(managers, request)
    may_watch = bool(attempts) and may_open(attempts[0].match_id, request.user.pk)
    return {"attempts": attempts, "may_watch": may_watch}


@register.simple_tag
def beats() -> list[dict[str, str]]:
    """The cycle of calls: first the moves that win, and then the defences."""
    return [{"winner": answer_to(call), "loser": call} for call in (*MAIN_DEFENCES, *RUNNING_MOVES)]


@register.inclusion_tag("practice/parts/squares.html")
def squares(letters: str) -> dict[str, Any]:
    own, theirs = letters.count(who_read_whom.Read.OWN), letters.count(who_read_whom.Read.THEIRS)
    return {"letters": letters, "own": own, "theirs": theirs}

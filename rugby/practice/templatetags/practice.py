from collections.abc import Iterable
from typing import Any

from django import template

from rugby.accounts.models import Manager
from rugby.practice.daily import reads, results
from rugby.visibility.sealed_matches import may_open

register = template.Library()


@register.inclusion_tag("practice/parts/results.html", takes_context=True)
def daily_results(context: template.Context, managers: Iterable[Manager]) -> dict[str, Any]:
    """Today's results of these managers. They lead to their matches once the visitor has played too."""
    request = context["request"]
    attempts = results.results_of(managers, request)
    may_watch = bool(attempts) and may_open(attempts[0].match_id, request.user.pk)
    return {"attempts": attempts, "may_watch": may_watch}


@register.inclusion_tag("practice/parts/squares.html")
def squares(letters: str) -> dict[str, Any]:
    own, theirs = letters.count(reads.Read.OWN), letters.count(reads.Read.THEIRS)
    return {"letters": letters, "own": own, "theirs": theirs}

"""The list of rivals, and the pages that challenge, block and report a manager."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from rugby.accounts import blocks, throttle
from rugby.accounts.guests import acting_manager, current_manager
from rugby.accounts.models import Manager
from rugby.accounts.names import fold
from rugby.accounts.views import manager_required
from rugby.matches.refusal import RefusedError, Why
from rugby.matches.views import new_match_choices, redirect_refused
from rugby.rivals import block_and_unblock, direct_challenges, limits, records, reports
from rugby.rivals.forms import ChallengersForm, DirectChallengeForm, ReportForm

RIVALS_SHOWN = 50

_form_page = require_http_methods(["GET", "HEAD", "POST"])


@require_safe
@never_cache
def rivals(request: HttpRequest) -> HttpResponse:
    manager = current_manager(request)
    found = records.recent_rivals(manager, RIVALS_SHOWN) if manager else []
    return render(request, "rivals/list.html", {"rivals": found})


@require_safe
def manager_of_a_side(request: HttpRequest, match_id: str, side: int, page: str) -> HttpResponse:
    """Redirect to a page about a side's manager, since a match's page doesn't know their username."""
    manager = get_object_or_404(Manager, seats__match=match_id, seats__side=side, is_active=True)
    return redirect(page, manager.username)


@_form_page
@never_cache
def challenge(request: HttpRequest, username: str) -> HttpResponse:
    manager, rival = current_manager(request), _named(username)
    if request.method == "POST":
        return _send_challenge(request, rival)
    context: dict[str, object] = {
        "rival": rival,
        "record": records.between(manager, rival) if manager else None,
        "waiting": direct_challenges.between(manager, rival).first() if manager else None,
        "form": DirectChallengeForm(manager, invited=rival),
    }
    try:
        direct_challenges.check_may_challenge(manager, rival)
    except RefusedError as refusal:
        context["refusal"] = str(refusal)
    return render(request, "rivals/challenge.html", context)


def _send_challenge(request: HttpRequest, rival: Manager) -> HttpResponse:
    form = DirectChallengeForm(current_manager(request), request.POST, invited=rival)
    try:
        direct_challenges.check_may_challenge(current_manager(request), rival)
    except RefusedError:
        return redirect(request.path)  # which says why
    try:
        club = new_match_choices(request, form)["club"]
        return redirect(direct_challenges.send(acting_manager(request), rival, club, form.terms))
    except RefusedError as refusal:
        if refusal.why is Why.REPEATED:
            return redirect(request.path)  # which leads to the one that is waiting
        return redirect_refused(request, refusal, request.path)


@_form_page
@never_cache
def block_or_report(request: HttpRequest, username: str) -> HttpResponse:
    """The page has both forms, and the report comes back to it."""
    other = _named(username)
    if other == request.user:
        return redirect("challenge_settings")
    form = ReportForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        throttle.count(limits.REPORTS, request)
        reports.report(acting_manager(request), other, form.cleaned_data["reason"])
        messages.success(request, "Thank you. Your report has gone to this site’s admins.")
        return redirect(request.path)
    context = {"other": other, "form": form, "is_blocked": blocks.has_blocked(request.user.pk, other.pk)}
    return render(request, "rivals/block_or_report.html", context)


@require_POST
def block(request: HttpRequest, username: str) -> HttpResponse:
    other = _named(username)
    page = reverse("block_or_report", args=[other.username])
    try:
        block_and_unblock.block(acting_manager(request), other)
    except RefusedError as refusal:
        return redirect_refused(request, refusal, page)
    return redirect(page)


@require_POST
def unblock(request: HttpRequest, username: str) -> HttpResponse:
    manager, other = current_manager(request), Manager.objects.filter(folded_username=fold(username)).first()
    if manager and other and block_and_unblock.unblock(manager, other):
        messages.success(request, f"You have unblocked {other}.")
    return redirect("challenge_settings")


@_form_page
@manager_required
def challenge_settings(request: HttpRequest, manager: Manager) -> HttpResponse:
    form = ChallengersForm(manager)
    if request.method == "POST":
        own_row = Manager.objects.filter(pk=manager.pk)
        with transaction.atomic():
            form = ChallengersForm(get_object_or_404(own_row.select_for_update(no_key=True)), request.POST)
            if form.is_valid():
                own_row.update(**{name: form.cleaned_data[name] for name in form.changed_data})
                messages.success(request, "Your choice is saved.")
                return redirect(request.path)
    context = {"form": form, "blocks": manager.blocks.select_related("blocked").order_by("-pk")}
    return render(request, "rivals/settings.html", context)


def _named(username: str) -> Manager:
    """A guest's username is random, so only a page that has shown the guest can lead here."""
    return get_object_or_404(Manager, folded_username=fold(username), is_active=True)

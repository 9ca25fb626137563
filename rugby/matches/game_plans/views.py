from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from rugby.accounts import blocks, throttle
from rugby.accounts.guests import acting_manager, current_manager
from rugby.accounts.nicknames import give_nickname
from rugby.guards.shareable_urls import is_local_only, shareable_url
from rugby.matches import limits
from rugby.matches.forms import JoinForm, NewMatchForm
from rugby.matches.game_plans.forms import SavedPlanForm
from rugby.matches.models import SavedPlan
from rugby.matches.models.challenge import new_invitation
from rugby.matches.play import plan_matches
from rugby.matches.refusal import RefusedError
from rugby.matches.views import new_match_choices, redirect_refused

MATCHES_TO_A_PAGE = 10

_form_page = require_http_methods(["GET", "HEAD", "POST"])


@require_POST
def make(request: HttpRequest) -> HttpResponse:
    """One press gives a link. A manager who has one already keeps it as it is."""
    try:
        choices = new_match_choices(request, NewMatchForm(current_manager(request), request.POST))
    except RefusedError as refusal:
        return redirect_refused(request, refusal, "/")
    plan_matches.own_plan(acting_manager(request), choices["club"], choices["length"])
    return redirect("game_plans:own")


@_form_page
@never_cache
def own(request: HttpRequest) -> HttpResponse:
    plans = SavedPlan.objects.filter(manager=request.user.pk)
    if request.method == "POST":
        with transaction.atomic():
            saved = plans.select_for_update().first()
            if saved and (form := SavedPlanForm(saved, request.POST)).is_valid():
                form.save()
                messages.success(request, "Your game plan is saved.")
                return redirect("game_plans:own")
    elif saved := plans.first():
        form = SavedPlanForm(saved)
    context: dict[str, object] = {}
    if manager := current_manager(request):
        played = plan_matches.against(manager).for_lists()
        context["page"] = Paginator(played, MATCHES_TO_A_PAGE).get_page(request.GET.get("page"))
    if saved:
        context |= {
            "form": form,
            "obstacle": plan_matches.obstacle(saved),
            "link": shareable_url(request, saved.url),
            "local_only": is_local_only(request),
        }
    return render(request, "matches/game_plans/own.html", context)


@require_POST
def change_link(request: HttpRequest) -> HttpResponse:
    if SavedPlan.objects.filter(manager=request.user.pk).update(link=new_invitation()):
        messages.success(request, "You have a new link, and the old one no longer works.")
    return redirect("game_plans:own")


@require_POST
def delete(request: HttpRequest) -> HttpResponse:
    SavedPlan.objects.filter(manager=request.user.pk).delete()
    messages.success(request, "Your game plan is deleted, so nobody can start a match against it.")
    return redirect("game_plans:own")


@_form_page
@never_cache
def link(request: HttpRequest, link: str) -> HttpResponse:
    """To a manager who is blocked, the link looks like one that has been changed."""
    manager = current_manager(request)
    saved = SavedPlan.objects.filter(link=link, manager__is_active=True).first()
    if saved is None or blocks.between(saved.manager_id, request.user.pk):
        return render(request, "matches/game_plans/closed.html", status=404)
    if saved.manager == manager:
        return redirect("game_plans:own")
    form = JoinForm(manager, request.POST if request.method == "POST" else None, rival=saved.club)
    if form.is_bound and not form.has_error("nickname"):
        try:
            choices = new_match_choices(request, form)
            manager = acting_manager(request)
            give_nickname(manager, choices.get("nickname", ""))
            return redirect(plan_matches.play(saved, manager, choices["club"]))
        except RefusedError as refusal:
            return redirect_refused(request, refusal, saved.url)
    # Not the plan itself, which must never reach a template that a rival is shown.
    context = {"form": form, "owner": saved.manager, "length": saved.length}
    club = None if plan_matches.obstacle(saved) else saved.club
    return render(request, "matches/game_plans/link.html", context | {"club": club})


@require_POST
def answer(request: HttpRequest, match_id: str) -> HttpResponse:
    throttle.count(limits.NEW_GAMES, request)
    try:
        return redirect(plan_matches.answer(match_id, current_manager(request)))
    except RefusedError as refusal:
        return redirect_refused(request, refusal, reverse("game_plans:own"))

"""The views that join a competition, ask for a late place, and leave."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse

from rugby.accounts.guests import acting_manager, current_manager
from rugby.accounts.nicknames import give_nickname
from rugby.competitions import entries
from rugby.competitions.forms import JoinForm, NameForm
from rugby.competitions.models import Competition
from rugby.competitions.views.pages import button, show
from rugby.matches.refusal import RefusedError


@button
def join(request: HttpRequest, competition: Competition) -> HttpResponse | None:
    form = JoinForm(current_manager(request), request.POST, competition=competition)
    if not form.is_valid():
        return show(request, competition, form)
    manager = acting_manager(request)
    entries.join(competition.pk, manager, form.cleaned_data["club"])
    give_nickname(manager, form.cleaned_data.get("nickname", ""))
    return None


@button
def ask(request: HttpRequest, competition: Competition) -> HttpResponse | None:
    form = NameForm(current_manager(request), request.POST)
    if not form.is_valid():
        return show(request, competition, form)
    manager = acting_manager(request)
    entries.ask_for_a_place(competition.pk, manager)
    give_nickname(manager, form.cleaned_data.get("nickname", ""))
    return None


@button
def leave(request: HttpRequest, competition: Competition) -> None:
    if (manager := current_manager(request)) is None:
        raise RefusedError(f"You aren’t in this {competition.kind}.")
    entries.leave(competition.pk, manager)
    messages.success(request, f"You have left {competition}.")

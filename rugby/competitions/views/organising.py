"""The organiser's buttons."""

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from rugby.accounts.guests import current_manager
from rugby.competitions import organiser
from rugby.competitions.forms import StartTimeForm
from rugby.competitions.models import Competition
from rugby.competitions.views.pages import button
from rugby.matches.refusal import RefusedError

_ID = forms.IntegerField(min_value=1, max_value=2**63 - 1)


@button
def start(request: HttpRequest, competition: Competition) -> None:
    organiser.start(competition.pk, current_manager(request))


@button
def set_start(request: HttpRequest, competition: Competition) -> None:
    organiser.set_start(competition.pk, current_manager(request), StartTimeForm(request.POST).time())


@button
def remove(request: HttpRequest, competition: Competition) -> None:
    organiser.remove(competition.pk, current_manager(request), posted_id(request, "manager"))


@button
def give_place(request: HttpRequest, competition: Competition) -> None:
    choices = posted_id(request, "manager"), posted_id(request, "club")
    organiser.give_place(competition.pk, current_manager(request), *choices)


@button
def hand_over(request: HttpRequest, competition: Competition) -> None:
    organiser.hand_over(competition.pk, current_manager(request), posted_id(request, "manager"))


@button
def cancel(request: HttpRequest, competition: Competition) -> None:
    organiser.cancel(competition.pk, current_manager(request))


def posted_id(request: HttpRequest, name: str) -> int:
    try:
        key: int = _ID.clean(request.POST.get(name))
    except ValidationError:
        raise RefusedError(f"Pick a {name} from the list.") from None
    return key

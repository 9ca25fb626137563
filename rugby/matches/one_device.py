"""Setting up a match for two on one device. `play/commands.TakeDevice` passes it between them."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from rugby.accounts.guests import acting_manager, current_manager
from rugby.accounts.models import NAME_LENGTH, Manager
from rugby.accounts.name_rules import validate_name, validate_not_reserved
from rugby.accounts.names import fold, tidy
from rugby.engine.rules.edition import Length
from rugby.matches.forms import NewMatchForm, club_field
from rugby.matches.models import Match, Occasion, Terms
from rugby.matches.play import starting
from rugby.matches.play.starting import Entrant
from rugby.matches.refusal import RefusedError
from rugby.matches.views import new_match_choices


class PlayerNameField(forms.CharField):
    """It names nobody's account and is shown only in this match, so it needn't be unique."""

    default_validators = [validate_name, validate_not_reserved]

    def __init__(self, default: str) -> None:
        widget = forms.TextInput({"placeholder": default, "autocomplete": "off"})
        super().__init__(label="Name", max_length=NAME_LENGTH, required=False, widget=widget)
        self.default = default

    def clean(self, value: Any) -> str:
        return tidy(super().clean(value)) or self.default


class OneDeviceForm(NewMatchForm):
    name = PlayerNameField("Player 1")
    club = club_field("Club")
    rival_name = PlayerNameField("Player 2")
    rival_club = club_field("Club", empty_label="Surprise me")
    knock_out = forms.BooleanField(required=False, label="Sudden death if level")

    def clean_rival_name(self) -> str:
        name: str = self.cleaned_data["rival_name"]
        if fold(name) == fold(self.cleaned_data.get("name", "")):
            raise forms.ValidationError("Give two different names, so that you can tell whose call it is.")
        return name


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def set_up(request: HttpRequest) -> HttpResponse:
    manager = current_manager(request)
    if request.method != "POST":
        form = OneDeviceForm(manager, initial=_as_last_time(manager))
    elif (form := OneDeviceForm(manager, request.POST)).is_valid():
        try:
            choices = new_match_choices(request, form)
            return redirect(_start(acting_manager(request), choices))
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
    return render(request, "matches/one_device.html", {"form": form})


def _start(manager: Manager, choices: dict[str, Any]) -> Match:
    """The device's manager has the home seat, which is what lets their browser play both sides."""
    club = choices["club"]
    rival_club = choices["rival_club"] or starting.any_other_club(club)
    terms = Terms(
        None, knock_out=choices["knock_out"], length=choices["length"], occasion=Occasion.ONE_DEVICE
    )
    home = Entrant(manager, club, player_name=choices["name"])
    return starting.start(home, Entrant(None, rival_club, player_name=choices["rival_name"]), terms)


def _as_last_time(manager: Manager | None) -> dict[str, object]:
    own = Match.objects.filter(occasion=Occasion.ONE_DEVICE, seats__manager=manager).for_lists()
    if manager is None or not (last := own.order_by("-started_at").first()):
        return {"length": Length.SHORT.value}
    return {
        "name": last.home.manager_name,
        "club": last.home.club_id,
        "rival_name": last.away.manager_name,
        "rival_club": last.away.club_id,
        "length": last.length,
        "knock_out": last.knock_out,
    }

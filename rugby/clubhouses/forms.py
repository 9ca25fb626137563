from typing import Any

from django import forms

from rugby.accounts.models import Manager
from rugby.accounts.name_rules import validate_name
from rugby.accounts.names import tidy
from rugby.clubhouses.limits import NAME_LENGTH
from rugby.competitions.forms import NameForm
from rugby.guards.stale_forms.forms import SavesChanges


class ClubhouseNameField(forms.CharField):
    default_validators = [validate_name]

    def __init__(self) -> None:
        super().__init__(label="Name of the clubhouse", max_length=NAME_LENGTH)

    def clean(self, value: Any) -> str:
        return tidy(super().clean(value))


class NewClubhouseForm(NameForm):
    name = ClubhouseNameField()

    field_order = ["name"]

    def __init__(self, manager: Manager | None, *args: Any) -> None:
        super().__init__(manager, *args)
        if "nickname" in self.fields:
            self.fields["nickname"].label = "Your name (optional)"


class RenameForm(SavesChanges, forms.Form):
    name = ClubhouseNameField()

"""The name that a guest may give, to be shown in place of "Guest 6118"."""

from typing import Any

from django import forms

from rugby.accounts.forms import RESERVED, check_unused
from rugby.accounts.models import NAME_LENGTH, Manager
from rugby.accounts.names import tidy, validate_printable


class NicknameField(forms.CharField):
    """Optional. Guests may share a nickname, but none may pass for an account or for the computer."""

    default_validators = [validate_printable, RESERVED]

    def __init__(self, **kwargs: Any) -> None:
        kwargs.setdefault("label", "Your name (optional)")
        kwargs.setdefault("widget", forms.TextInput({"autocomplete": "nickname"}))
        super().__init__(max_length=NAME_LENGTH, required=False, **kwargs)

    def clean(self, value: Any) -> str:
        nickname = tidy(super().clean(value))
        return nickname and check_unused(nickname, Manager())


def give_nickname(manager: Manager, nickname: str) -> None:
    """Show a guest by a name that `NicknameField` cleaned. An empty one, or an account, changes nothing."""
    if nickname and Manager.objects.filter(pk=manager.pk, is_guest=True).update(display_name=nickname):
        manager.display_name = nickname

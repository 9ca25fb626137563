"""The name that a guest may give, to be shown in place of "Guest 6118"."""

from typing import Any

from django import forms

from rugby import hooks
from rugby.accounts.lookalikes import skeleton
from rugby.accounts.models import NAME_LENGTH, Manager
from rugby.accounts.name_rules import validate_name, validate_not_reserved
from rugby.accounts.names import tidy
from rugby.accounts.taken_names import check_unused


class NicknameField(forms.CharField):
    """Optional. Guests may share a nickname, but none may pass for an account or for the computer."""

    default_validators = [validate_name, validate_not_reserved]

    def __init__(self, **kwargs: Any) -> None:
        kwargs.setdefault("label", "Your name (optional)")
        kwargs.setdefault("widget", forms.TextInput({"autocomplete": "nickname"}))
        super().__init__(max_length=NAME_LENGTH, required=False, **kwargs)

    def clean(self, value: Any) -> str:
        nickname = tidy(super().clean(value))
        return nickname and check_unused(nickname, Manager())


def give_nickname(manager: Manager, nickname: str) -> None:
    """Show a guest by a name that `NicknameField` cleaned. An empty one, or an account, changes nothing."""
    still_a_guest = Manager.objects.filter(pk=manager.pk, is_guest=True)
    if nickname and still_a_guest.update(display_name=nickname, display_skeleton=skeleton(nickname)):
        manager.display_name = nickname
        hooks.managers.renamed(manager)

"""Signing up and in, and changing an account."""

from typing import Any

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth import forms as auth_forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from rugby.accounts.models import NAME_LENGTH, Manager
from rugby.accounts.name_rules import validate_not_reserved, validate_username
from rugby.accounts.names import fold
from rugby.accounts.taken_names import check_unused


class SignUpForm(auth_forms.BaseUserCreationForm[Manager]):
    """Given a guest as its instance, it turns that guest into the account."""

    username = auth_forms.UsernameField(
        max_length=NAME_LENGTH,
        validators=[validate_username, validate_not_reserved],
        help_text="The name that rivals will see.",
    )

    class Meta:
        model = Manager
        fields = ["username", "email"]
        labels = {"email": "Email (optional)"}
        help_texts = {"email": "Used only to reset a forgotten password, and for reminders that you ask for."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, label_suffix="", initial={"username": ""}, **kwargs)
        self.fields["password1"].help_text = "Eight characters or more, and not easy to guess."
        self.fields["password2"].label = "Password again"
        self.fields["password2"].help_text = ""

    def clean_username(self) -> str:
        return check_unused(self.cleaned_data["username"], self.instance)

    def validate_password_for_user(self, user: Manager, password_field_name: str = "password1") -> None:
        """Django would put the faults of a weak password under "Password again"."""
        super().validate_password_for_user(user, password_field_name)  # type: ignore[misc]  # not in the stubs

    def save(self, commit: bool = True) -> Manager:
        self.instance.become_account()
        return super().save(commit)


class SignInForm(auth_forms.AuthenticationForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, label_suffix="", **kwargs)

    def get_invalid_login_error(self) -> ValidationError:
        username, password = self.cleaned_data["username"], self.cleaned_data["password"]
        suspended = Manager.objects.filter(folded_username=fold(username), is_active=False).first()
        if suspended and suspended.check_password(password):
            return ValidationError("This account is suspended. Ask the host of this game why.")
        return ValidationError("That username and password don't match an account.")


def _check_password(request: HttpRequest, password: str) -> str:
    # By way of `authenticate`, so that wrong guesses are throttled as they are at sign-in.
    if not authenticate(request, username=request.user.get_username(), password=password):
        raise ValidationError("That isn't your password.")
    return password


class ChangePasswordForm(auth_forms.PasswordChangeForm):
    def __init__(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, label_suffix="", **kwargs)
        self.request = request

    def clean_old_password(self) -> str:
        return _check_password(self.request, self.cleaned_data["old_password"])


class ConfirmForm(forms.Form):
    """Asks for the password, if the manager has one."""

    password = forms.CharField(
        label="Your password", strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )

    def __init__(self, request: HttpRequest, manager: Manager) -> None:
        data = request.POST if request.method == "POST" else None
        super().__init__(data, label_suffix="", initial={"email": manager.email})
        self.request = request
        if manager.is_guest:
            del self.fields["password"]

    def clean_password(self) -> str:
        return _check_password(self.request, self.cleaned_data["password"])


class EmailForm(ConfirmForm):
    email = forms.EmailField(max_length=254, required=False, help_text="Leave it empty to remove it.")

    field_order = ["email"]

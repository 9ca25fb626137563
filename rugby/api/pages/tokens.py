"""Tokens in an account's settings, and turning the account into a bot's."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from rugby.accounts.forms import ConfirmForm
from rugby.accounts.models import Manager
from rugby.accounts.names import validate_printable
from rugby.accounts.views import manager_required
from rugby.api import bot_accounts
from rugby.api.models import LABEL_LENGTH, Token
from rugby.guards.shareable_urls import shareable_url
from rugby.matches.refusal import RefusedError

_TO_SHOW = "token_to_show"


class TokenForm(ConfirmForm):
    label = forms.CharField(
        label="What it is for (optional)",
        max_length=LABEL_LENGTH,
        required=False,
        validators=[validate_printable],
    )

    field_order = ["label"]


@manager_required
def tokens(request: HttpRequest, manager: Manager) -> HttpResponse:
    if manager.is_guest:
        return redirect("accounts:sign_up")
    form = TokenForm(request, manager)
    if form.is_valid():
        try:
            token, _ = Token.objects.issue(manager, form.cleaned_data["label"])
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            request.session[_TO_SHOW] = token.pk
            return redirect("tokens")
    context = {
        "form": form,
        "secret": _secret_to_show(request, manager),
        "tokens": Token.objects.filter(manager=manager),
        "site": shareable_url(request, "/"),
    }
    return render(request, "api/tokens.html", context)


@require_POST
@manager_required
def revoke(request: HttpRequest, manager: Manager, pk: int) -> HttpResponse:
    Token.objects.filter(manager=manager, pk=pk).delete()
    messages.success(request, "That token is revoked.")
    return redirect("tokens")


@manager_required
def become_bot(request: HttpRequest, manager: Manager) -> HttpResponse:
    if manager.is_guest or manager.is_bot:
        return redirect("tokens")
    form = ConfirmForm(request, manager)
    if form.is_valid():
        try:
            bot_accounts.convert(manager)
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, "This is a bot’s account. Its tokens can play.")
            return redirect("tokens")
    return render(
        request, "api/become_bot.html", {"form": form, "obstacle": bot_accounts.why_not_convertible(manager)}
    )


def _secret_to_show(request: HttpRequest, manager: Manager) -> str:
    """A new token gets its secret only here, since sessions and the answers to forms are stored."""
    if request.method != "GET" or _TO_SHOW not in request.session:
        return ""
    if not (token := Token.objects.filter(manager=manager, pk=request.session.pop(_TO_SHOW)).first()):
        return ""
    secret = token.new_secret()
    Token.objects.filter(pk=token.pk).update(digest=token.digest, ending=token.ending)
    return secret

"""The pages of an account. Django's own views do the work wherever they can."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth import views as auth_views
from django.contrib.messages.views import SuccessMessageMixin
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse, reverse_lazy
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from rugby.accounts import device_link, forms, guests, reset_mail, sessions, throttle
from rugby.accounts.guests import current_manager
from rugby.accounts.models import NAME_HELD_FOR, Manager
from rugby.accounts.taken_names import USERNAME_TAKEN
from rugby.guards.shareable_urls import is_local_only, shareable_url
from rugby.notices.push import devices


def manager_required(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Send a visitor who isn't signed in to the sign-in page, and pass the manager to the view."""

    @wraps(view)
    def checked(request: HttpRequest, **keys: Any) -> HttpResponse:
        if manager := current_manager(request):
            return view(request, manager, **keys)
        return auth_views.redirect_to_login(request.get_full_path())

    return never_cache(sensitive_post_parameters()(checked))


def _next_page(request: HttpRequest) -> str:
    target = request.POST.get("next") or request.GET.get("next", "")
    on_this_site = target.startswith("/") and url_has_allowed_host_and_scheme(target, allowed_hosts=None)
    return target if on_this_site and len(target) < 500 else "/"


@sensitive_post_parameters()
@never_cache
def sign_up(request: HttpRequest) -> HttpResponse:
    manager = current_manager(request)
    if manager and not manager.is_guest:
        return redirect("accounts:settings")
    # The form gets its own instance, so that a refused name isn't shown as the guest's on this page.
    guest = Manager.objects.filter(pk=manager.pk).first() if manager else None
    form = forms.SignUpForm(request.POST if request.method == "POST" else None, instance=guest)
    if form.is_valid():
        throttle.count(throttle.NEW_MANAGERS, request)
        account = form.save(commit=False)  # hashes the password, which is too slow to hold a lock for
        try:
            with transaction.atomic():
                account.save()
        except IntegrityError:
            form.add_error("username", USERNAME_TAKEN)
        else:
            guests.sign_in(request, account)
            messages.success(request, f"Welcome, {account}. You can now play rated matches.")
            return redirect(_next_page(request))
    return render(request, "accounts/sign_up.html", {"form": form, "next": _next_page(request)})


class SignIn(auth_views.LoginView):
    template_name = "accounts/sign_in.html"
    form_class = forms.SignInForm

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        throttle.count(throttle.SIGN_INS, request)
        return super().post(request, *args, **kwargs)

    def get_redirect_url(self) -> str:
        return _next_page(self.request)


class SignOut(auth_views.LogoutView):
    def get_redirect_url(self) -> str:
        return _next_page(self.request)


@manager_required
def account_settings(request: HttpRequest, manager: Manager) -> HttpResponse:
    return render(request, "accounts/settings.html")


@manager_required
def change_password(request: HttpRequest, manager: Manager) -> HttpResponse:
    if manager.is_guest:
        return redirect("accounts:sign_up")
    form = forms.ChangePasswordForm(request, manager, request.POST if request.method == "POST" else None)
    if form.is_valid():
        device = devices.of(request)
        auth.update_session_auth_hash(request, form.save())
        if device:
            device.save()  # The new password has removed every device, but this one stays signed in.
        messages.success(request, "Your password is changed, and your other devices are signed out.")
        return redirect("accounts:settings")
    return render(request, "accounts/form.html", {"form": form, "title": "Change your password"})


@manager_required
def change_email(request: HttpRequest, manager: Manager) -> HttpResponse:
    if manager.is_guest:
        return redirect("accounts:sign_up")
    form = forms.EmailForm(request, manager)
    if form.is_valid():
        manager.email = form.cleaned_data["email"]
        manager.save(update_fields=["email"])
        messages.success(request, "Your email address is saved.")
        return redirect("accounts:settings")
    return render(request, "accounts/form.html", {"form": form, "title": "Change your email address"})


@manager_required
def delete_account(request: HttpRequest, manager: Manager) -> HttpResponse:
    form = forms.ConfirmForm(request, manager)
    if form.is_valid():
        auth.logout(request)
        manager.delete()
        messages.success(request, "Your account and your clubs are deleted.")
        return redirect("/")
    return render(request, "accounts/delete.html", {"form": form, "days_held": NAME_HELD_FOR.days})


class ResetPassword(SuccessMessageMixin[Any], auth_views.PasswordResetView):
    template_name = "accounts/reset_password.html"
    form_class = reset_mail.ResetForm
    success_url = reverse_lazy("accounts:sign_in")
    success_message = "If an account has that address, a link to reset its password is on its way."

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(can_mail=settings.EMAIL_ENABLED, **kwargs)

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not settings.EMAIL_ENABLED:
            return self.get(request)
        throttle.count(throttle.RESET_MAILS, request)
        return super().post(request, *args, **kwargs)


class ChooseNewPassword(SuccessMessageMixin[Any], auth_views.PasswordResetConfirmView):
    template_name = "accounts/new_password.html"
    success_url = reverse_lazy("accounts:sign_in")
    success_message = "Your password is changed. Sign in with it."


@manager_required
def show_device_link(request: HttpRequest, manager: Manager) -> HttpResponse:
    path = reverse("accounts:follow_device_link", args=[device_link.token_for(manager)])
    target = _next_page(request)
    link = shareable_url(request, f"{path}?{urlencode({'next': target}, safe='/')}")
    hours = int(device_link.LIFETIME.total_seconds() // 3600)
    context = {
        "link": link,
        "local_only": is_local_only(request),
        "hours": hours,
        "next": target,
    }
    return render(request, "accounts/device_link.html", context)


@never_cache
def follow_device_link(request: HttpRequest, token: str) -> HttpResponse:
    """Signs in only on a press of the button: a chat app that previews the link must not use it up."""
    holder = device_link.manager_for(token)
    if holder is None:
        return render(request, "accounts/expired_device_link.html", status=404)
    if holder == request.user:
        return redirect(_next_page(request))
    if request.method != "POST":
        return render(request, "accounts/follow_device_link.html", {"holder": holder})
    guests.sign_in(request, holder)
    request.session[sessions.SIGNED_IN_BY_LINK] = True
    return redirect(_next_page(request))

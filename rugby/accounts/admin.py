"""Managers in the admin: rename, suspend, reset a password, hand out roles."""

from typing import Any

import axes.admin  # noqa: F401 - it must register its models before two can be unregistered
from axes.models import AccessFailureLog, AccessLog
from django.apps import apps
from django.contrib import admin, messages
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.hashers import make_password
from django.db.models import QuerySet
from django.forms import CheckboxSelectMultiple
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import pluralize
from django.urls import reverse

from rugby.accounts import throttle
from rugby.accounts.models import HeldName, Manager
from rugby.accounts.name_rules import validate_name
from rugby.accounts.taken_names import check_unused
from rugby.guards.admin_permissions import ReadOnly
from rugby.guards.stale_forms.admin import SavesChangesAdmin
from rugby.guards.stale_forms.forms import SavesChanges
from rugby.notices.sending import notify

admin.site.site_header = admin.site.site_title = "Rugby Sevens admin"
admin.site.index_title = "Run the game"
# The table of a club's players needs the full width, and the header has the sidebar's links.
admin.site.enable_nav_sidebar = False
# django-axes registers these two logs, which the settings leave empty.
admin.site.unregister([AccessLog, AccessFailureLog])
apps.get_app_config("axes").verbose_name = "Wrong passwords"

_HASHED_PASSWORD = "rugby.hashed_password"
_ROLES = ("groups", "is_staff", "is_superuser")


def _is_superuser(user: object) -> bool:
    return isinstance(user, Manager) and user.is_superuser


def _is_protected(manager: Manager | None, request: HttpRequest) -> bool:
    """Only a superuser may edit a superuser. Other staff could otherwise set the password and sign in."""
    return _is_superuser(manager) and not _is_superuser(request.user)


class AdminSignInForm(AdminAuthenticationForm):
    def clean(self) -> dict[str, Any]:
        assert self.request is not None
        throttle.count(throttle.SIGN_INS, self.request)
        return super().clean()


admin.site.login_form = AdminSignInForm


class ManagerForm(SavesChanges, auth_forms.UserChangeForm[Manager]):
    def clean_username(self) -> str:
        return self._unused("username")

    def clean_display_name(self) -> str:
        return self._unused("display_name")

    def clean(self) -> None:
        super().clean()
        # A group is of no use to someone who can't open the admin.
        if "groups" in self.changed_data and self.cleaned_data.get("groups"):
            self.cleaned_data["is_staff"] = True

    def _unused(self, field: str) -> str:
        name: str = self.cleaned_data[field]
        if field not in self.changed_data:
            return name
        validate_name(name)
        return check_unused(name, self.instance)


class NewManagerForm(auth_forms.AdminUserCreationForm):
    hashed_password = ""  # see `ManagerAdmin.add_view`

    def set_password_and_save(self, user: Any, commit: bool = True, **_: Any) -> Any:
        user.password = (
            self.hashed_password if self.cleaned_data["set_usable_password"] else make_password(None)
        )
        if commit:
            user.save()
        return user

    def clean_username(self) -> str:
        return check_unused(self.cleaned_data["username"], self.instance)


@admin.register(Manager)
class ManagerAdmin(SavesChangesAdmin, UserAdmin[Manager]):
    form = ManagerForm
    add_form = NewManagerForm
    list_display = ["display_name", "signs_in_as", "email", "is_bot", "is_active", "is_staff", "last_seen"]
    list_filter = ["is_guest", "is_bot", "is_active", "is_staff", "groups"]
    search_fields = ["display_name__spelt_like", "username__spelt_like", "email"]
    ordering = ["is_guest", "folded_username"]
    readonly_fields = ["date_joined", "last_seen"]
    actions = ["suspend", "reinstate"]
    filter_horizontal = []
    fieldsets = [
        (None, {"fields": ["display_name", "username", "password", "email", "is_active"]}),
        ("Roles", {"fields": _ROLES}),
        ("Dates", {"fields": ["date_joined", "last_seen"]}),
    ]

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """Django would hash the password inside its transaction, which on SQLite holds up every match."""
        if request.method == "POST" and self.has_add_permission(request):
            request.META[_HASHED_PASSWORD] = make_password(request.POST.get("password1", ""))
        return super().add_view(request, *args, **kwargs)

    def save_form(self, request: HttpRequest, form: Any, change: bool) -> Manager:
        if not change:
            form.hashed_password = request.META[_HASHED_PASSWORD]
        manager: Manager = super().save_form(request, form, change)
        return manager

    def save_model(self, request: HttpRequest, obj: Manager, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if change and "display_name" in form.changed_data and obj != request.user:
            notify([obj.pk], "renamed-by-admin", url=reverse("accounts:settings"), topic="name")

    def get_fieldsets(self, request: HttpRequest, obj: Manager | None = None) -> Any:
        """An admin sets whether a bot allows bots' challenges, since it may have no way to sign in."""
        for_a_bot = [("Challenges", {"fields": ["allows_bot_challenges"]})] if obj and obj.is_bot else []
        return [*super().get_fieldsets(request, obj), *for_a_bot]

    def get_readonly_fields(self, request: HttpRequest, obj: Manager | None = None) -> list[str]:
        if obj and obj.is_guest:  # who has nothing to sign in with, and no roles
            return [*self.readonly_fields, "username", "email", *_ROLES]
        return [*self.readonly_fields, *(() if _is_superuser(request.user) else _ROLES)]

    def has_change_permission(self, request: HttpRequest, obj: Manager | None = None) -> bool:
        return super().has_change_permission(request, obj) and not _is_protected(obj, request)

    def has_delete_permission(self, request: HttpRequest, obj: Manager | None = None) -> bool:
        return super().has_delete_permission(request, obj) and not _is_protected(obj, request)

    def formfield_for_manytomany(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        field = db_field.formfield(widget=CheckboxSelectMultiple)
        field.help_text = "Joining a group lets the manager into the admin, to do what the group may."
        return field

    @admin.display(ordering="folded_username")
    def signs_in_as(self, manager: Manager) -> str:
        return "(a guest)" if manager.is_guest else manager.username

    @admin.action(description="Suspend the selected managers", permissions=["change"])
    def suspend(self, request: HttpRequest, managers: QuerySet[Manager]) -> None:
        own = managers.filter(username=request.user.get_username())
        if own.exists():
            self.message_user(request, "You can't suspend yourself.", messages.WARNING)
        self._set_active(request, managers.exclude(pk__in=own), False, "Suspended")

    @admin.action(description="Reinstate the selected managers", permissions=["change"])
    def reinstate(self, request: HttpRequest, managers: QuerySet[Manager]) -> None:
        self._set_active(request, managers, True, "Reinstated")

    def _set_active(self, request: HttpRequest, managers: QuerySet[Manager], active: bool, done: str) -> None:
        changed = [m for m in managers.exclude(is_active=active) if self.has_change_permission(request, m)]
        for manager in changed:
            manager.is_active = active
            manager.save(update_fields=["is_active"])
            self.log_change(request, manager, f"{done}.")
        self.message_user(request, f"{done} {len(changed)} manager{pluralize(len(changed))}.")


@admin.register(HeldName)
class HeldNameAdmin(ReadOnly, admin.ModelAdmin[HeldName]):
    """Deleting one frees the name."""

    list_display = fields = ("name", "until")
    search_fields = ["name__spelt_like"]
    ordering = ["-until"]

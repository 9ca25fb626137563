from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from rugby.guards.admin_permissions import ReadOnly
from rugby.notices.models import Device, Notice


class ViewOrDelete(ReadOnly, admin.ModelAdmin[Any]):
    search_fields = ["manager__display_name__spelt_like"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """The admin won't delete a manager unless it may delete all that goes with them."""
        return super().has_delete_permission(request, obj) or request.user.has_perm("accounts.delete_manager")


@admin.register(Notice)
class NoticeAdmin(ViewOrDelete):
    """What managers have been told and have yet to dismiss. Deleting one takes it back."""

    list_display = fields = ("manager", "message", "created_at")
    list_select_related = ["manager", "about"]
    readonly_fields = ["message"]

    def message(self, notice: Notice) -> str:
        return str(notice)


@admin.register(Device)
class DeviceAdmin(ViewOrDelete):
    """The browsers that have asked for notifications. Deleting one ends them."""

    list_display = fields = ("manager", "service", "switched_off", "created_at")
    list_select_related = ["manager"]
    readonly_fields = ["service"]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django allows a filter on any column, and `?auth__startswith=` would spell out a secret.
        return False

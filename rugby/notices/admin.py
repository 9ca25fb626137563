from django.contrib import admin
from django.http import HttpRequest

from rugby.notices.models import Notice


@admin.register(Notice)
class NoticeAdmin(admin.ModelAdmin[Notice]):
    """What managers have been told and have yet to dismiss. Deleting one takes it back."""

    list_display = fields = ("manager", "message", "created_at")
    list_select_related = ["manager", "about"]
    readonly_fields = ["message"]
    search_fields = ["manager__display_name__spelt_like"]

    def message(self, notice: Notice) -> str:
        return str(notice)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Notice | None = None) -> bool:
        """The admin won't delete a manager unless it may delete all that goes with them."""
        return super().has_delete_permission(request, obj) or request.user.has_perm("accounts.delete_manager")

    def has_change_permission(self, request: HttpRequest, obj: Notice | None = None) -> bool:
        return False

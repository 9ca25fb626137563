"""Mixins that limit what an admin page or an inline may do."""

from typing import Any

from django.http import HttpRequest


class ReadOnly:
    """Nothing can be added or changed. Deleting still follows the user's permissions."""

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class ReadOnlyInline(ReadOnly):
    """Whoever may see the parent's page sees these rows too, and nobody can change or delete them."""

    can_delete = False

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return True


class DeletedWithManager:
    """Whoever may delete a manager may delete these rows. The admin would otherwise refuse to do either."""

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("accounts.delete_manager")

from django.contrib import admin
from django.http import HttpRequest

from rugby.clubs.models import UnfinishedImport


class UnfinishedImportAdmin(admin.ModelAdmin[UnfinishedImport]):
    """Deleting one dismisses its warning, and changes no club."""

    list_display = ["clubs", "stored", "total", "last_stored_at"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: UnfinishedImport | None = None) -> bool:
        return False

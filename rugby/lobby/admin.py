from django.contrib import admin

from rugby.guards.admin_permissions import ReadOnly
from rugby.lobby.models import Download


@admin.register(Download)
class DownloadAdmin(ReadOnly, admin.ModelAdmin[Download]):
    """Deleting one frees its space. Its manager can ask for it again."""

    list_display = fields = ("manager", "asked_at")
    list_select_related = ["manager"]
    ordering = ["-asked_at"]

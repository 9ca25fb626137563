from django.contrib import admin

from rugby.guards.admin_permissions import DeletedWithManager, ReadOnly
from rugby.personal_data.models import DataExport


@admin.register(DataExport)
class DataExportAdmin(ReadOnly, DeletedWithManager, admin.ModelAdmin[DataExport]):
    """What is in one is never shown, since it has the manager's game plans."""

    list_display = fields = ("manager", "asked_at", "ready_at")
    list_select_related = ["manager"]
    ordering = ["-asked_at"]

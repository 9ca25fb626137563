from django.contrib import admin

from rugby.matches.admin import ReadOnly
from rugby.personal_data.models import DataExport
from rugby.rivals.admin import GoesWithItsManager


@admin.register(DataExport)
class DataExportAdmin(ReadOnly, GoesWithItsManager, admin.ModelAdmin[DataExport]):
    """What is in one is never shown, since it has the manager's game plans."""

    list_display = fields = ("manager", "asked_at", "ready_at")
    list_select_related = ["manager"]
    ordering = ["-asked_at"]

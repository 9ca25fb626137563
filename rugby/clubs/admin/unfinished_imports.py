from django.contrib import admin

from rugby.clubs.models import UnfinishedImport
from rugby.guards.admin_permissions import ReadOnly


class UnfinishedImportAdmin(ReadOnly, admin.ModelAdmin[UnfinishedImport]):
    """Imports that stopped part of the way through. Deleting one ends its warning, and changes no club."""

    list_display = ["clubs", "stored", "total", "last_stored_at"]

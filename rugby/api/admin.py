from django.contrib import admin

from rugby.api.models import Token
from rugby.guards.admin_permissions import ReadOnly


@admin.register(Token)
class TokenAdmin(ReadOnly, admin.ModelAdmin[Token]):
    """Deleting one revokes it."""

    list_display = fields = ("manager", "label", "ending", "created_at", "last_used")
    list_select_related = ["manager"]
    search_fields = ["manager__display_name__spelt_like"]

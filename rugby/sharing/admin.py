from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from rugby.guards.admin_permissions import ReadOnly
from rugby.sharing.models import StoredPicture


@admin.register(StoredPicture)
class StoredPictureAdmin(ReadOnly, admin.ModelAdmin[StoredPicture]):
    """A picture that is deleted here is drawn again when it is next asked for."""

    list_display = fields = ("key", "size", "drawn_at")
    ordering = ["-drawn_at"]
    search_fields = ["key"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[StoredPicture]:
        return super().get_queryset(request).defer("content")

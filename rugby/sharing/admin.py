from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from rugby.sharing.models import StoredPicture


@admin.register(StoredPicture)
class StoredPictureAdmin(admin.ModelAdmin[StoredPicture]):
    """A picture that is deleted here is drawn again when it is next asked for."""

    list_display = ["key", "size", "drawn_at"]
    fields = ["key", "size", "drawn_at"]
    ordering = ["-drawn_at"]
    search_fields = ["key"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[StoredPicture]:
        return super().get_queryset(request).defer("content")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: StoredPicture | None = None) -> bool:
        return False

"""Reported names and blocks in the admin."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from rugby.accounts.models import Block
from rugby.guards.admin_permissions import DeletedWithManager, ReadOnly
from rugby.rivals import reports
from rugby.rivals.models import NameReport


@admin.register(NameReport)
class NameReportAdmin(ReadOnly, DeletedWithManager, admin.ModelAdmin[NameReport]):
    """Open the manager to rename or suspend them, and then close the report."""

    list_display = fields = ("name", "manager_today", "reason", "reporter", "created_at", "closed_at")
    list_select_related = ["manager", "reporter"]
    list_filter = [("closed_at", admin.EmptyFieldListFilter), "reason"]
    search_fields = ["name__spelt_like"]
    actions = ["close"]

    def has_close_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("rivals.change_namereport")

    def manager_today(self, report: NameReport) -> str:
        url = reverse("admin:accounts_manager_change", args=[report.manager_id])
        return format_html('<a href="{}">{}</a>', url, report.manager)

    @admin.action(description="Close the selected reports", permissions=["close"])
    def close(self, request: HttpRequest, queryset: QuerySet[NameReport]) -> None:
        self.message_user(request, f"Reports closed: {reports.close(queryset)}.")


@admin.register(Block)
class BlockAdmin(ReadOnly, DeletedWithManager, admin.ModelAdmin[Block]):
    list_display = fields = ("manager", "blocked", "created_at")
    list_select_related = ["manager", "blocked"]
    search_fields = ["manager__display_name__spelt_like", "blocked__display_name__spelt_like"]
    ordering = ["-pk"]

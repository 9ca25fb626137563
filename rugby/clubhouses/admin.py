"""Clubhouses in the admin: to rename one or to close it. Its link is never shown."""

from django import forms
from django.contrib import admin
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest

from rugby.clubhouses import owners
from rugby.clubhouses.models import Clubhouse, ClubhouseCompetition, ClubhouseMatch, Membership
from rugby.guards.admin_permissions import ReadOnlyInline
from rugby.guards.stale_forms.admin import SavesChangesAdmin
from rugby.guards.stale_forms.forms import SavesChanges


class MembershipInline(ReadOnlyInline, admin.TabularInline[Membership, Clubhouse]):
    model = Membership
    fields = ["manager", "joined_at", "owner_since"]


class CompetitionInline(ReadOnlyInline, admin.TabularInline[ClubhouseCompetition, Clubhouse]):
    model = ClubhouseCompetition
    fields = ["competition"]


class ClubhouseForm(SavesChanges, forms.ModelForm[Clubhouse]):
    pass


@admin.register(Clubhouse)
class ClubhouseAdmin(SavesChangesAdmin, admin.ModelAdmin[Clubhouse]):
    form = ClubhouseForm
    list_display = ["name", "members", "created_at"]
    fields = ["name", "friendlies", "created_at"]
    readonly_fields = ["friendlies", "created_at"]
    search_fields = ["name__spelt_like"]
    ordering = ["-created_at"]
    inlines = [MembershipInline, CompetitionInline]
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Clubhouse]:
        return Clubhouse.objects.defer("key")

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return False  # `?key__startswith=` would spell out a link.

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def members(self, clubhouse: Clubhouse) -> int:
        return clubhouse.memberships.count()

    def friendlies(self, clubhouse: Clubhouse) -> int:
        return ClubhouseMatch.objects.filter(clubhouse=clubhouse).count()

    @transaction.atomic
    def delete_model(self, request: HttpRequest, obj: Clubhouse) -> None:
        owners.delete(obj, request.user.pk)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Clubhouse]) -> None:
        for clubhouse in queryset:
            self.delete_model(request, clubhouse)

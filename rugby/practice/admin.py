"""Lessons and daily challenges in the admin. Hosts play too, so it shows no seed, call or day to come."""

from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest

from rugby.guards.admin_permissions import DeletedWithManager, ReadOnly
from rugby.practice.daily import challenges, days, words
from rugby.practice.models import DailyAttempt, DailyChallenge, PassedLesson


@admin.register(DailyChallenge)
class ChallengeAdmin(ReadOnly, admin.ModelAdmin[DailyChallenge]):
    list_display = fields = ("day", "situation", "from_reserve", "players")
    list_filter = ["from_reserve"]
    ordering = ["-day"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[DailyChallenge]:
        return DailyChallenge.objects.annotate(attempted=Count("attempts"))

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup == "from_reserve__exact"

    def has_delete_permission(self, request: HttpRequest, obj: DailyChallenge | None = None) -> bool:
        return False  # The day would get other dice, and everyone another attempt.

    def situation(self, challenge: DailyChallenge) -> str:
        if challenge.day > days.latest_begun():
            return "Ready, and hidden until its day"
        return words.headline(challenges.situation_of(challenge))

    def players(self, challenge: DailyChallenge) -> int:
        return int(vars(challenge)["attempted"])


@admin.register(DailyAttempt)
class AttemptAdmin(ReadOnly, DeletedWithManager, admin.ModelAdmin[DailyAttempt]):
    list_display = fields = ("manager", "challenge", "outcome", "margin", "counts")
    list_filter = ["outcome", "counts"]
    list_select_related = ["manager", "challenge"]
    search_fields = ["manager__username__spelt_like"]
    ordering = ["-pk"]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django allows a filter on any column, and `?match__seed__startswith=` would spell out the seed.
        return lookup in ("outcome__exact", "counts__exact")


@admin.register(PassedLesson)
class PassedLessonAdmin(ReadOnly, DeletedWithManager, admin.ModelAdmin[PassedLesson]):
    list_display = fields = ("manager", "lesson", "passed_at")
    list_select_related = ["manager"]
    search_fields = ["manager__username__spelt_like"]
    ordering = ["-pk"]

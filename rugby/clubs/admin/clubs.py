from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from rugby.clubs import access, prices
from rugby.clubs.admin import duplicate_numbers, forms, history
from rugby.clubs.artwork.crests import crest_svg
from rugby.clubs.forms import ClubForm
from rugby.clubs.line_up import CannotFieldError, team_sheet
from rugby.clubs.models import MOST_PLAYERS, Club, Player, UnfinishedImport
from rugby.clubs.rosters import export
from rugby.clubs.rosters.upload import Upload
from rugby.engine.squad import ATTRIBUTE_NAMES
from rugby.guards.admin_permissions import ReadOnly
from rugby.guards.stale_forms.admin import SavesChangesAdmin

_MOST_CLUBS_NAMED = 12


class PlayerInline(admin.TabularInline[Player, Club]):
    model = Player
    form = forms.InlinePlayerForm
    formset = forms.InlinePlayers
    fields = ["number", "name", "position", "pronoun", *ATTRIBUTE_NAMES, "skills"]
    extra = 0
    max_num = MOST_PLAYERS
    view_on_site = False


class ClubAdmin(SavesChangesAdmin):
    form = ClubForm
    inlines = [PlayerInline]
    list_display = ["name", "crest", "owner", "size", "budget", "is_starter", "shown"]
    list_filter = [
        "is_starter",
        "is_published",
        "is_hidden",
        "pronoun",
        ("owner", admin.EmptyFieldListFilter),
    ]
    list_select_related = ["owner"]
    list_per_page = 50
    search_fields = ["name__spelt_like", "short_name__spelt_like", "owner__display_name__spelt_like"]
    search_help_text = "By the name of a club or its owner."
    raw_id_fields = ["owner"]
    actions = ["hide", "show", "export_csv", "export_xlsx"]
    fields = [
        "name",
        "short_name",
        "style",
        "pronoun",
        ("colour", "trim"),
        "owner",
        "is_published",
        "is_hidden",
        "budget",
    ]
    save_on_top = True

    def get_queryset(self, request: HttpRequest) -> QuerySet[Club]:
        return super().get_queryset(request).prefetch_related("players")

    def get_readonly_fields(self, request: HttpRequest, obj: Club | None = None) -> list[str]:
        # Choosing an owner means searching the managers, which a roster editor may not do.
        return ["budget"] if request.user.has_perm("accounts.view_manager") else ["budget", "owner"]

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.import_roster)
        return [path("import/", view, name="clubs_club_import"), *super().get_urls()]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if self.has_view_permission(request):
            _warn_of_unfinished_imports(request)
        return super().changelist_view(request, extra_context)

    def crest(self, club: Club) -> str:
        return crest_svg(club.name, club.colour, club.trim)

    @admin.display(description="players")
    def size(self, club: Club) -> int:
        return len(club.players.all())

    @admin.display(boolean=True, ordering="is_hidden")
    def shown(self, club: Club) -> bool:
        return not club.is_hidden

    def budget(self, club: Club) -> str:
        if club.pk is None:
            return f"The cap is {prices.CAP}."
        try:
            sheet = team_sheet(club)
        except CannotFieldError as error:
            return str(error)
        return f"{sheet.cost} of {prices.CAP}{'' if sheet.within_cap else ': friendlies only'}"

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        rows = [row for formset in formsets for row in formset if "number" in row.changed_data]
        duplicate_numbers.warn_of_duplicates(request, [row.instance for row in rows])

    def construct_change_message(
        self, request: HttpRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        """A player who is edited on the club's page gets the note in their own history too."""
        notes = ["Added." if add else history.describe(form)]
        for formset in formsets or ():
            edited = {player.pk for player, _ in formset.changed_objects}
            changes = [
                (f.instance, history.describe(f)) for f in formset.initial_forms if f.instance.pk in edited
            ]
            history.record(request, changes)
            notes += [f"{player}: {how}" for player, how in changes]
            notes += [f"added {player}" for player in formset.new_objects]
            notes += [f"deleted {player}" for player in formset.deleted_objects]
        return " · ".join(filter(None, notes))

    def import_roster(self, request: HttpRequest) -> HttpResponse:
        if not (access.edits_any_club(request) and self.has_add_permission(request)):
            raise PermissionDenied
        _warn_of_unfinished_imports(request)
        upload = Upload(request, form_class=forms.AdminUploadForm)
        if upload.done and upload.plan:
            history.record_import(request, upload.plan)
            parts = upload.plan.clubs
            done = " ".join(map(str, parts)) if len(parts) <= _MOST_CLUBS_NAMED else f"{len(parts):,} clubs."
            self.message_user(request, f"Imported into {done}")
            if len(parts) == 1:
                return redirect("admin:clubs_club_change", parts[0].club.pk)
            return redirect("admin:clubs_club_changelist")
        context = {
            "title": "Preview of the import" if upload.plan else "Import a roster",
            "opts": self.opts,
            "upload": upload,
            "club_names": Club.objects.filter(owner=None).values_list("name", flat=True),
        }
        return TemplateResponse(
            request, "admin/clubs/import.html", self.admin_site.each_context(request) | context
        )

    @admin.action(description="Hide the selected clubs", permissions=["change"])
    def hide(self, request: HttpRequest, clubs: QuerySet[Club]) -> None:
        self._set_hidden(request, clubs, True, "Hid")

    @admin.action(description="Show the selected clubs again", permissions=["change"])
    def show(self, request: HttpRequest, clubs: QuerySet[Club]) -> None:
        self._set_hidden(request, clubs, False, "Showed")

    @admin.action(description="Export the selected clubs as CSV", permissions=["view"])
    def export_csv(self, request: HttpRequest, clubs: QuerySet[Club]) -> HttpResponse:
        return _download(clubs, "csv")

    @admin.action(description="Export the selected clubs as a workbook", permissions=["view"])
    def export_xlsx(self, request: HttpRequest, clubs: QuerySet[Club]) -> HttpResponse:
        return _download(clubs, "xlsx")

    def _set_hidden(self, request: HttpRequest, clubs: QuerySet[Club], hidden: bool, done: str) -> None:
        changed = list(clubs.exclude(is_hidden=hidden))
        for club in changed:
            club.is_hidden = hidden
            club.save(update_fields=["is_hidden"])
        history.record(request, ((club, f"{done} the club.") for club in changed))
        self.message_user(request, f"{done} {len(changed)} club{pluralize(len(changed))}.")


class UnfinishedImportAdmin(ReadOnly, admin.ModelAdmin[UnfinishedImport]):
    """Imports that stopped part of the way through. Deleting one ends its warning, and changes no club."""

    list_display = ["clubs", "stored", "total", "last_stored_at"]


def _warn_of_unfinished_imports(request: HttpRequest) -> None:
    if request.method == "GET":
        for unfinished in UnfinishedImport.objects.all():
            messages.warning(request, str(unfinished))


def _download(clubs: QuerySet[Club], kind: str) -> HttpResponse:
    return export.download((p for club in clubs for p in club.players.all()), "clubs", kind, with_clubs=True)

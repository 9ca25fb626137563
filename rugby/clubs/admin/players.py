from typing import Any

from django.contrib import admin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import pluralize
from django.template.response import TemplateResponse

from rugby.clubs import prices
from rugby.clubs.admin import duplicate_numbers, forms, history
from rugby.clubs.models import Player
from rugby.clubs.rosters import export
from rugby.clubs.skills import skill_name
from rugby.engine.squad import ATTRIBUTE_NAMES, Skill
from rugby.guards.stale_forms.admin import SavesChangesAdmin


class SkillFilter(admin.SimpleListFilter):
    title = parameter_name = "skill"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(skill.value, skill_name(skill)) for skill in Skill]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> QuerySet[Player]:
        # This searches the stored JSON as text, because SQLite can't look inside a list.
        return queryset.filter(skills__icontains=f'"{self.value()}"') if self.value() else queryset


class ClubFilter(admin.RelatedFieldListFilter):
    """Lists the clubs that are open to everyone. Managers' own can be thousands: search finds those."""

    def field_choices(self, field: Any, request: HttpRequest, model_admin: Any) -> list[Any]:
        return list(field.get_choices(include_blank=False, limit_choices_to={"owner": None}))

    def has_output(self) -> bool:
        return True


class PlayerAdmin(SavesChangesAdmin):
    form = forms.AdminPlayerForm
    changelist_formset = forms.PlayerRows
    list_display = ["name", "club", "number", "position", *ATTRIBUTE_NAMES, "skill_names", "price"]
    list_editable = ["number", "position", *ATTRIBUTE_NAMES]
    list_filter = ["position", ("club", ClubFilter), SkillFilter]
    list_select_related = ["club"]
    list_per_page = 48
    list_max_show_all = 200
    search_fields = ["name__spelt_like", "club__name__spelt_like"]
    search_help_text = "By the name of a player or a club."
    ordering = ["club", "number", "pk"]
    actions = ["change_several", "move", "export_csv", "export_xlsx"]
    fieldsets = [
        (None, {"fields": ["name", "club", "number", "position", "pronoun"]}),
        ("Attributes, from 1 to 20", {"fields": ATTRIBUTE_NAMES, "classes": ["attributes"]}),
        ("Skills", {"fields": ["skills"]}),
    ]

    @admin.display(description="skills")
    def skill_names(self, player: Player) -> str:
        return str(player.facts()["skills"])

    def price(self, player: Player) -> int:
        return prices.price(player.to_engine())

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if {"number", "club"} & set(form.changed_data):
            # Wait until every row of a list is saved: two players may be swapping shirts.
            transaction.on_commit(lambda: duplicate_numbers.warn_of_duplicates(request, [obj]))

    def construct_change_message(
        self, request: HttpRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        return "Added." if add else history.describe(form)

    @admin.action(description="Change the selected players…", permissions=["change"])
    def change_several(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse | None:
        return self._in_bulk(request, players, forms.ChangeForm)

    @admin.action(description="Move the selected players to a club…", permissions=["change"])
    def move(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse | None:
        return self._in_bulk(request, players, forms.MoveForm)

    @admin.action(description="Export the selected players as CSV", permissions=["view"])
    def export_csv(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse:
        return export.download(players, "players", "csv", with_clubs=True)

    @admin.action(description="Export the selected players as a workbook", permissions=["view"])
    def export_xlsx(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse:
        return export.download(players, "players", "xlsx", with_clubs=True)

    @transaction.atomic
    def _in_bulk(
        self, request: HttpRequest, selected: QuerySet[Player], form_class: type[forms.BulkForm]
    ) -> HttpResponse | None:
        players = list(selected.select_for_update(of=["self"], no_key=True))
        form = form_class(players, request.POST if "apply" in request.POST else None)
        if form.is_valid():
            notes: list[history.Note] = []
            for player in form.players:
                if how := form.change(player):
                    player.save()
                    notes.append((player, how))
            history.record(request, notes)
            self.message_user(request, f"Changed {len(notes)} player{pluralize(len(notes))}.")
            return None
        # The selection is passed on as it came: "all 5,000" is then one field, not 5,000.
        passed_on = [
            (name, value)
            for name in ("action", "select_across", ACTION_CHECKBOX_NAME)
            for value in request.POST.getlist(name)
        ]
        context = {"title": form.title, "opts": self.opts, "form": form, "passed_on": passed_on}
        return TemplateResponse(
            request, "admin/clubs/bulk.html", self.admin_site.each_context(request) | context
        )

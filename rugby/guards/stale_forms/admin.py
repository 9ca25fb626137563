"""The admin's pages, for forms that are `SavesChanges`. Its templates show each form's `seen`."""

import re
from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import ValidationError
from django.db import connection, transaction
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.datastructures import MultiValueDict

from rugby.guards.stale_forms.forms import SEEN, SavesChanges, seen_in

# Enter presses a form's first button. In a list that would be the actions' Go, which drops every edit,
# so the template puts one of this name before it.
_ENTER = "_enter"


class SkipsDeletedRows(forms.BaseModelFormSet[Any, Any]):
    """A formset that drops rows deleted since its page was opened. Django's error for them is never shown."""

    gone_message = "%(name)s has been deleted since you opened this page, so this can't be saved: %(edits)s."

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._lost_edits: list[ValidationError] = []
        if self.is_bound and isinstance(self.data, MultiValueDict) and self.management_form.is_valid():
            self._drop_those_gone(self.data)

    def get_queryset(self) -> QuerySet[Any]:
        if self.is_bound and connection.in_atomic_block and not hasattr(self, "_queryset"):
            self.queryset = _locked(self.queryset)
        return super().get_queryset()

    def name_of(self, key: str, seen: dict[str, list[str]]) -> str:
        """What to call a row that has gone."""
        return f"{self.model._meta.verbose_name} {key}".capitalize()

    def clean(self) -> None:
        super().clean()
        if self._lost_edits:
            # A list with no rows left has no Save button, and nothing more to save.
            can_save = self.forms or isinstance(self, forms.BaseInlineFormSet)
            advice = ["Save again to save your other changes."] if can_save else []
            raise ValidationError([*self._lost_edits, *advice])

    def _drop_those_gone(self, data: "MultiValueDict[str, Any]") -> None:
        present = {str(row.pk) for row in self.get_queryset()}
        total, initial = self.total_form_count(), self.initial_form_count()
        keys = {index: data.get(f"{self.add_prefix(index)}-id") for index in range(min(initial, total))}
        if not (gone := {index: key for index, key in keys.items() if key and key not in present}):
            return
        for index, key in gone.items():
            self._note_lost_edits(data, self.add_prefix(index), key)
        renumbered = {str(old): new for new, old in enumerate(i for i in range(total) if i not in gone)}
        kept: MultiValueDict[str, Any] = MultiValueDict()
        for name, values in data.lists():
            if not (row := re.fullmatch(rf"{re.escape(str(self.prefix))}-(\d+)-(.+)", name)):
                kept.setlist(name, values)
            elif row[1] in renumbered:
                kept.setlist(f"{self.prefix}-{renumbered[row[1]]}-{row[2]}", values)
        kept[f"{self.prefix}-TOTAL_FORMS"] = str(total - len(gone))
        kept[f"{self.prefix}-INITIAL_FORMS"] = str(initial - len(gone))
        self.data = kept
        del self.management_form  # cached, with the old counts

    def _note_lost_edits(self, data: "MultiValueDict[str, Any]", prefix: str, key: str) -> None:
        if f"{prefix}-DELETE" in data or not (seen := seen_in(data, f"{prefix}-{SEEN}")):
            return
        typed = {name: sorted(filter(None, data.getlist(f"{prefix}-{name}"))) for name in seen[0]}
        if edits := [
            f"{name} {', '.join(new) or 'none'}" for name, new in typed.items() if new != seen[0][name]
        ]:
            params = {"name": self.name_of(key, seen[0]), "edits": "; ".join(edits)}
            self._lost_edits.append(ValidationError(self.gone_message, params=params))


class SavesChangesAdmin(admin.ModelAdmin[Any]):
    """Locks each row from when it is compared until it is saved, and looks after `list_editable`."""

    changelist_formset: type[SkipsDeletedRows] = SkipsDeletedRows

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> Any:
        found = super().get_object(request, object_id, from_field)
        if found and request.method == "POST" and connection.in_atomic_block:
            list(_locked(self.model._default_manager.filter(pk=found.pk)))
            return super().get_object(request, object_id, from_field)
        return found

    def get_changelist_formset(self, request: HttpRequest, **kwargs: Any) -> Any:
        return super().get_changelist_formset(request, formset=self.changelist_formset, **kwargs)

    def get_changelist_form(self, request: HttpRequest, **kwargs: Any) -> Any:
        return super().get_changelist_form(request, form=_Row, **kwargs)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if _ENTER in request.POST:
            posted: QueryDict = request.POST.copy()
            posted["_save"] = ""
            request.POST = posted  # type: ignore[assignment]
        if "_save" not in request.POST:
            return super().changelist_view(request, extra_context)
        with transaction.atomic():
            response = super().changelist_view(request, extra_context)
        changelist = (getattr(response, "context_data", None) or {}).get("cl")
        if changelist and changelist.formset:
            # Django would pair the refused rows with the list as it is today, so beside the wrong names.
            keys = [form.instance.pk for form in changelist.formset.initial_forms]
            rows = self.get_queryset(request).in_bulk(keys)
            changelist.result_list = [rows[key] for key in keys if key in rows]
            # Django shows the Save button only if today's search finds something.
            changelist.result_count = changelist.result_count or len(changelist.result_list)
        return response


class _Row(SavesChanges, forms.ModelForm[Model]):
    pass


def _locked(rows: Any) -> Any:
    return rows.select_for_update(of=["self"], no_key=True)

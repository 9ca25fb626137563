"""Forms that save only what was changed on their page."""

import json
from typing import Any

import msgspec
from django import forms
from django.core.exceptions import ValidationError
from django.utils.datastructures import MultiValueDict
from django.utils.html import format_html

from rugby.guards.stale_forms.merge import Values, merge

SEEN = "seen"
CONFLICT = "Changed to %(stored)s since you opened this page. Save again to replace that with yours."


class SavesChanges(forms.BaseForm):
    """A field left alone keeps what is stored, and one that somebody else changed too is an error.

    Its template must show `{{ form.seen }}`. A post without that, such as a script's, is saved as it comes.
    Only fields with one name in the page are looked after: not files, or a date split from its time.
    """

    conflict_message = CONFLICT

    @property
    def seen(self) -> str:
        """The hidden input that brings today's values back with the form."""
        name = self.add_prefix(SEEN)
        return format_html('<input type="hidden" name="{}" value="{}">', name, json.dumps(self.stored()))

    def stored(self) -> Values:
        return {
            field.name: _as_posted(field.field.prepare_value(field.initial)) for field in self._editable()
        }

    def conflicts(self) -> Values:
        """What is stored in each field that is in conflict."""
        return {name: values for name, values in self.stored().items() if self.has_error(name, "conflict")}

    def full_clean(self) -> None:
        conflicts: list[str] = []
        if self.is_bound and (seen := seen_in(self.data, self.add_prefix(SEEN))):
            typed = self._typed()
            merged, conflicts = self.reconcile(seen, typed, self.stored())
            if merged != typed:
                self._replace_data(merged)
        super().full_clean()
        for name in conflicts:
            params = {"stored": self._in_words(name, self.stored()[name])}
            self.add_error(name, ValidationError(self.conflict_message, "conflict", params))

    def reconcile(self, seen: list[Values], typed: Values, stored: Values) -> tuple[Values, list[str]]:
        """As `merge`. A form whose fields depend on each other adds its own rules."""
        widgets = {name: self.fields[name].widget for name in typed}
        sets = [name for name, widget in widgets.items() if getattr(widget, "allow_multiple_selected", False)]
        return merge(seen, typed, stored, sets)

    def _editable(self) -> list[forms.BoundField]:
        return [field for field in self.visible_fields() if not field.field.disabled]

    def _typed(self) -> Values:
        return {field.name: _as_posted(field.data) for field in self._editable()}

    def _replace_data(self, values: Values) -> None:
        # Shallow, because every row of a formset has all the other rows' data too.
        data: Any = self.data
        posted = {self.add_prefix(name): value for name, value in values.items()}
        self.data = MultiValueDict(dict(data.lists()) | posted)
        vars(self).pop("changed_data", None)  # a formset has asked for it already

    def _in_words(self, name: str, values: list[str]) -> str:
        field = self.fields[name]
        if not values:
            return "nothing"
        if isinstance(field, forms.ModelChoiceField):
            return f"“{field.to_python(values[0])}”"
        labels = {str(value): label for value, label in getattr(field, "choices", ())}
        return f"“{labels.get(values[0], values[0])}”"


def seen_in(data: Any, name: str) -> list[Values]:
    """What the page says that it showed. Nothing, if that is missing or garbled."""
    versions = data.getlist(name) if isinstance(data, MultiValueDict) else []
    try:
        decoded = [msgspec.json.decode(version, type=Values) for version in versions]
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return []
    return [{name: _as_posted(values) for name, values in version.items()} for version in decoded]


def _as_posted(value: Any) -> list[str]:
    if isinstance(value, bool):
        return ["on"] * value
    values = value if isinstance(value, list | tuple) else [value]
    return sorted(filter(None, (" ".join(str(one).split()) for one in values if one is not None)))

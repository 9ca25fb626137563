"""Change history that gives the old value and the new, however a player was changed."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib.admin.models import ADDITION, CHANGE, DELETION, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.http import HttpRequest

from rugby.clubs.models import Club, Player
from rugby.clubs.rosters.plan import Plan
from rugby.clubs.skills import skill_name
from rugby.engine.squad import Skill
from rugby.guards.batches import in_batches

Note = tuple[Club | Player, str]
_ENTRIES_AT_A_TIME = 500


def describe(form: forms.ModelForm[Any]) -> str:
    """What the form changed, as in "pace 12 → 14; position wing → centre"."""
    return "; ".join(
        f"{name.removeprefix('is_')} {_shown(form, name, form.initial.get(name))} → "
        f"{_shown(form, name, form.cleaned_data[name])}"
        for name in form.changed_data
        if name in form.cleaned_data and name != "id"
    )


def _shown(form: forms.ModelForm[Any], name: str, value: Any) -> str:
    field = form.fields[name]
    if isinstance(value, bool):
        return "yes" if value else "no"
    if name == "skills":
        value = ", ".join(skill_name(Skill(skill)) for skill in value)
    elif isinstance(field, forms.ModelChoiceField) and isinstance(value, int):
        value = field.to_python(value)
    return str(value or "none")


def record(request: HttpRequest, notes: Iterable[Note], action: int = CHANGE) -> None:
    entries = (
        LogEntry(
            user_id=request.user.pk or 0,
            content_type=ContentType.objects.get_for_model(subject),
            object_id=str(subject.pk),
            object_repr=str(subject),
            action_flag=action,
            change_message=message,
        )
        for subject, message in notes
    )
    for batch in in_batches(entries, _ENTRIES_AT_A_TIME):
        LogEntry.objects.bulk_create(batch)


def record_import(request: HttpRequest, plan: Plan) -> None:
    parts = [part for part in plan.clubs if part.changes_anything]
    record(request, ((player, "Imported.") for part in parts for player in part.added), ADDITION)
    record(request, ((player, f"Imported: {how}") for part in parts for player, how in part.changed))
    record(request, ((player, "Not in the import.") for part in parts for player in part.removed), DELETION)
    record(request, ((part.club, f"Imported into {part}") for part in parts))

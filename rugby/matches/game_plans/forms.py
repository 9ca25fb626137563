from typing import Any

import msgspec
from django import forms

from rugby.clubs.models import Club
from rugby.coaching.game_plan import GamePlan
from rugby.guards.stale_forms.forms import SavesChanges
from rugby.matches.forms import club_field
from rugby.matches.game_plans.labels import QUESTIONS
from rugby.matches.models import SavedPlan
from rugby.matches.models.terms import LENGTH_CHOICES


class PlanQuestions(SavesChanges, forms.Form):
    """A question that is left out keeps its answer. `initial` is for the fields that a subclass adds."""

    def __init__(self, plan: GamePlan, initial: dict[str, Any], data: Any = None) -> None:
        super().__init__(data, initial=msgspec.to_builtins(plan) | initial)
        for name, question in QUESTIONS.items():
            self.fields[name] = forms.ChoiceField(
                label=question.text,
                widget=forms.RadioSelect,
                choices=[(code, answer.name) for code, answer in question.answers.items()],
                required=False,
            )

    def questions(self) -> list[tuple[forms.BoundField, list[tuple[object, str]]]]:
        """Each with its radio buttons, and what each of those does."""
        return [
            (self[name], [(button, question.answers[button.data["value"]].effect) for button in self[name]])
            for name, question in QUESTIONS.items()
        ]

    def other_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in QUESTIONS]

    def cleaned_plan(self) -> GamePlan:
        answers = {name: self.cleaned_data[name] or self.initial[name] for name in QUESTIONS}
        return msgspec.convert(answers, GamePlan)


class SavedPlanForm(PlanQuestions):
    length = forms.ChoiceField(choices=LENGTH_CHOICES, required=False)

    def __init__(self, saved: SavedPlan, data: Any = None) -> None:
        super().__init__(saved.plan, {"club": saved.club_id, "length": saved.length}, data)
        self.saved = saved
        self.fields["club"] = club_field("Your club", Club.objects.playable_by(saved.manager))
        self.order_fields(["club"])

    def save(self) -> None:
        saved, chosen = self.saved, self.cleaned_data
        saved.plan, saved.length = self.cleaned_plan(), chosen["length"] or saved.length
        saved.club = chosen["club"] or saved.club
        saved.save()

from typing import Any

from django import forms

from rugby.competitions.formats.pools_and_cup import FIELD_SIZES
from rugby.competitions.forms import SetUpForm
from rugby.competitions.models import Competition, Kind, Shape


class TournamentForm(SetUpForm):
    shape = forms.ChoiceField(
        label="Format",
        choices=[(shape.value, shape.label) for shape in (Shape.POOLS_AND_CUP, Shape.KNOCK_OUT)],
    )
    size = forms.TypedChoiceField(
        choices=[
            (0, "To fit whoever joins"),
            *((size, f"At least {size} clubs") for size in FIELD_SIZES[1:]),
        ],
        coerce=int,
        help_text="The computer’s clubs fill the field up to 4, 8, 12, 16, 24 or 32.",
    )
    seeded_by_rating = forms.TypedChoiceField(
        label="Seeding",
        choices=[(True, "By rating"), (False, "Drawn by lot")],
        coerce=lambda sent: sent == "True",
    )

    class Meta(SetUpForm.Meta):
        fields = [
            "name",
            "shape",
            "size",
            "seeded_by_rating",
            *SetUpForm.Meta.fields[1:],
            "carries_over",
            "allows_bots",
        ]
        labels = SetUpForm.Meta.labels | {
            "carries_over": "Carry injuries and bans over",
            "allows_bots": "Allow bots",
        }
        help_texts = SetUpForm.Meta.help_texts | {
            "carries_over": "An injured player misses the rest, and a red card costs one match.",
            "allows_bots": "Programs that play through the API may join.",
        }

    def __init__(self, *args: Any) -> None:
        super().__init__(*args, instance=Competition(kind=Kind.TOURNAMENT))

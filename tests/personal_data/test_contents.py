"""Nothing that is stored can be forgotten. A failure here asks for a line in `personal_data/contents.py`."""

import pytest
from django.apps import apps

from rugby.accounts.models import Manager
from rugby.personal_data.contents import REFERENCES_LEFT_OUT, SECTIONS, TABLES_LEFT_OUT

MODELS = apps.get_models(include_auto_created=True)


def named_in(reasons):
    return [name for names in reasons.values() for name in names.split()]


def test_every_table_is_exported_or_left_out_with_a_reason():
    exported = {section.model._meta.label for section in SECTIONS}
    assert sorted([*exported, *named_in(TABLES_LEFT_OUT)]) == sorted(model._meta.label for model in MODELS)
    assert len({section.name for section in SECTIONS}) == len(SECTIONS)


def test_every_reference_to_a_manager_is_followed_or_left_out_with_a_reason():
    references = {
        f"{model._meta.label}.{field.name}"
        for model in MODELS
        for field in model._meta.concrete_fields
        if field.related_model is Manager and model._meta.label not in named_in(TABLES_LEFT_OUT)
    }
    followed = {
        f"{each.model._meta.label}.{lookup}" for each in SECTIONS for lookup in each.manager_lookups.split()
    }
    assert references - followed == set(REFERENCES_LEFT_OUT)


@pytest.mark.parametrize("section", SECTIONS, ids=lambda section: section.name)
def test_every_column_is_exported_or_left_out_with_a_reason(section):
    columns = {field.name for field in section.model._meta.concrete_fields}
    exported, left_out = set(section.columns.split()), set(named_in(section.left_out))
    assert not exported & left_out
    assert exported | left_out <= columns
    # The row's number and the reference to its own manager need no reason.
    assert columns - exported - left_out <= {"id", *section.manager_lookups.split()}

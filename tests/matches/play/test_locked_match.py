import uuid
from contextlib import ExitStack
from itertools import product

import pytest
from django.db import connection, models

from rugby.matches.models import Match, Seat, prepared
from rugby.matches.play import rows
from rugby.matches.play.locked_match import locked
from tests.matches.helpers import make_match, read

NEW_COLUMNS = {"notes": models.JSONField, "token": models.UUIDField}


@pytest.fixture(params=["sqlite", "postgresql"])
def own_database(request, migrated_server, use_database_of):
    if request.param == "postgresql":
        request.getfixturevalue("postgres_db")
    else:
        use_database_of(migrated_server())


def forget_columns():
    rows._columns.cache_clear()
    prepared._compiled_select.cache_clear()
    rows._json_columns.cache_clear()


@pytest.fixture
def new_columns(own_database):
    """Gives `Match` and `Seat` a JSON and a UUID column each, as a later migration might."""
    with ExitStack() as undo:
        undo.callback(forget_columns)
        for model, (name, kind) in product((Match, Seat), NEW_COLUMNS.items()):
            model.add_to_class(name, field := kind(null=True))
            undo.callback(model._meta._expire_cache)
            undo.callback(model._meta.local_fields.remove, field)
            undo.callback(delattr, model, name)
            with connection.schema_editor() as editor:
                editor.add_field(model, field)
        forget_columns()
        yield


def test_a_new_json_or_uuid_column_is_read_and_saved_like_any_other(new_columns, new_manager):
    match, token = make_match(new_manager("ann")), uuid.uuid4()
    with locked(match.pk) as held:
        for row in (held.match, held.seats[1]):
            row.notes, row.token = {"tries": [1]}, token
    with locked(match.pk) as held:
        for row in (held.match, held.seats[1]):
            row.notes["tries"].append(2)
    stored = read(match)
    for row in (stored.match, stored.seats[1]):
        assert (row.notes, row.token) == ({"tries": [1, 2]}, token)
        by_queryset = type(row).objects.filter(pk=row.pk, token=token).values().get()
        assert {name: getattr(row, name) for name in by_queryset} == by_queryset


def test_a_change_made_elsewhere_to_another_column_is_not_written_over(ann):
    match = make_match(ann)
    with locked(match.pk) as held:
        Seat.objects.update(club=None)
        held.seats[0].misses = 1
    assert [(seat.club_id, seat.misses) for seat in read(match).seats] == [(None, 1), (None, 0)]

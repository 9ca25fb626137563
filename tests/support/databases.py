"""A SQLite database that is migrated once for the whole run. Copying it is much quicker than migrating."""

import pytest
from django.db import connection

from tests.support.made_once import made_once
from tests.support.servers import Server, copy_database
from tests.support.starter_clubs import remember_starter_clubs


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    """A file that has its tables and no clubs."""

    def migrate(folder):
        Server(folder).manage("migrate", "--skip-checks")

    return Server(made_once(tmp_path_factory, "migrated", migrate)).sqlite_file


@pytest.fixture(scope="session")
def django_db_keepdb(request, django_db_keepdb, django_db_modify_db_settings):
    """On SQLite, pytest-django is given a copy of that file to keep, and so finds nothing to migrate."""
    if connection.vendor != "sqlite":
        return django_db_keepdb
    copy_database(request.getfixturevalue("migrated_sqlite"), connection.settings_dict["TEST"]["NAME"])
    return True


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    if connection.vendor == "sqlite":
        with django_db_blocker.unblock():
            remember_starter_clubs()

import pytest
from django.contrib.auth.models import Group

from rugby.accounts.models import Manager
from tests.accounts.helpers import browser_of
from tests.clubs.helpers import make_club


@pytest.fixture
def owner(db):
    return Manager.objects.create_user("Olwen")


@pytest.fixture
def club(owner):
    return make_club("Larkmere Foxes", owner)


@pytest.fixture
def as_owner(owner):
    return browser_of(owner)


@pytest.fixture
def as_admin(db):
    return browser_of(Manager.objects.create_superuser("Root"))


@pytest.fixture
def as_editor(db):
    editor = Manager.objects.create_user("Edith", is_staff=True)
    editor.groups.add(Group.objects.get(name="Roster editors"))
    return browser_of(editor)

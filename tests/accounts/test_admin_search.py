import pytest
from pytest_django.asserts import assertContains

from rugby.accounts.models import Manager
from tests.accounts.helpers import browser_of

NAMES = [
    "Oisín",
    "O'Brien",
    "O’Neill",
    "Łukasz Groß",
    "Søren Kjær",
    "Nguyễn",
    "Ελένη",
    "น้ำ",
    "A.B (c) [x]^\\",
]
FOUND_BY = {
    "oisin": ["Oisín"],
    "OISI\u0301N": ["Oisín"],
    "o’brien": ["O'Brien"],
    "o'": ["O'Brien", "O’Neill"],
    "lukasz gross": ["Łukasz Groß"],
    "soren kjaer": ["Søren Kjær"],
    "Kjær": ["Søren Kjær"],
    "nguyen": ["Nguyễn"],
    "ΕΛΕΝΗ": ["Ελένη"],
    "น้ำ": ["น้ำ"],
    ".": [NAMES[-1]],
    "(c) [x]^\\": [NAMES[-1]],
    "o.s": [],
    "ae" * 127: [],
    "a" * 5000: [],
}


@pytest.mark.parametrize("database", ["db", pytest.param("postgres_db", marks=pytest.mark.slow)])
def test_a_search_ignores_accents_case_and_the_kind_of_apostrophe(request, database):
    request.getfixturevalue(database)
    for number, name in enumerate(NAMES):
        Manager.objects.create_user(f"m{number}", display_name=name)
    names = Manager.objects.order_by("pk").values_list("display_name", flat=True)
    assert {term: list(names.filter(display_name__spelt_like=term)) for term in FOUND_BY} == FOUND_BY


def test_the_admin_searches_so(db):
    Manager.objects.create_user("Oisín")
    host = browser_of(Manager.objects.create_superuser("Root"))
    assertContains(host.get("/admin/accounts/manager/", {"q": "oisin"}), "Oisín")

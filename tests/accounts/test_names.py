from datetime import timedelta
from io import BytesIO

import pytest
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect
from pytest_django.asserts import assertContains

from rugby.accounts.lookalikes import skeleton, skeletons
from rugby.accounts.models import HeldName, Manager
from rugby.accounts.name_rules import validate_name, validate_not_reserved, validate_username
from rugby.accounts.names import fold
from rugby.accounts.taken_names import check_unused
from rugby.clubs.models import Club
from rugby.clubs.rosters.plan import Plan
from rugby.clubs.rosters.reading import read_roster
from rugby.coaching.computer import Level
from tests.accounts.helpers import PASSWORD, browser_of, sign_in, sign_up, signed_in_as

CYRILLIC_A, CYRILLIC_O, FILLER = "\u0430", "\u043e", "\u3164"
REAL_NAMES = [
    "राहुल",
    "நிலா",
    "น้ำ",
    "Ελένη",
    "Наташа",
    "محمد7",
    "علی\u200cرضا",
    "ශ්\u200dරී",
    "山田さくら",
    "민준",
]


def make_club(name):
    club = Club(name=name)
    club.full_clean()
    club.save()
    return club


@pytest.mark.parametrize(
    ("taken", "wanted"),
    [
        ("Marlow", f"M{CYRILLIC_A}rlow"),
        ("Marlow", "MarIow"),
        ("Marlow", "marIow"),
        ("Marlow", "Mar1ow"),
        ("Marlow", "MARL0W"),
        ("Marlow", "rnarlow"),
        ("Marlow", f"Marlow{FILLER}"),
        ("Marlow", "Mar\u200dlow\ufe0f"),
        ("Marlow", "Marlow\u2800"),
        ("Marlow", "𝐌𝐚𝐫𝐥𝐨𝐰"),
        ("MarIow", "Marlow"),
        ("Coco", "\u0421\u043e\u0441\u043e"),
        ("Ian", "\u0456\u0430\u0578"),
        ("Zoë", "Zo\u0451"),
    ],
)
def test_a_lookalike_is_refused_to_a_manager_and_to_a_club(client, db, taken, wanted):
    Manager.objects.create_user(taken)
    make_club(taken)
    assert skeleton(taken) in skeletons(wanted)
    assert list(sign_up(client, wanted).context["form"].errors) == ["username"]
    with pytest.raises(ValidationError, match=r"looks too much like|has that name|Keep to one alphabet"):
        make_club(wanted)


@pytest.mark.parametrize(
    ("one", "other"), [("Mario", "Marlo"), ("Elia", "Ella"), ("Siân", "Sian"), ("राम", "रमा")]
)
def test_names_that_are_only_near_are_told_apart(one, other):
    assert skeleton(one) not in skeletons(other)
    assert skeleton(other) not in skeletons(one)


@pytest.mark.parametrize("name", REAL_NAMES)
def test_a_name_in_any_script_signs_up_and_in_and_names_a_club(client, db, name):
    sign_up(browser_of(None), name)
    sign_in(client, name)
    assert signed_in_as(client).display_name == name
    assertContains(client.get(f"/managers/{name}/"), name)
    assert make_club(name).name == name


@pytest.mark.parametrize(
    "name", ["Спартак RFC", "Côte d’Azur 7s", "Rovers · Women", "Tシャツ軍団", "❤\ufe0f"]
)
def test_a_club_may_have_spaces_signs_and_words_in_two_alphabets(db, name):
    assert make_club(name).name == name


@pytest.mark.parametrize(
    ("rule", "name", "message"),
    [
        (validate_name, FILLER, "nothing in it that can be seen"),
        (validate_name, "\u2800 \u0301", "nothing in it that can be seen"),
        (validate_name, "Mar\u043a", "mixes Cyrillic and Latin letters"),
        (validate_username, f"Marlow{FILLER}", r"an invisible character \(U\+3164\)"),
        (validate_username, "Ann🏉", "can't hold 🏉"),
        (validate_username, "a/b", "letters, digits"),
        (validate_not_reserved, f"C{CYRILLIC_O}mputer", "keeps that name"),
        (validate_not_reserved, "The_C0rnputer", "keeps that name"),
        (validate_not_reserved, "COMPUTER (MEDIUM)", "keeps that name"),
        (validate_not_reserved, "Computer (expert)", "keeps that name"),
        *((validate_not_reserved, f"Computer_{level}", "keeps that name") for level in Level),
        (validate_not_reserved, f"Gu\u0435st 6118{FILLER}", "keeps that name"),
    ],
)
def test_a_refusal_names_its_cause(rule, name, message):
    with pytest.raises(ValidationError, match=message):
        rule(name)


@given(st.text(max_size=12))
def test_any_text_is_let_in_or_refused_and_looks_like_itself(name):
    assert skeleton(name) in skeletons(name)
    for rule in (validate_username, validate_not_reserved):
        try:
            rule(name)
        except ValidationError as error:
            assert error.message  # noqa: PT017


def test_a_deleted_accounts_name_is_held_for_a_while(client, as_ada, guest):
    as_ada.post("/accounts/delete/", {"password": PASSWORD})
    guest.delete()
    assert [held.name for held in HeldName.objects.all()] == ["Ada"]
    assertContains(sign_up(client, "ADA"), "left not long ago")
    HeldName.objects.update(until=timezone.now() - timedelta(seconds=1))
    assert sign_up(client, "Ada").status_code == 302


def test_the_host_can_free_a_held_name(client, ada):
    ada.delete()
    host, held = browser_of(Manager.objects.create_superuser("Root")), HeldName.objects.get()
    assertContains(host.get("/admin/accounts/heldname/?q=ada"), "Ada")
    host.post(f"/admin/accounts/heldname/{held.pk}/delete/", {"post": "yes"})
    assert sign_up(client, "Ada").status_code == 302


def test_stored_names_that_break_the_rules_go_on_working(client, db):
    host = browser_of(Manager.objects.create_superuser("Root"))
    for name in ("Marlow", f"M{CYRILLIC_A}rlow", "Marlow\u1160"):
        manager = Manager.objects.create_user(name, password=PASSWORD)
        club = Club.objects.create(name=name, owner=manager)
        sign_in(client, name)
        assert signed_in_as(client) == manager
        club.full_clean()
        fields = {"username": name, "display_name": name, "email": "m@example.com", "is_active": "on"}
        assert host.post(f"/admin/accounts/manager/{manager.pk}/change/", fields).status_code == 302


def test_an_admins_import_warns_of_a_lookalike_club(db):
    make_club("Marlow")
    roster = read_roster(BytesIO(b"name,position\nAl Reed,prop"), with_clubs=False)
    assert "looks just like that of Marlow" in Plan(roster, "MarIow").notices[-1]


def test_an_upgrade_keeps_lookalikes_and_lets_in_no_more(postgres, new_server, use_database_of):
    use_database_of(new_server(DATABASE_URL=postgres.new_database()))
    first_release = MigrationExecutor(connection).migrate([("clubs", "0001_initial")]).apps
    for name in ("Marlow", "MarIow"):
        manager = first_release.get_model("accounts", "Manager").objects.create(
            username=name, folded_username=fold(name), display_name=name
        )
        first_release.get_model("clubs", "Club").objects.create(
            name=name, folded_name=fold(name), owner=manager
        )
    call_command("migrate", verbosity=0)
    assert [club.pronoun for club in Club.objects.named_like("Mar1ow")] == ["he", "he"]
    with pytest.raises(ValidationError, match="looks too much like"):
        check_unused("Mar1ow", Manager())


def test_in_a_browser_a_lookalike_is_turned_away_and_a_thai_name_let_in(new_page):
    Manager.objects.create_user("Marlow")
    page = new_page()
    page.goto("/accounts/sign-up/")
    for name, answer in (("MarIow", "looks too much like another manager's name"), ("น้ำ", "Welcome, น้ำ")):
        page.get_by_label("Username").fill(name)
        page.get_by_label("Password", exact=True).fill(PASSWORD)
        page.get_by_label("Password again").fill(PASSWORD)
        page.get_by_role("button", name="Sign up").click()
        expect(page.get_by_text(answer)).to_be_visible()
    page.goto("/clubs/new/")
    for name, answer in (
        ("SaItmarsh Herons", "looks too much like another club's name"),
        ("நிலா", "is ready"),
    ):
        page.get_by_label("Name", exact=True).fill(name)
        page.get_by_role("button", name="Create the club").click()
        expect(page.get_by_text(answer)).to_be_visible()

import re
import zlib
from io import StringIO

import pytest
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command

from rugby.accounts.models import Manager
from rugby.api import limits
from rugby.api.models import Token
from rugby.competitions import organiser
from rugby.guards.models import SentForm
from rugby.matches.models import Challenge
from tests.accounts.helpers import PASSWORD, browser_of
from tests.api.helpers import Program, refusal
from tests.competitions import evenings
from tests.lobby.helpers import end, post_challenge, result
from tests.matches.helpers import make_match

SECRET = re.compile(r"rugby_[0-9a-f]{64}")


@pytest.fixture
def sam(db):
    return Manager.objects.create_user("Sam", password=PASSWORD)


def with_token(secret):
    program = Program()
    program.token = secret
    return program


def token_command(*arguments):
    out, err = StringIO(), StringIO()
    call_command("token", *arguments, stdout=out, stderr=err)
    return out.getvalue(), err.getvalue()


def test_a_token_is_shown_once_stored_nowhere_and_can_be_revoked(sam, ann):
    browser = browser_of(sam)
    assert "isn&#x27;t your password" in browser.post("/accounts/tokens/", {"password": "guess"}).text
    form = {"password": PASSWORD, "label": "<b>Laptop", "form_id": "once"}
    page = browser.post("/accounts/tokens/", form, follow=True)
    (secret,) = SECRET.findall(page.text)
    assert ("&lt;b&gt;Laptop" in page.text, "no-store" in page["Cache-Control"]) == (True, True)
    assert not SECRET.search(browser.get("/accounts/tokens/").text)
    stored = [zlib.decompress(SentForm.objects.get().answer), Session.objects.get().get_decoded()]
    assert secret not in str([*stored, *Token.objects.values()])
    assert with_token(secret).get("me").json()["username"] == "Sam"

    revoke = f"/accounts/tokens/{Token.objects.get().pk}/revoke/"
    browser_of(ann).post(revoke)
    assert with_token(secret).get("me").status == 200
    browser.post(revoke)
    assert refusal(with_token(secret).get("me")) == (401, "bad-token")


def test_guests_have_no_tokens_and_an_account_only_so_many(sam):
    for manager in (None, Manager.objects.create_guest()):
        assert browser_of(manager).post("/accounts/tokens/").status_code == 302
    for _ in range(limits.TOKENS):
        Token.objects.issue(sam)
    assert "Revoke one first" in browser_of(sam).post("/accounts/tokens/", {"password": PASSWORD}).text
    with pytest.raises(CommandError, match="Revoke one first"):
        token_command("Sam")
    assert Token.objects.count() == limits.TOKENS


def test_an_account_becomes_a_bots_only_with_its_password_and_no_offer_left_out(sam, ann):
    browser, match = browser_of(sam), make_match(sam, ann)
    post_challenge(sam)
    assert "Finish or concede" in browser.post("/accounts/bot/", {"password": PASSWORD}).text
    end(match)
    assert "can’t be undone" in browser.post("/accounts/bot/", {"password": "guess"}).text
    assert (Manager.objects.get(pk=sam.pk).is_bot, Challenge.objects.open().count()) == (False, 1)
    browser.post("/accounts/bot/", {"password": PASSWORD})
    assert (Manager.objects.get(pk=sam.pk).is_bot, Challenge.objects.open().count()) == (True, 0)
    assert match.seats.get(manager=sam).manager_name == "Sam"


def test_a_rated_record_never_becomes_a_bots(sam, ann):
    result(sam, ann)
    assert "as a person" in browser_of(sam).post("/accounts/bot/", {"password": PASSWORD}).text
    secret, warning = token_command("sam")
    assert "can read but not play" in warning
    assert refusal(with_token(secret.strip()).post("matches")) == (403, "not-a-bot")


def test_nobody_becomes_a_bot_in_the_middle_of_a_competition(sam, ann):
    def convert(manager):
        return browser_of(manager).post("/accounts/bot/", {"password": PASSWORD}).text

    ann.set_password(PASSWORD)
    ann.save()
    tournament = evenings.gathered(sam, [ann])
    assert "Leave or finish Friday Sevens" in convert(ann)
    assert "make someone else its organiser" in convert(sam)
    assert not Manager.objects.filter(is_bot=True).exists()
    organiser.cancel(tournament.pk, sam)
    convert(sam)
    assert Manager.objects.get(is_bot=True) == sam


def test_the_command_makes_a_bot_and_its_tokens_and_revokes_them(ann):
    printed = [token_command(name) for name in ("Robo", "ROBO")]
    assert all(SECRET.fullmatch(out.removesuffix("\n")) and not err for out, err in printed)
    assert [with_token(out.strip()).get("me").json()["bot"] for out, _ in printed] == [True, True]
    assert not Manager.objects.get(is_bot=True).has_usable_password()
    assert token_command("Robo", "--revoke")[0] == "Revoked 2 tokens of Robo (bot).\n"
    for name in ("", "two words", "x" * 25, "Computer", "Аnn", "a\0", "\udcff"):
        with pytest.raises(CommandError, match="A bot can't be called"):
            token_command(name)
    with pytest.raises(CommandError, match="no account"):
        token_command("Nobody", "--revoke")

import pytest
from django.core.exceptions import ValidationError

from rugby.accounts.models import Manager
from rugby.accounts.nicknames import NicknameField, give_nickname
from tests.accounts.helpers import sign_up


def shown(manager):
    assert Manager.objects.get(pk=manager.pk).display_name == manager.display_name
    return manager.display_name


def test_a_guest_goes_by_a_nickname_until_they_give_another(guest):
    give_nickname(guest, NicknameField().clean("  Big   Sam "))
    give_nickname(guest, NicknameField().clean(""))
    assert shown(guest) == "Big Sam"
    assert NicknameField().clean("Big Sam") == "Big Sam"


def test_an_account_keeps_its_name(ada):
    give_nickname(ada, "Sam")
    assert shown(ada) == "Ada"


@pytest.mark.parametrize(
    ("nickname", "message"),
    [
        ("ada", "Another manager has that name"),
        ("\u0410\u0501\u0430", "looks too much like"),
        ("\u3164", "nothing in it"),
        ("The Computer", "keeps that name"),
        ("Computer (hard)", "keeps that name"),
        ("x" * 25, "at most 24"),
    ],
)
def test_a_refused_nickname_says_why(ada, nickname, message):
    with pytest.raises(ValidationError, match=message):
        NicknameField().clean(nickname)


def test_a_guest_is_marked_once_an_account_takes_their_nickname(guest, as_guest):
    namesake = Manager.objects.create_guest()
    for manager in (guest, namesake):
        give_nickname(manager, "Sam")
    sign_up(as_guest, "SAM")
    assert [manager.display_name for manager in Manager.objects.order_by("pk")] == ["SAM", "Sam (guest)"]

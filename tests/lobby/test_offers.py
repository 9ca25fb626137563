import re
from datetime import timedelta

import pytest
from django.db.models import F

from rugby.lobby import notices_socket
from rugby.lobby.models import Seeker
from rugby.matches.models import Attendance, Challenge, Match
from rugby.matches.play import commands, rematches
from tests.accounts.helpers import browser_of
from tests.lobby.helpers import post_challenge, result, words
from tests.matches.helpers import make_match

OFFERS = {
    "challenge": lambda ann, bo: post_challenge(ann),
    "quick match": lambda ann, bo: browser_of(ann).post("/quick-match/join/"),
    "rematch": lambda ann, bo: commands.perform(result(ann, bo).pk, ann.pk, commands.Rematch()),
}


@pytest.mark.parametrize("offer", OFFERS.values(), ids=OFFERS)
def test_signing_out_withdraws_an_offer(ann, bo, offer):
    def is_offering():
        return bool(Challenge.objects.open() or Seeker.objects.all() or rematches.offered_by(ann.pk))

    offer(ann, bo)
    assert is_offering()
    browser_of(ann).post("/accounts/sign-out/")
    assert not is_offering()


def test_every_other_page_tells_of_a_match_until_its_manager_has_called(admin_user, bo):
    match = make_match(admin_user, bo, called=False)
    make_match(admin_user, called=False)
    client = browser_of(admin_user)

    def told():
        paths = "/", "/rules/", "/clubs/", "/admin/", "/nothing/", match.get_absolute_url()
        return [re.findall(r"Your match with (.*?) has begun", client.get(path).text) for path in paths]

    assert told() == [["Bo"]] * 5 + [[]]
    match.seats.filter(manager=admin_user).update(has_called=True)
    assert not any(told())


def test_a_challenge_shows_whether_its_maker_is_here_and_leaves_the_lobby_without_them(ann, client):
    challenge = post_challenge(ann)

    def shown():
        return re.findall(r"(Here|Away) Friendly", words(client.get("/lobby/")))

    assert shown() == ["Here"]
    Challenge.objects.update(created_at=F("created_at") - timedelta(minutes=1))
    assert shown() == ["Away"]
    Challenge.objects.update(seen_at=F("seen_at") - timedelta(minutes=10))
    assert shown() == []
    assert 'data-maker="away"' in client.get(challenge.get_absolute_url()).text
    Attendance.objects.create(id="tab", room=f"offers-{ann.pk}")
    notices_socket.read({ann.pk})
    assert shown() == ["Here"]


def test_a_waiting_page_that_only_reloads_keeps_its_place(ann, bo):
    first = browser_of(ann)
    first.post("/quick-match/join/")
    first.post("/quick-match/away/")
    browser_of(bo).post("/quick-match/join/")
    assert (Match.objects.count(), Seeker.objects.count()) == (0, 2)
    assert first.post("/quick-match/wait/")["HX-Redirect"] == Match.objects.get().get_absolute_url()


def test_only_an_account_in_good_standing_is_linked_to(ann, bo, guest, client):
    match, other = make_match(ann, guest), make_match(bo)
    bo.is_active = False
    bo.save()
    pages = "".join(
        client.get(path).text for path in (match.get_absolute_url(), other.get_absolute_url(), "/")
    )
    assert re.findall(r'href="/managers/(.*?)/"', pages) == ["Ann", "Ann"]

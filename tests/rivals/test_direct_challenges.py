from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from rugby.accounts.guests import merge
from rugby.accounts.models import Challengers, Manager
from rugby.api import bot_accounts
from rugby.engine.team import Side
from rugby.hosting.tidying import tidy
from rugby.matches.models import Challenge, Terms
from rugby.matches.play import challenges
from rugby.matches.refusal import RefusedError
from rugby.rivals import limits, records
from tests.accounts.helpers import browser_of
from tests.clubhouses.helpers import clubhouse_of
from tests.competitions.evenings import accounts, fresh
from tests.lobby.helpers import end, result, words
from tests.matches.helpers import make_match
from tests.notices.helpers import told
from tests.rivals.helpers import send_challenge


def test_a_challenge_waits_for_its_rival_and_nobody_else_can_open_it(ann, bo):
    anns, bos, stranger = browser_of(ann), browser_of(bo), browser_of(*accounts("Eve"))
    assert 'href="/managers/Bo/challenge/"' in anns.get("/managers/Bo/").text
    sent = anns.post(
        "/managers/bo/challenge/", {"length": "short", "rated": "on", "public": "on"}, follow=True
    )
    assert "Challenge sent" in words(sent)
    challenge = Challenge.objects.get()
    url = challenge.get_absolute_url()
    assert challenge.expires_at > timezone.now() + timedelta(days=6)
    assert not challenge.public
    assert told(bo) == ["Ann challenges you to a match."]
    assert "Ann challenges you with" in words(bos.get("/"))
    for client in stranger, Client():
        assert {client.get(url).status_code, client.post(url).status_code} == {404}
    with pytest.raises(RefusedError, match="another manager"):
        challenges.accept(challenge.pk, Manager.objects.get(username="Eve"), challenge.club)

    anns.post("/accounts/sign-out/")
    bos.post(url)
    match = fresh(challenge).match
    assert (match.home.manager, match.away.manager, match.rated, match.length) == (ann, bo, True, "short")
    assert match.waiting_to_start
    assert told(bo) == []


def test_declining_tells_the_challenger_and_cancelling_takes_the_notice_back(ann, bo):
    url = send_challenge(ann, bo).get_absolute_url()
    browser_of(ann).post(f"{url}decline/")
    assert Challenge.objects.open().exists()
    browser_of(bo).post(f"{url}decline/")
    assert (told(ann), told(bo)) == (["Bo has declined your challenge."], [])
    assert "This challenge was declined" in words(browser_of(ann).get(url))
    browser_of(bo).post(url)
    assert not bo.seats.exists()

    challenges.cancel(send_challenge(ann, bo).pk, ann)
    assert told(bo) == []


def test_two_managers_have_one_challenge_between_them_at_a_time(ann, bo):
    challenge = send_challenge(ann, bo)
    for manager, rival, says in (
        (ann, bo, "is waiting for an answer"),
        (bo, ann, "has challenged you already"),
    ):
        page = browser_of(manager).post(f"/managers/{rival}/challenge/", follow=True)
        assert says in words(page)
        assert challenge.get_absolute_url() in page.text
    assert Challenge.objects.count() == 1


def test_only_unanswered_challenges_count_towards_a_days_limit(ann, bo):
    for _ in range(limits.CHALLENGES_TO_A_RIVAL.times + 1):
        challenge = send_challenge(ann, bo)
        challenges.accept(challenge.pk, bo, challenge.club)
    for _ in range(limits.CHALLENGES_TO_A_RIVAL.times):
        challenges.decline(send_challenge(ann, bo).pk, bo)
    with pytest.raises(RefusedError, match="enough for one day"):
        send_challenge(ann, bo)
    assert len([notice for notice in told(ann) if "declined" in notice]) == 1


def may_challenge(manager, rival):
    return "Send the challenge" in browser_of(manager).get(f"/managers/{rival.username}/challenge/").text


def test_a_manager_chooses_who_may_challenge_them(ann, bo, guest):
    member, stranger = accounts("Cy", "Eve")
    robo = Manager.objects.create_user("Robo", is_bot=True)
    result(ann, bo)
    clubhouse_of(ann, member, guest)

    def allowed(**choice):
        browser_of(ann).post("/accounts/challenges/", choice)
        return [each for each in (bo, member, stranger, None, robo) if may_challenge(each, ann)]

    assert allowed() == [bo, member, stranger, None]
    assert allowed(challengers="anyone", allows_bot_challenges="on") == [bo, member, stranger, None, robo]
    assert allowed(challengers="known", allows_bot_challenges="on") == [bo, member]
    assert allowed(challengers="nobody") == []
    Client().post("/managers/Ann/challenge/")
    with pytest.raises(RefusedError, match="isn’t taking challenges"):
        send_challenge(bo, fresh(ann))
    assert Manager.objects.filter(is_guest=True).get() == guest

    assert guest.challengers == Challengers.ANYONE
    assert [may_challenge(each, guest) for each in (member, stranger, None)] == [True, False, False]
    with pytest.raises(RefusedError, match="only a friendly"):
        send_challenge(member, guest, rated=True)


def test_a_finished_match_leads_to_a_challenge(ann, guest):
    match = result(ann, guest, terms=Terms())
    address = f"{match.get_absolute_url()}sides/1/challenge/"
    assert f'href="{address}"' in browser_of(ann).get(match.get_absolute_url()).text
    page = browser_of(ann).get(address, follow=True)
    assert f"Challenge {guest} Your record against them Played 1 Won 1" in words(page)
    assert Client().get(f"{make_match(ann).get_absolute_url()}sides/1/challenge/").status_code == 404


def test_recent_rivals_have_the_record_from_the_readers_side(ann, bo, guest):
    for home, away, winner in (
        (ann, bo, Side.HOME),
        (bo, ann, Side.AWAY),
        (bo, ann, Side.HOME),
        (ann, bo, None),
    ):
        result(home, away, winner)
    result(guest, ann, terms=Terms())
    end(make_match(ann))
    make_match(ann, bo)
    no_show = result(ann, bo)
    no_show.seats.filter(manager=bo).update(has_called=False)

    shown = [(rival, each.won, each.drawn, each.lost) for rival, each in records.recent_rivals(ann, 5)]
    assert shown == [(guest, 0, 0, 1), (bo, 2, 1, 1)]
    for path in "/rivals/", "/", "/managers/Ann/":
        assert "Won 1, drawn 1, lost 2" in words(browser_of(bo).get(path))
    assert "Whoever you play shows here" in words(Client().get("/rivals/"))


def test_a_challenge_follows_a_guest_to_an_account_and_ends_with_either_manager(ann, bo, guest, committed):
    clubhouse_of(ann, bo, guest)
    to_guest, from_guest = send_challenge(bo, guest), send_challenge(guest, ann)
    merge(guest, ann)
    assert fresh(to_guest).invited == ann
    assert not Challenge.objects.filter(pk=from_guest.pk).exists()
    assert told(ann) == ["Bo challenges you to a match."]

    with committed():
        bo.is_active = False
        bo.save()
    assert (told(ann), Challenge.objects.open().count()) == ([], 0)


def test_becoming_a_bot_ends_the_challenges_that_were_sent_as_a_person(ann, bo, guest):
    send_challenge(ann, bo)
    bot_accounts.convert(ann)
    send_challenge(guest, bo)
    merge(guest, ann)
    assert (told(bo), Challenge.objects.open().count()) == ([], 0)


def test_tidying_takes_back_the_notice_of_an_expired_challenge(ann, bo):
    send_challenge(*accounts("Cy"), bo)
    Challenge.objects.filter(pk=send_challenge(ann, bo).pk).update(expires_at=timezone.now())
    tidy()
    assert told(bo) == ["Cy challenges you to a match."]

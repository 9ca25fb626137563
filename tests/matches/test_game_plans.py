"""Play my game plan: a link that plays a manager's club and plan while they are away."""

import pytest
from django.test import Client
from django.urls import reverse

from rugby.accounts import guests
from rugby.accounts.models import Block, Manager
from rugby.clubs.models import Club
from rugby.coaching.game_plan import Defence, GamePlan, Width
from rugby.engine.rules.edition import Length
from rugby.engine.team import Side
from rugby.lobby import listings
from rugby.matches.models import Ending, Match, SavedPlan
from rugby.matches.play import commands, computer_seat, plan_matches
from rugby.matches.refusal import RefusedError
from tests.accounts.helpers import browser_of
from tests.lobby.helpers import end, words
from tests.matches.helpers import both_call, finish, play_until, read
from tests.notices.helpers import told
from tests.support.starter_clubs import add_starter_clubs
from tests.visibility.helpers import own_club

OWN = "/game-plan/"


@pytest.fixture
def saved(ann):
    add_starter_clubs()
    browser = browser_of(ann)
    browser.post("/play/game-plan/", {"club": Club.objects.starters()[2].pk, "length": "short"})
    browser.post(OWN, {"width": "switch", "defence": "blitz"})
    return SavedPlan.objects.get()


def played(saved, manager):
    return plan_matches.play(saved, manager, Club.objects.starters()[0])


def test_a_visitor_plays_the_plan_and_its_manager_is_told_and_answers_once(saved, ann):
    visitor, owner = Client(), browser_of(ann)
    assert saved.url in owner.get(OWN).text
    assert saved.club.name in visitor.get(saved.url).text
    page = visitor.post(saved.url, {"nickname": "Flo", "rated": "on"})["Location"]
    match = Match.objects.get()
    assert (page, match.rated, match.pace, match.length) == (match.get_absolute_url(), False, None, "short")
    assert [str(seat) for seat in match.seats.all()][1] == f"{saved.club.name} · ann"
    assert not listings.live()

    finish(match)
    high, low = sorted(match.counted_score, reverse=True)
    sentence = {
        0: "Flo beat your game plan",
        1: "Your game plan beat Flo",
        None: "Flo drew with your game plan",
    }
    assert told(ann) == [f"{sentence[match.winner]}, {high}–{low}."]
    assert page in owner.get(OWN).text
    assert ["Answer: play" in each.get(page).text for each in (owner, visitor, Client())] == [
        True,
        False,
        False,
    ]

    answer = reverse("game_plans:answer", args=[match.pk])
    assert "Only the manager whose" in visitor.post(answer, follow=True).text
    first, second = (owner.post(answer)["Location"] for _ in range(2))
    reply = Match.objects.live().get()
    assert first == second == reply.get_absolute_url()
    assert (reply.home.manager, reply.home.club, reply.away.club) == (ann, saved.club, match.home.club)
    assert reply.away.simulated_for == match.home.manager
    assert "Go to your answer" in owner.get(page).text


def test_the_computer_follows_the_plan_as_it_was_at_kick_off(saved, ann, bob):
    def defences(match):
        view = read(play_until(match, lambda state: both_call(state) and state.attacking == 0)).view(
            Side.AWAY
        )
        return [computer_seat.decide(view, Side.AWAY).call.code for _ in range(30)]

    first = played(saved, bob)
    browser_of(ann).post(OWN, {"defence": "drift"})
    saved.refresh_from_db()
    assert saved.plan == GamePlan(width=Width.SWITCH, defence=Defence.DRIFT)
    before, after = defences(first), defences(played(saved, bob))
    assert before.count("blitz") > after.count("blitz")
    assert before.count("drift") < after.count("drift")


def test_no_page_differs_by_the_plan(saved, bob, admin_client):
    match = play_until(played(saved, bob), both_call)
    rival, path = browser_of(bob), match.get_absolute_url()
    pages = [
        (rival, saved.url),
        (rival, path),
        (rival, f"{path}parts/odds/"),
        (Client(), f"/api/v1{path[:-1]}"),
    ]
    pages += [(admin_client, f"/admin/matches/savedplan/{saved.pk}/change/")]

    def shown():
        return [words(browser.get(address)) for browser, address in pages]

    before = shown()
    SavedPlan.objects.update(stored_plan={"width": "wide", "defence": "hold"})
    match.seats.filter(side=1).update(plan='{"width": "wide", "defence": "hold"}')
    assert shown() == before
    assert saved.link not in admin_client.get("/admin/matches/savedplan/").text
    assert admin_client.get('/admin/matches/savedplan/?stored_plan__width="wide"').status_code == 400


def test_neither_manager_has_any_say_that_a_league_would_not_give(saved, ann, bob):
    match = played(saved, bob)
    for manager, command in [
        (ann, commands.TakeBack()),
        (ann, commands.Concede()),
        (bob, commands.SimulateTheRest()),
    ]:
        with pytest.raises(RefusedError):
            commands.perform(match.pk, manager.pk, command)
    with pytest.raises(RefusedError, match="once it has a result"):
        plan_matches.answer(match.pk, ann)
    with pytest.raises(RefusedError, match="no rematch"):
        commands.perform(end(match).pk, bob.pk, commands.Rematch())


@pytest.mark.parametrize("how", ["new-link", "delete", "block", "suspension"])
def test_a_link_can_be_ended(saved, ann, bob, how):
    if how == "block":
        Block.objects.create(manager=ann, blocked=bob)
    elif how == "suspension":
        Manager.objects.filter(pk=ann.pk).update(is_active=False)
    else:
        browser_of(ann).post(f"{OWN}{how}/")
    assert [send(saved.url).status_code for send in (browser_of(bob).get, browser_of(bob).post)] == [404, 404]
    assert not Match.objects.exists()


def test_a_block_also_stops_an_answer(saved, ann, bob):
    match = end(played(saved, bob))
    Block.objects.create(manager=bob, blocked=ann)
    with pytest.raises(RefusedError, match="isn’t available"):
        plan_matches.answer(match.pk, ann)


def test_a_club_that_is_hidden_or_deleted_is_neither_named_nor_played(saved, ann, bob):
    club = own_club(ann, "Rude Name")
    SavedPlan.objects.update(club=club)
    for spoil in (lambda: Club.objects.filter(pk=club.pk).update(is_hidden=True), club.delete):
        spoil()
        page = browser_of(bob).post(saved.url, follow=True).text
        assert ("can’t be played" in page, "Rude Name" in page, Match.objects.count()) == (True, False, 0)
        assert "Nobody can play your game plan" in browser_of(ann).get(OWN).text


def test_accounts_that_change_in_mid_match(saved, ann, bob, new_manager, django_capture_on_commit_callbacks):
    guest, cy = Manager.objects.create_guest(), new_manager("cy")
    guests_plan = plan_matches.own_plan(guest, saved.club, Length.SHORT)
    match = played(guests_plan, bob)
    guests.merge(guest, cy)
    assert (cy.saved_plan.link, list(plan_matches.against(cy))) == (guests_plan.link, [match])
    with django_capture_on_commit_callbacks(execute=True):
        cy.display_name = "Cyd"
        cy.save()
    assert match.away.manager_name == "Cyd"
    cy.delete()
    assert (read(match).match.over, match.away.manager_name) == (False, "Former manager")

    match = played(saved, bob)
    match.seats.update(has_called=True)
    bob.delete()
    assert (read(match).match.ending, told(ann)) == (Ending.CONCEDED, [])

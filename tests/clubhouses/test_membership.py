import pytest
from django.test import Client

from rugby.accounts.guests import merge
from rugby.accounts.models import Manager
from rugby.api import bot_accounts
from rugby.clubhouses import limits, membership, owners, socket
from rugby.clubhouses.models import Clubhouse
from rugby.competitions import entries
from rugby.competitions.models import Fixture
from rugby.hosting.tidying import tidy
from rugby.matches.refusal import RefusedError
from tests.accounts.helpers import browser_of, signed_in_as
from tests.clubhouses.helpers import clubhouse_of, hosted
from tests.competitions.evenings import accounts, fresh, kick_off
from tests.guards.site_map import routes
from tests.lobby.helpers import words
from tests.notices.helpers import told


def owners_of(clubhouse):
    return [str(each.manager) for each in clubhouse.memberships.exclude(owner_since=None)]


def addresses(link):
    return [route.replace("<slug:link>", link) for route in routes() if route.startswith("/clubhouses/<")]


def test_guests_make_one_with_only_a_name_and_join_it_by_its_link(db):
    maker, friend = Client(), Client()
    assert "nothing in it that can be seen" in words(maker.post("/clubhouses/", {"name": "\u200b"}))
    page = maker.post("/clubhouses/", {"name": "  The <Tuesday>  Lot "}, follow=True)
    clubhouse = Clubhouse.objects.get(name="The <Tuesday> Lot")
    url = clubhouse.get_absolute_url()
    assert f'value="http://testserver{url}"' in page.text
    assert "qr-code" in page.text
    assert "<Tuesday>" not in page.text

    assert "Join the clubhouse" in words(friend.get(url))
    assert "keeps that name" in words(friend.post(f"{url}join/", {"nickname": "Computer"}))
    assert signed_in_as(friend) is None
    for _ in range(2):
        friend.post(f"{url}join/", {"nickname": "Mo"})
    assert [str(each.manager) for each in clubhouse.memberships.all()] == [*owners_of(clubhouse), "Mo"]
    assert clubhouse.members_url in friend.get("/").text
    assert friend.get(clubhouse.members_url).url == url


def test_the_limits(clubhouse, ann, bo, eve, monkeypatch):
    monkeypatch.setattr(limits, "MEMBERS", 4)
    monkeypatch.setattr(limits, "JOINED", 2)
    monkeypatch.setattr(limits, "COMPETITIONS", 1)
    second, third = clubhouse_of(ann), clubhouse_of(bo)
    hosted(clubhouse, ann)
    for attempt, why in [
        (lambda: membership.join(clubhouse, eve), "full: it has 4 members"),
        (lambda: membership.join(third, ann), "in 2 clubhouses"),
        (lambda: clubhouse_of(ann), "in 2 clubhouses"),
        (lambda: hosted(clubhouse, bo), "Finish or cancel one"),
        (lambda: membership.join(second, Manager.objects.create_user("Robo", is_bot=True)), "for people"),
        (lambda: bot_accounts.convert(clubhouse.memberships.last().manager), "for people"),
    ]:
        with pytest.raises(RefusedError, match=why):
            attempt()


def test_changing_the_link_locks_out_the_old_one_at_every_address(clubhouse, ann, bo, eve):
    old = clubhouse.link
    assert old in socket.FEED._read({old})
    browser_of(ann).post(f"/clubhouses/{old}/change-link/")
    new = fresh(clubhouse).link
    assert len(addresses(old)) > 10
    for client in Client(), browser_of(eve):
        for address in addresses(old) + addresses(clubhouse.pk):
            answers = client.get(address), client.post(address)
            assert {answer.status_code for answer in answers} <= {404, 405}, address
            assert not any(new in answer.text or clubhouse.name in answer.text for answer in answers)
    assert socket.FEED._read({old, clubhouse.pk}) == {}
    with pytest.raises(RefusedError, match="just been changed"):
        membership.join(clubhouse, eve)  # whose request began before the change
    assert browser_of(bo).get(f"/clubhouses/{old}/").url == f"/clubhouses/{new}/"
    assert Client().get(f"/clubhouses/{new}/").status_code == 200


def test_a_removed_member_has_no_way_back(clubhouse, four, ann, bo):
    running, gathering = hosted(clubhouse, ann, four), hosted(clubhouse, bo)
    entries.join(gathering.pk, bo)
    fixture = kick_off(running, bo)
    browser_of(ann).post(f"{clubhouse.get_absolute_url()}remove/", {"manager": bo.pk})

    new = fresh(clubhouse)
    assert new.link != clubhouse.link
    assert told(bo) == ["You have been removed from The Tuesday Lot."]
    assert not bo.entries.exists()
    assert Fixture.objects.get(pk=fixture.pk).match.over
    assert fresh(gathering).organiser == ann
    bos = browser_of(bo)
    for path in clubhouse.get_absolute_url(), clubhouse.members_url:
        assert bos.get(path).status_code == 404
    known = [each.get_absolute_url() for each in (running, gathering, fixture.match)]
    for path in "/", "/clubhouses/", f"{known[0]}tv/", f"{known[1]}tv/", *known:
        page = bos.get(path).text
        assert new.key not in page
        assert new.pk not in page
    for enter, competition in (entries.join, gathering), (entries.ask_for_a_place, running):
        with pytest.raises(RefusedError, match="members of a clubhouse"):
            enter(competition.pk, bo)


def test_only_an_owner_runs_it_and_never_against_an_earlier_owner(clubhouse, four, ann, bo, eve):
    url, cy = clubhouse.get_absolute_url(), four[2]
    for client in browser_of(bo), browser_of(eve), Client():
        for button in "manage", "change-link", "remove", "add-owner", "drop-owner", "close":
            answer = client.post(f"{url}{button}/", {"manager": cy.pk, "name": "Mine"}, follow=True)
            assert "Only this clubhouse’s owners" in words(answer)
    assert (fresh(clubhouse).link, fresh(clubhouse).name) == (clubhouse.link, clubhouse.name)
    with pytest.raises(RefusedError, match="another member an owner first"):
        owners.drop_owner(clubhouse.pk, ann, ann.pk)

    browser_of(ann).post(f"{url}add-owner/", {"manager": bo.pk})
    assert told(bo) == ["You are now an owner of The Tuesday Lot."]
    for against_ann in owners.remove, owners.drop_owner:
        with pytest.raises(RefusedError, match="for longer than you"):
            against_ann(clubhouse.pk, bo, ann.pk)
    browser_of(bo).post(f"{url}manage/", {"name": "Wednesday Lot"})
    owners.add_owner(clubhouse.pk, bo, cy.pk)
    browser_of(ann).post(f"{url}drop-owner/", {"manager": bo.pk})
    browser_of(ann).post(f"{url}drop-owner/", {"manager": ann.pk})
    assert owners_of(clubhouse) == ["Cy"]
    assert (told(ann), told(bo)) == ([], ["You are no longer an owner of Wednesday Lot."])


def test_it_survives_its_owners_until_nobody_is_left(clubhouse, four, committed):
    ann, bo, cy, di = four
    browser_of(ann).post(f"{clubhouse.get_absolute_url()}leave/")
    assert (owners_of(clubhouse), told(bo)) == (["Bo"], ["You are now an owner of The Tuesday Lot."])
    with committed():
        bo.delete()
    assert owners_of(clubhouse) == ["Cy"]
    with committed():
        cy.is_active = False
        cy.save()
    assert owners_of(clubhouse) == ["Cy", "Di"]
    cy.delete()
    di.delete()  # The process stops before it can do what follows the commit.
    tidy()
    assert not Clubhouse.objects.exists()


def test_closing_tells_the_members_and_leaves_its_competitions_to_their_own_links(clubhouse, ann, bo, eve):
    tournament = hosted(clubhouse, bo)
    browser_of(ann).post(f"{clubhouse.get_absolute_url()}close/")
    assert told(bo) == ["The Tuesday Lot has been closed."]
    assert browser_of(bo).get(clubhouse.get_absolute_url()).status_code == 404
    assert entries.join(tournament.pk, eve).manager == eve


def test_a_guest_who_signs_in_brings_their_places_and_their_job(ann):
    guest, [cy] = Manager.objects.create_guest(), accounts("Zed")
    shared, other = clubhouse_of(guest, cy, ann), clubhouse_of(cy, guest)
    merge(guest, ann)
    assert owners_of(shared) == ["Ann"]
    assert [str(each.manager) for each in other.memberships.all()] == ["Zed", "Ann"]


def test_the_admin_can_rename_or_close_one_and_is_not_shown_its_link(clubhouse, bo):
    admin = browser_of(Manager.objects.create_superuser("Root"))
    pages = [admin.get(f"/admin/clubhouses/clubhouse/{path}") for path in ("", f"{clubhouse.pk}/change/")]
    assert all(clubhouse.name in page.text and clubhouse.key not in page.text for page in pages)
    assert admin.get("/admin/clubhouses/clubhouse/?key__gte=m").status_code == 400
    admin.post(f"/admin/clubhouses/clubhouse/{clubhouse.pk}/delete/", {"post": "yes"})
    assert told(bo) == ["The Tuesday Lot has been closed."]

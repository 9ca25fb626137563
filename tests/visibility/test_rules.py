from django.test import Client

from rugby.accounts.models import Manager
from rugby.api.models import Token
from rugby.clubs.models import Club
from rugby.competitions import entries
from rugby.lobby import quick_match
from rugby.matches.models import Match
from rugby.matches.play import commands, starting
from rugby.visibility.rules import listed
from tests.accounts.helpers import browser_of
from tests.competitions import evenings
from tests.lobby.helpers import end
from tests.series import campaigns
from tests.visibility.helpers import challenge_match, own_club, series_match


def is_listed(match, viewer=None):
    return match in listed(Match.objects.all(), viewer and viewer.pk)


def test_a_friendly_is_listed_while_its_clubs_are_published(ann, bo, eve):
    club = own_club(ann, "Ann's Own")
    matches = starting.against_computer(ann, club), challenge_match(ann, club, bo, public=False)
    assert [is_listed(matches[1], viewer) for viewer in (None, eve, ann, bo)] == [False, False, True, True]
    for by_link, published in (True, False), (False, True), (False, False):
        club.share(by_link=by_link, published=published)
        assert [is_listed(match) for match in matches] == [published] * 2
    club.share(by_link=False, published=True)
    club.delete()
    assert not any(map(is_listed, matches))


def test_a_match_from_the_lobby_is_listed_and_so_is_its_rematch(ann, bo):
    club = own_club(ann, "Ann's Own")
    match = end(challenge_match(ann, club, bo, public=True))
    for manager in ann, bo:
        commands.perform(match.pk, manager.pk, commands.Rematch())
    quick_match.join(ann, club)
    quick_match.join(bo, Club.objects.starters()[0])
    quick_match.poll(bo)
    assert listed(Match.objects.all()).count() == 3


def test_a_match_leads_to_a_link_only_tournament_for_its_people_and_whoever_has_opened_it(four, ann, eve):
    tournament = evenings.started(four)
    match, address = evenings.kick_off(tournament, ann).match, tournament.get_absolute_url()

    def leads_there(client):
        return address in client.get(match.get_absolute_url()).text

    assert all(leads_there(browser_of(manager)) for manager in four)
    assert not leads_there(browser_of(eve))
    entries.ask_for_a_place(tournament.pk, eve)
    assert leads_there(browser_of(eve))
    for opened in address, f"{address}tv/":
        friend = Client()
        assert not leads_there(friend)
        friend.get(opened)
        assert leads_there(friend)
    friend.cookies["opened_links"] = "competitions.."
    assert not leads_there(friend)


def test_a_match_leads_to_a_series_for_its_manager_and_whoever_has_opened_it(ann, client):
    series = campaigns.begun(ann)
    address = series_match(series).get_absolute_url()
    assert series.pk in browser_of(ann).get(address).text
    assert series.pk not in client.get(address).text
    client.get(series.get_absolute_url(), follow=True)
    assert series.pk in client.get(address).text


def test_a_profile_shows_a_link_only_trophy_and_its_matches_to_those_who_were_there(four, ann, bo, eve):
    tournament = evenings.won_by(*four)
    ann.seats.update(has_called=True)  # A champion who made no call has no trophy.
    final = tournament.fixtures.last().match_id
    for viewer, secret, sees in (ann, final, True), (bo, tournament.pk, True), (eve, tournament.pk, False):
        assert (secret in browser_of(viewer).get("/managers/Ann/").text) == sees


def test_a_bot_finds_its_own_private_matches_in_the_api(db, client):
    bot = Manager.objects.create_user("Robo", is_bot=True)
    match = starting.against_computer(bot, own_club(bot, "Robots"))
    token = {"Authorization": f"Bearer {Token.objects.issue(bot)[1]}"}
    assert match.pk in client.get("/api/v1/matches?manager=Robo", headers=token).text
    assert match.pk not in client.get("/api/v1/matches?manager=Robo").text

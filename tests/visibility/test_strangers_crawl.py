"""A stranger reads every page and endpoint, and follows whatever they lead to."""

from types import SimpleNamespace

import pytest
from django.test import Client

from rugby.api.models import Token
from rugby.clubs.models import Club
from rugby.competitions import entries, organiser
from rugby.lobby import listings, listings_socket
from rugby.matches.play import starting
from tests.accounts.helpers import browser_of
from tests.clubhouses.helpers import clubhouse_of, hosted
from tests.competitions import evenings, seasons
from tests.lobby.helpers import end, post_challenge, result
from tests.matches.helpers import finish
from tests.rivals.helpers import send_challenge
from tests.series import campaigns
from tests.visibility.crawler import crawl, entry_points
from tests.visibility.helpers import challenge_match, own_club, series_match


@pytest.fixture
def site(four, ann, bo, committed):
    """Something private and something public of each kind. Every private name has "Hush" in it."""
    club = own_club(ann, "Hush Club", player="Hush Child")
    shared = own_club(bo, "Hush Shared", player="Hush Friend")
    shared.share(by_link=True, published=False)
    won = evenings.won_by(*four)
    four[0].seats.update(has_called=True)  # A champion who made no call has no trophy.
    type(won).objects.filter(pk=won.pk).update(name="Hush Cup")
    running = evenings.started(four, name="Hush Sevens")
    league = seasons.started_league(four, name="Hush League")
    series = campaigns.begun(ann)
    competitions = [won, running, league, evenings.gathered(ann, name="Hush Plans")]
    matches = [
        evenings.kick_off(running, ann).match,
        seasons.meet(seasons.due(league)[0]).match,
        *(fixture.match for fixture in won.fixtures.all()),
        series_match(series),
        starting.against_computer(ann, club),
        challenge_match(bo, shared, ann, public=False),
        end(challenge_match(ann, club, bo, public=False)),
    ]
    private = [*competitions, *matches, series, post_challenge(ann, public=False)]

    cy, di = four[2:]
    clubhouse = clubhouse_of(cy, di, name="Hush House")
    private += [hosted(clubhouse, cy, name="Hush Open"), result(cy, di), send_challenge(cy, di)]

    [leaver] = evenings.accounts("Hushpuppy")
    hidden = own_club(bo, "Hushed Hidden")
    public = evenings.gathered(ann, [leaver], name="Open Sevens", is_public=True)
    entries.join(public.pk, bo, hidden)
    organiser.start(public.pk, ann)
    in_public = evenings.kick_off(public, bo).match
    old = result(leaver, ann), finish(challenge_match(bo, hidden, leaver, public=True))
    in_lobby = challenge_match(ann, own_club(ann, "Entered Club"), bo, public=True)
    with committed():
        leaver.delete()
        hidden.is_hidden = True
        hidden.save()

    numbers = [pk for each in (club, shared, hidden) for pk in (each.pk, each.players.first().pk)]
    return SimpleNamespace(
        secrets=["Hush", shared.share_key, clubhouse.pk, *(each.pk for each in private)],
        public=[public, in_public, in_lobby, *old, post_challenge(bo), Club.objects.starters()[0]],
        numbers=numbers,
        words=["Ann", "Bo", "Cy", "live", "results", "challenges"],
        private_matches=matches,
        private_links=[*competitions, series],
    )


def leaks(pages, secrets):
    return sorted(
        (address, secret) for address, text in pages.items() for secret in secrets if secret in text
    )


@pytest.mark.slow
def test_a_stranger_finds_all_that_is_public_and_nothing_else(site, eve):
    signed_in = browser_of(eve)
    signed_in.defaults["HTTP_AUTHORIZATION"] = f"Bearer {Token.objects.issue(eve)[1]}"
    for stranger in Client(), signed_in:
        pages = crawl(stranger, entry_points(site.numbers, site.words))
        pages["the lobby's socket"] = str(listings_socket.FEED._read({(listings.LOBBY_SECTIONS, eve.pk)}))
        assert leaks(pages, site.secrets) == []
        assert {each.get_absolute_url() for each in site.public} <= set(pages)
        assert f"/api/v1/matches/{site.public[1].pk}" in pages

    # Whoever is sent a private match can watch it, and learns nothing of its competition.
    addresses = [match.get_absolute_url() for match in site.private_matches]
    pages = crawl(Client(), addresses, within=("/matches/", "/tv/matches/", "/api/"))
    assert all(pages[address].count('id="match"') == 1 for address in addresses)
    names = ["Hush Cup", "Hush Sevens", "Hush League"]
    assert leaks(pages, names + [each.pk for each in site.private_links]) == []

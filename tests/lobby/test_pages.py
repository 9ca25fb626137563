import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from rugby.engine.team import Side
from rugby.lobby import listings, urls
from rugby.lobby.models import Rating, Seeker
from rugby.matches.models import Challenge, Ending, Match, Pace, Terms
from tests.accounts.helpers import browser_of, sign_up
from tests.lobby.helpers import end, post_challenge, result, words
from tests.matches.helpers import make_match

LISTS = ["/lobby/challenges/", "/lobby/live/", "/lobby/results/"]
PAGES = ["/", "/lobby/", *LISTS, "/leaderboard/", "/leaderboard/bots/", "/managers/Ann/", "/your-matches/"]
ACTIONS = ["/quick-match/wait/", "/quick-match/away/", "/quick-match/leave/", "/quick-match/join/"]


@pytest.fixture(params=["owner", "rival", "guest", "visitor", "admin"])
def role(request):
    return request.param


@pytest.fixture
def viewer(role, ann, bo, guest):
    """Ann is the owner, of whatever a test makes."""
    admin = Manager.objects.create_superuser("Admin")
    return browser_of({"owner": ann, "rival": bo, "guest": guest, "visitor": None, "admin": admin}[role])


def test_these_tests_know_every_view(ann):
    paths = [*PAGES, *ACTIONS, "/quick-match/", "/your-matches/download/", "/your-matches/calls.csv"]
    reached = {browser_of(ann).options(path).resolver_match.url_name for path in paths}
    assert reached == {pattern.name for pattern in urls.urlpatterns}


def test_everybody_can_read_every_page_and_reading_makes_no_guest(viewer, ann, bo):
    result(ann, bo), make_match(ann, bo), post_challenge(ann)
    managers = Manager.objects.count()
    assert {path: viewer.get(path).status_code for path in PAGES} == dict.fromkeys(PAGES, 200)
    assert {viewer.post(path).status_code for path in PAGES} == {405}
    assert {viewer.get(path).status_code for path in ACTIONS} == {405}
    assert Manager.objects.count() == managers


@pytest.mark.parametrize("path", ["/", "/lobby/"])
def test_all_can_watch_a_match_and_only_its_managers_resume(path, viewer, role, ann, bo):
    match = make_match(ann, bo)
    page = viewer.get(path)
    assert f'id="live-{match.pk}" href="{match.get_absolute_url()}"' in page.text
    assert ("Resume" in words(page)) == (role in ("owner", "rival"))


@pytest.mark.parametrize("path", ["/lobby/", "/lobby/challenges/"])
def test_all_but_its_owner_can_accept_a_challenge(path, viewer, role, ann):
    challenge = post_challenge(ann, Terms(Pace.FAST, rated=True, knock_out=True))
    page = viewer.get(path)
    assert "Rated 15 seconds a call Sudden death" in words(page)
    assert (f'formaction="{challenge.get_absolute_url()}"' in page.text) == (role != "owner")


def test_only_its_owner_sees_a_link_only_challenge_and_nobody_a_dead_one(viewer, role, ann):
    private, cancelled, expired = post_challenge(ann, public=False), post_challenge(ann), post_challenge(ann)
    Challenge.objects.filter(pk=cancelled.pk).update(cancelled=True)
    Challenge.objects.filter(pk=expired.pk).update(expires_at=timezone.now())
    shown = "".join(viewer.get(path).text for path in PAGES)
    assert [challenge.pk in shown for challenge in (private, cancelled, expired)] == [
        role == "owner",
        False,
        False,
    ]


def test_only_its_owner_can_pick_a_club(viewer, role, ann):
    Club.objects.create(name="Private XV", owner=ann)
    assert ("Private XV" in viewer.get("/").text) == (role == "owner")


def test_the_club_on_offer_is_your_own_or_else_your_last(ann, bo):
    def offered(path):
        return browser_of(bo).get(path).context["chosen"]

    assert offered("/") == Club.objects.starters()[0]
    assert len({offered("/lobby/") for _ in range(12)}) > 1
    last = result(ann, bo).away.club
    assert offered("/") == offered("/lobby/") == last
    Club.objects.filter(pk=Club.objects.starters()[9].pk).update(owner=bo)
    assert offered("/") == offered("/lobby/") == bo.clubs.get()


def test_only_its_owner_sees_or_ends_a_wait(viewer, role, ann):
    browser_of(ann).post("/quick-match/join/")
    assert viewer.get("/quick-match/").status_code == (200 if role == "owner" else 302)
    assert viewer.post("/quick-match/wait/").get("HX-Redirect") == (None if role == "owner" else "/lobby/")
    assert viewer.post("/quick-match/leave/").url == "/lobby/"
    assert Seeker.objects.exists() == (role != "owner")


def test_everybody_can_join_a_quick_match(viewer, role, ann):
    browser_of(ann).post("/quick-match/join/")
    viewer.post("/quick-match/join/")
    expected = {"owner": [], "rival": [True], "admin": [True]}.get(role, [False])
    assert [match.rated for match in Match.objects.all()] == expected


def test_your_matches_are_your_own(viewer, role, ann, bo):
    match = result(ann, bo)
    assert (match.pk in viewer.get("/your-matches/").text) == (role in ("owner", "rival"))


def test_a_suspended_manager_is_seen_by_admins_alone(viewer, role, ann, bo):
    result(ann, bo)
    Manager.objects.filter(pk=ann.pk).update(is_active=False)
    assert viewer.get("/managers/Ann/").status_code == (200 if role == "admin" else 404)
    assert "/managers/Ann/" not in viewer.get("/leaderboard/").text


def test_the_leaderboard_is_in_order_and_tells_you_your_place(viewer, role, ann, bo):
    result(ann, bo, Side.AWAY)
    page = words(viewer.get("/leaderboard/"))
    assert "1 Bo 1550 ? 1 0 0 2 Ann 1450 ? 0 0 1" in page
    assert re.findall(r"You are number (\d)", page) == {"owner": ["2"], "rival": ["1"]}.get(role, [])


def test_a_profile_has_the_rating_the_record_and_the_history(viewer, ann, bo):
    result(bo, ann, Side.AWAY)
    result(ann, bo, None, Terms())
    result(ann, None, Side.AWAY, Terms(pace=None))
    end(make_match(ann, bo), None, Ending.ABANDONED)
    page = words(viewer.get("/managers/aNN/"))
    assert "Rating 1550 ? Rank 1 Played 3 Won 1 Drawn 1 Lost 1" in page
    assert re.search(r"Matches .* Abandoned .* Lost .* Drawn .* Won \+50", page)


def test_a_guest_has_no_public_profile(guest, client):
    assert client.get(f"/managers/{guest.username}/").status_code == 404


def test_names_stay_text(ann, bo):
    Manager.objects.filter(pk=ann.pk).update(display_name="<b>x</b>")
    Club.objects.filter(pk=Club.objects.starters()[0].pk).update(name='"><b>x</b>', style='"><b>x</b>')
    ann.refresh_from_db()
    result(ann, bo), make_match(ann, bo), post_challenge(ann)
    for path in PAGES:
        page = browser_of(ann).get(path).text
        assert "<b>x</b>" not in page
        assert "&lt;b&gt;x&lt;/b&gt;" in page


def test_people_come_before_the_computer_and_a_match_left_waiting_is_not_live(ann, bo):
    people, computer, left = make_match(ann, bo), make_match(ann), make_match(bo)
    Match.objects.filter(pk=left.pk).update(countdown_from=timezone.now() - timedelta(minutes=6))
    assert list(listings.live()) == [people, computer]
    assert left in listings.to_resume(bo.pk)


def test_the_number_of_queries_does_not_grow_with_the_lists(ann):
    client = browser_of(ann)

    def queries_after(names):
        for rival in map(Manager.objects.create_user, names):
            result(ann, rival), make_match(ann, rival), post_challenge(rival), post_challenge(ann)
        counts = {}
        for path in ["/", *PAGES]:  # the first visit of a day renews the session
            with CaptureQueriesContext(connection) as queries:
                client.get(path)
            counts[path] = len(queries)
        return counts

    assert queries_after("A") == queries_after("BCDEFGHIJK")
    assert client.get("/lobby/").text.count("See them all") == 3


@pytest.mark.parametrize(("page", "first_rank"), [("1", 1), ("2", 51), ("999", 51), ("junk", 1)])
def test_the_leaderboard_is_paged(page, first_rank, db, client):
    for rank in range(1, 53):
        Rating.objects.create(manager=Manager.objects.create_user(f"m{rank}"), mu=2000 - rank, sigma=100)
    shown = words(client.get("/leaderboard/", {"page": page}))
    assert f"W D L {first_rank} m{first_rank} {2000 - first_rank}" in shown
    assert "of 2" in shown


@pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite counts its steps.")
def test_the_lists_read_no_more_of_a_long_history(ann, bo, monkeypatch):
    """SQLite counts the steps of its virtual machine, which no busy computer can change."""

    def steps_with(more_matches):
        for _ in range(more_matches):
            result(ann, bo)
        steps = []
        connection.connection.set_progress_handler(lambda: steps.append(1), 1)
        listings.Listings().sections(listings.LOBBY_SECTIONS, ann.pk)
        browser_of(None).get("/lobby/results/")
        connection.connection.set_progress_handler(None, 1)
        return len(steps)

    monkeypatch.setattr(listings, "RECENT", 10)
    make_match(ann, bo)
    assert steps_with(12) + 30 > steps_with(30)


@pytest.mark.parametrize("part", ["", "parts/report/"])
def test_the_report_of_a_rated_match_shows_both_new_ratings(client, ann, bo, part):
    rated, friendly = result(ann, bo), result(ann, bo, terms=Terms())
    assert "Ann 1550 +50 Bo 1450 −50" in words(client.get(rated.get_absolute_url() + part))
    assert "Ratings" not in words(client.get(friendly.get_absolute_url() + part))


def test_a_profile_names_its_manager_in_the_matches_that_they_played_as_a_guest(client, bo):
    guest = Manager.objects.create_guest()
    result(guest, bo, terms=Terms())
    browser = browser_of(guest)
    sign_up(browser, "Cy")
    page = words(client.get("/managers/Cy/"))
    assert "Herons Cy" in page
    assert guest.display_name not in page

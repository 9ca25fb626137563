import re
from datetime import timedelta

from django.db.models import F
from playwright.sync_api import expect

from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from rugby.lobby.models import Rating, Seeker
from rugby.matches.models import Match
from tests.lobby.helpers import end, post_challenge, result
from tests.matches.helpers import is_late, make_match, play_until
from tests.support.browsers import PHONE
from tests.support.programs import wait_until
from tests.support.tasks import wait_for_tasks

A_MATCH = re.compile(r"/matches/\w+/$")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def play_out(*pages):
    """Each presses its first call whenever it has one."""

    def full_time():
        for page in pages:
            page.evaluate("document.querySelector('button[name=call]:enabled')?.click()")
        return all(page.get_by_text("Full time", exact=True).first.is_visible() for page in pages)

    wait_until(full_time, "full time", seconds=180)


def leaderboard(page):
    page.goto("/leaderboard/")
    rows = (row.split() for row in page.locator("tbody tr").all_inner_texts())
    return {name: int(rating.strip("?")) for _, name, rating, *_ in rows}


def test_from_guest_to_the_leaderboard(new_page):
    bo = Manager.objects.create_user("Bo")
    result(bo, Manager.objects.create_user("Cy"))
    page, rival = new_page(), new_page(bo, **PHONE)
    assert leaderboard(page) == {"Bo": 1550, "Cy": 1450}

    page.goto("/")
    press(page, "Play the computer")
    page.wait_for_url(A_MATCH)
    as_a_guest = page.url
    page.goto("/")
    follow(page, "Sign up")
    page.get_by_label("Username").fill("Ann")
    page.get_by_label("Password", exact=True).fill("blindside flanker")
    page.get_by_label("Password again").fill("blindside flanker")
    page.keyboard.press("Enter")
    account = page.get_by_role("navigation", name="Account")
    expect(account.get_by_role("link", name="Ann", exact=True)).to_be_visible()
    page.goto("/")
    page.get_by_role("link", name="Resume").click()
    page.wait_for_url(as_a_guest)

    page.goto("/clubs/")
    follow(page, "Create a club")
    page.get_by_label("Name").fill("Harbour Terns")
    press(page, "Create the club")
    follow(page, "Edit the squad")
    page.get_by_label("Name").fill("Tam Quickly")
    press(page, "Done")
    follow(page, "Pick the side")
    club = Club.objects.get(owner__username="Ann")
    promoted = page.get_by_role("combobox").last.input_value()
    page.get_by_role("combobox").first.select_option(promoted)
    press(page, "Done")
    page.wait_for_url(club.get_absolute_url())

    rival.goto("/lobby/")
    follow(page, "Lobby")
    for each in page, rival:
        each.get_by_label("Full").check()
        press(each, "Quick match")
    page.wait_for_url(A_MATCH)
    rival.wait_for_url(page.url)
    match = Match.objects.live().get(rated=True)
    seat = match.seats.get(club=club)
    assert seat.player_ids[0] == int(promoted)
    assert "Tam Quickly" in [player.name for player in seat.squad.players]
    play_until(match, is_late)
    play_out(page, rival)

    match.refresh_from_db()
    after = leaderboard(page)
    assert after == {str(rating.manager): rating.points for rating in Rating.objects.all()}
    assert after["Bo"] != 1550
    assert (after["Ann"] < 1500) == (match.winner == 1 - seat.side)
    follow(page.locator("tbody"), "Ann")
    wait_for_tasks()
    follow(page, "Harbour Terns")
    career = page.locator("section", has=page.get_by_role("heading", name="Career"))
    expect(career).to_contain_text(re.compile(r"Played\s*1"))


def test_the_lobby_keeps_itself_up_to_date(new_page):
    challenger, taker, onlooker = new_page(), new_page(**PHONE), new_page()
    taker.goto("/lobby/")
    onlooker.goto("/")
    challenger.goto("/lobby/")
    challenger.get_by_text("Or challenge on your own terms").click()
    challenger.get_by_label("Full").check()
    challenger.get_by_label("2 min").check()
    challenger.get_by_label("Sudden death").check()
    press(challenger, "Post a challenge")

    club = Club.objects.starters()[7]
    taker.get_by_label("Your club").select_option(label=club.name)
    expect(taker.locator(".club-picker")).to_contain_text(club.style)
    expect(taker.locator(".challenge")).to_contain_text(
        re.compile(r"Friendly\s+2 minutes a call\s+Sudden death")
    )
    press(taker, "Accept")
    challenger.wait_for_url(A_MATCH)
    taker.wait_for_url(challenger.url)
    match = Match.objects.get()
    assert (match.away.club, match.pace, match.knock_out) == (club, 120, True)

    expect(onlooker.locator("[data-section=live]")).to_contain_text(club.name)
    end(match)
    expect(onlooker.locator("[data-section=results]")).to_contain_text(club.name)
    expect(onlooker.locator("[data-section=live]")).to_be_hidden()


def test_a_list_that_changes_keeps_the_keyboards_place_and_survives_a_restart(new_page, server):
    ann = Manager.objects.create_user("Ann")
    first = post_challenge(ann)
    page = new_page()
    page.goto("/lobby/")
    page.get_by_role("button", name="Accept").focus()
    server.restart()
    post_challenge(ann)
    expect(page.get_by_role("button", name="Accept")).to_have_count(2)
    expect(page.locator(f"#accept-{first.pk}")).to_be_focused()
    # Chromium and htmx each log a failed attempt to reconnect.
    page.errors[:] = [
        error for error in page.errors if not re.match(r"WebSocket connection|.*net::ERR_", error)
    ]


def test_when_nobody_comes_the_computer_plays(new_page):
    page = new_page(**PHONE)
    page.goto("/lobby/")
    press(page, "Quick match")
    expect(page.get_by_role("heading", name="Looking for a rival")).to_be_visible()
    Seeker.objects.update(since=F("since") - timedelta(seconds=15))

    def answer_after_a_poll(route):
        """The next poll finds that the manager has left the queue."""
        response = route.fetch(max_redirects=0)
        with page.expect_event("requestfinished", lambda poll: "hx-redirect" in poll.response().headers):
            pass
        route.fulfill(response=response)

    page.route("**/quick-match/leave/", answer_after_a_poll)
    press(page, "Play the computer")
    page.wait_for_url(A_MATCH)
    assert Match.objects.get().away.computer == "medium"


def test_the_home_pages_choices_reach_the_match_and_fit_a_phone(new_page):
    own, rival = Club.objects.starters()[5:7]
    make_match(Manager.objects.create_user("W" * 24))
    page = new_page(**PHONE)
    page.goto("/")
    expect(page.get_by_role("button", name="Play the computer")).to_be_in_viewport(ratio=1)
    page.get_by_label("Your club").select_option(label=own.name)
    page.get_by_label("Hard").check()
    expect(page.get_by_label("Short")).to_be_checked()
    page.get_by_text("More options").click()
    page.get_by_label("The computer’s club").select_option(label=rival.name)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    press(page, "Play the computer")
    page.wait_for_url(A_MATCH)
    match = Match.objects.live().first()
    assert (match.home.club, match.away.club, match.away.computer) == (own, rival, "hard")
    assert match.length == "short"

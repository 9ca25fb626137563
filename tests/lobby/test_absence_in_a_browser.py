"""Nobody is left out of their own match."""

import re

from playwright.sync_api import expect

from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from rugby.lobby import listings, quick_match
from rugby.lobby.models import Seeker
from rugby.matches.models import Attendance, Challenge, Match, Seat
from rugby.matches.play import challenges, commands
from tests.lobby.helpers import RATED, end, post_challenge
from tests.lobby.test_browser import A_MATCH, follow, press
from tests.matches.helpers import make_match, read
from tests.matches.presentation.browser.playing import enter
from tests.support.browsers import PHONE
from tests.support.programs import wait_until

COUNT_NOTES = """
    window.notes = 0;
    window.OscillatorNode = class extends OscillatorNode { start(at) { window.notes++; super.start(at); } };
"""


def sockets_of(page):
    opened = []
    page.on("websocket", lambda socket: opened.append(socket.url))
    return opened


def has_missed_three(side):
    Seat.objects.filter(side=side).update(misses=3)
    Match.objects.update(revision=Match.objects.get().revision + 1)


def test_a_tab_that_was_open_all_along_tells_of_the_kick_off(new_page):
    old_tab, friend = new_page(), new_page(**PHONE)
    old_tab.add_init_script(COUNT_NOTES)
    sockets = sockets_of(old_tab)
    old_tab.goto("/rules/")
    old_tab.get_by_role("heading").first.click()
    assert sockets == []

    inviting = old_tab.context.new_page()
    inviting.goto("/")
    press(inviting, "Play a friend")
    inviting.get_by_label("Your name").fill("Mo")
    press(inviting, "Save")
    expect(inviting.get_by_text("Mo (you)")).to_be_visible()
    friend.goto(inviting.url)
    inviting.close()
    expect(friend.get_by_role("button", name="Accept")).to_be_in_viewport(ratio=1)
    friend.get_by_label("Your name").fill("Flo")
    press(friend, "Accept")

    expect(old_tab).to_have_title(re.compile("^▶ Your match is ready"))
    old_tab.wait_for_function("() => window.notes > 0")
    old_tab.get_by_role("link", name="Flo has accepted your challenge").click()
    old_tab.wait_for_url(A_MATCH)
    expect(friend.locator(".side-0 small")).to_contain_text("Mo")
    expect(old_tab.locator("#notices")).to_be_empty()


def test_a_maker_who_is_in_another_app_shows_as_away_and_is_waited_for(new_page):
    phone, friend = new_page(**PHONE), new_page()
    phone.goto("/")
    press(phone, "Play a friend")
    expect(phone.get_by_role("button", name="Share")).to_be_visible()
    link = phone.url
    wait_until(Attendance.objects.filter(room__startswith="offers").exists)
    Challenge.objects.update(created_at=Challenge.objects.get().created_at.replace(year=2000))
    friend.goto(link)
    expect(friend.get_by_text("Here", exact=True)).to_be_visible()
    phone.goto("about:blank")
    expect(friend.get_by_text("has no page of the game open")).to_be_visible()
    press(friend, "Accept")
    friend.wait_for_url(A_MATCH)
    expect(friend.get_by_text("No clock runs until you are both here")).to_be_visible()
    expect(friend.locator("#countdown")).to_be_hidden()

    phone.go_back()
    phone.wait_for_url(friend.url)
    for page in phone, friend:
        expect(page.locator("#countdown")).to_be_visible()
        expect(page.get_by_role("button", name="Call it off")).to_be_hidden()
        expect(page.locator("#notices")).to_be_empty()


def test_an_invitation_in_the_background_chimes_and_says_so_in_its_title(new_page):
    ann, page, notes = Manager.objects.create_user("Ann"), new_page(), []
    page.add_init_script(COUNT_NOTES + "Object.defineProperty(document, 'hidden', { value: true });")
    page.add_init_script("addEventListener('beforeunload', () => window.notes && console.log('chimed'))")
    page.on("console", lambda message: message.type == "log" and notes.append(message.text))
    page.goto("/")
    press(page, "Play a friend")
    page.get_by_role("button", name="Share").click()
    challenges.accept(Challenge.objects.get().pk, ann, Club.objects.starters()[1])
    page.wait_for_url(A_MATCH)
    expect(page).to_have_title(re.compile("^▶ Your match is ready"))
    expect(page.locator("#connection")).to_have_text("Connected")
    assert Match.objects.get().waiting_to_start
    assert notes == ["chimed"]


def test_a_manager_takes_a_side_back_by_being_there_and_is_shown_by_their_present_name(new_page):
    ann, bo = Manager.objects.create_user("Ann"), Manager.objects.create_user("Bo")
    match = make_match(ann, bo)
    home, away = enter(new_page(ann), match), enter(new_page(bo), match)
    has_missed_three(1)
    press(home, "Let the computer take over")
    expect(away.get_by_text("The computer is calling for you")).to_be_visible()
    away.get_by_role("tab", name="Stats").click()
    expect(away.get_by_text("The computer is calling for you")).to_be_hidden()
    has_missed_three(1)
    commands.perform(match.pk, ann.pk, commands.HandOver())
    away.reload()
    wait_until(lambda: not read(match).seats[1].stand_in)

    bo.display_name = "Bodhi"
    bo.save()
    expect(home.locator(".side-1").get_by_role("link", name="Bodhi")).to_have_attribute(
        "href", "/managers/Bo/"
    )

    end(match)
    press(away, "Rematch")
    press(away, "Withdraw")
    expect(away.get_by_role("button", name="Rematch")).to_be_visible()
    press(away, "Rematch")
    expect(away.get_by_role("button", name="Withdraw")).to_be_visible()
    away.goto("/rules/")
    expect(home.get_by_text("Bodhi wants another go")).to_contain_text("not here", use_inner_text=True)
    press(home, "Rematch")
    expect(away.get_by_role("link", name="Your match with Ann has begun")).to_be_visible()
    home.wait_for_url(Match.objects.live().get().get_absolute_url())


def test_choices_in_the_lobby_are_kept_or_said_to_be_dropped(new_page):
    ann, club = Manager.objects.create_user("Ann"), Club.objects.starters()[7]
    oldest, *_ = [post_challenge(ann, RATED) for _ in range(listings.SHOWN["challenges"] + 1)]
    page = new_page(**PHONE)
    page.goto("/lobby/")
    page.get_by_text("Or challenge on your own terms").click()
    page.get_by_label("2 min").check()
    press(page, "Quick match")
    expect(page.get_by_text("A quick match is always at 30 seconds a call")).to_be_visible()
    with page.expect_response("**/quick-match/wait/"):
        pass
    polled_at = Seeker.objects.get().seen_at
    page.go_back()
    wait_until(lambda: not quick_match.queue().exists())
    assert Seeker.objects.get().seen_at < polled_at, "it said so, and didn't just time out"

    page.get_by_label("Your club").select_option(label=club.name)
    follow(page, "See them all")
    expect(page.get_by_label("Your club")).to_have_value(str(club.pk))
    page.get_by_role("button", name="Accept").last.click()
    follow(page, "Sign up")
    page.get_by_label("Username").fill("Cy")
    page.get_by_label("Password", exact=True).fill("blindside flanker")
    page.get_by_label("Password again").fill("blindside flanker")
    page.keyboard.press("Enter")
    page.wait_for_url(oldest.get_absolute_url())
    follow(page, "Ann")
    page.wait_for_url("/managers/Ann/")
    page.goto(f"/lobby/challenges/?club={club.pk}")
    page.get_by_role("button", name="Accept").last.click()
    page.wait_for_url(A_MATCH)
    assert Match.objects.get(rated=True).away.club == club

import hashlib
import hmac
import re
from random import Random

from playwright.sync_api import expect

from rugby.matches.play import commands, queries
from tests.matches.helpers import finish, play_until
from tests.matches.presentation.browser.playing import (
    check_the_dice,
    leave_it,
    score_of,
    stop_clock,
)
from tests.support.browsers import LAN_HOST


def test_the_replay_steps_scrubs_jumps_to_scores_and_opens_at_any_turn(duel, new_page):
    match = finish(duel.match)
    turns = queries.played_turns(match.pk)
    first_score, last = next(turn for turn in turns if turn.score != (0, 0)), match.turn - 1
    page = new_page(reduced_motion="no-preference")
    page.goto(match.get_absolute_url())
    expect(page.locator(".turning-points a")).to_have_text([re.compile(r"^(1st|2nd) half, \d+:\d\d$")] * 3)
    page.get_by_role("link", name="Watch the replay").click()
    position, score = page.locator("#position"), page.locator("#score")
    expect(score).to_have_text("0–0")
    expect(page.locator(".player:not(.absent)")).to_have_count(14)

    page.get_by_label("Speed").select_option("4")
    page.get_by_role("button", name="Step").click()
    expect(position).to_have_text(f"Turn 1 of {last}")
    page.get_by_role("button", name="Back").click()
    page.get_by_role("button", name="Next score").click()
    expect(position).to_have_text(f"Turn {first_score.number} of {last}")
    expect(score).to_have_text("{}–{}".format(*first_score.score))
    assert page.url.endswith(f"?turn={first_score.number}")

    page.get_by_role("button", name="Play").click()
    page.get_by_role("button", name="Pause").click()
    page.get_by_role("slider").fill(str(last - 1))
    page.get_by_role("button", name="Play").click()
    expect(position).to_have_text(f"Turn {last} of {last}")
    expect(score).to_have_text(score_of(match))

    page.emulate_media(reduced_motion="reduce")
    page.get_by_role("link", name="Match report").click()
    page.locator("[data-turn='20'] .time").click()
    expect(position).to_have_text(f"Turn 20 of {last}")
    expect(page.locator("#story > li:visible")).to_have_count(21)
    expect(page.locator("#ending")).to_be_hidden()


def test_a_replay_keeps_its_address_shows_players_fresh_and_says_how_the_match_ended(duel, new_page):
    match = play_until(duel.match, lambda state: state.turn == 30)
    commands.perform(match.pk, duel.bob.pk, commands.Concede())
    page = stop_clock(new_page(reduced_motion="no-preference"))
    page.goto(f"{match.get_absolute_url()}replay/?turn=20")
    expect(page.locator("#position")).to_have_text("Turn 20 of 29")
    assert page.url.endswith("?turn=20")
    expect(page.get_by_text("This match ended after turn 29")).to_be_visible()
    page.get_by_role("slider").fill("29")
    expect(page.locator("#ending")).to_contain_text("bob conceded.", use_inner_text=True)

    page.get_by_role("slider").fill("0")
    page.locator("#pitch .player:not(.absent)").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("As at kick-off")
    expect(page.get_by_role("dialog")).not_to_contain_text(re.compile(r"Fatigue \d|was \d"))


def change_a_roll(record):
    roll = next(event for event in record["turns"][7]["events"] if "rolls" in event)["rolls"][0]
    roll[1] ^= 1


ALTERATIONS = {
    "Turn 7 differs": change_a_roll,
    "The seed does not match": lambda record: record.update(seed="0" * 64),
    "does not hold": lambda record: record["turns"].pop(),
    "is damaged": lambda record: record.pop("turns"),
}


def test_the_browser_checks_the_dice_and_catches_an_altered_record(duel):
    page = duel.sit(duel.ann)
    expect(page.locator("#seed-hash")).to_have_text(queries.current(duel.match.pk).view(None).seed_hash)
    match = finish(duel.match)
    rolls = sum(len(event.rolls) for turn in queries.played_turns(match.pk) for event in turn.events)
    check, verdict = page.get_by_role("button", name="Check the dice"), page.locator("#dice-verdict")
    check_the_dice(page)
    expect(verdict).to_contain_text(f"All {rolls} rolls follow from the seed")
    expect(verdict).to_contain_text("this browser kept")

    for complaint, alter in ALTERATIONS.items():
        record = page.request.get(f"{match.get_absolute_url()}record.json").json()
        alter(record)
        page.route("**/record.json", lambda route, _, record=record: route.fulfill(json=record), times=1)
        check.click()
        expect(verdict).to_contain_text(complaint)


def test_the_browser_notices_if_its_own_salt_was_not_the_one_used(duel):
    page = duel.sit(duel.ann)
    turn = duel.match.turn
    leave_it(page)
    expect(page.locator("#status")).to_have_attribute("data-pending", "leave")
    finish(duel.match)  # which puts in salts of its own
    check_the_dice(page)
    expect(page.locator("#dice-verdict")).to_contain_text(f"your salt for turn {turn} was not made here")


def test_the_dice_can_be_checked_over_plain_http(duel, server, new_page):
    match = finish(duel.match)
    page = new_page()
    page.goto(server.url.replace("127.0.0.1", LAN_HOST) + match.get_absolute_url())
    assert page.evaluate("crypto.subtle") is None
    check_the_dice(page)
    expect(page.locator("#dice-verdict")).to_contain_text("rolls follow from the seed")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    assert download.value.suggested_filename == f"match-{match.pk}.json"


def test_the_pages_own_hashes_agree_with_pythons_at_every_length_of_a_few_blocks(new_page):
    random = Random(256)
    pairs = [(random.randbytes(length), random.randbytes(200 - length)) for length in range(201)]
    page = new_page()
    page.goto("/rules/")
    digests = page.evaluate(
        """async pairs => {
            const { hmac, sha256 } = await import("/static/matches/sha256.js");
            const hex = (digest) => [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
            return JSON.parse(pairs).map(([key, message]) => [hex(sha256(message)), hex(hmac(key, message))]);
        }""",
        str([[list(key), list(message)] for key, message in pairs]),
    )
    assert digests == [
        [hashlib.sha256(message).hexdigest(), hmac.digest(key, message, "sha256").hex()]
        for key, message in pairs
    ]

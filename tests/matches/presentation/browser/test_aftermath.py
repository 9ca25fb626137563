from playwright.sync_api import expect

from rugby.matches.play import queries
from tests.matches.helpers import finish
from tests.matches.presentation.browser.playing import LEAVE, score_of
from tests.support.browsers import LAN_HOST


def test_the_replay_steps_scrubs_jumps_to_scores_and_opens_at_any_turn(duel, new_page):
    match = finish(duel.match)
    turns = queries.story(match.pk)
    first_score, last = next(turn for turn in turns if turn.score != (0, 0)), match.turn - 1
    page = new_page(reduced_motion="no-preference")
    page.goto(match.get_absolute_url())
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
    rolls = sum(len(event.rolls) for turn in queries.story(match.pk) for event in turn.events)
    check, verdict = page.get_by_role("button", name="Check the dice"), page.locator("#dice-verdict")
    check.click()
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
    page.click(LEAVE)
    expect(page.locator("#status")).to_have_attribute("data-pending", "leave")
    finish(duel.match)  # which puts in salts of its own
    page.get_by_role("button", name="Check the dice").click()
    expect(page.locator("#dice-verdict")).to_contain_text(f"your salt for turn {turn} was not made here")


def test_over_plain_http_the_page_offers_the_record_instead(duel, server, new_page):
    match = finish(duel.match)
    page = new_page()
    page.goto(server.url.replace("127.0.0.1", LAN_HOST) + match.get_absolute_url())
    page.get_by_role("button", name="Check the dice").click()
    expect(page.locator("#dice-verdict")).to_contain_text("Download the record")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    assert download.value.suggested_filename == f"match-{match.pk}.json"

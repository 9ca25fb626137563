import re

from playwright.sync_api import expect

from rugby.matches.models import Match
from rugby.matches.play import queries
from tests.matches.helpers import make_match
from tests.matches.presentation.browser.playing import (
    check_the_dice,
    enter,
    leave_it,
    turn_on,
    wait_for_call,
    wait_past,
)
from tests.matches.reviews.called import call_badly, called_match, concede
from tests.support.browsers import DESKTOP, PHONE
from tests.test_accessibility import faults


def test_the_review_arrives_marks_the_replay_and_leads_to_a_retry_with_advice(server, new_manager, new_page):
    ann = new_manager("ann")
    called_match(ann)
    match = call_badly(make_match(ann), 24)
    page = enter(new_page(ann), match)
    concede(match, ann)
    review = page.locator("#review")
    expect(review.locator(".verdict")).to_contain_text("better calls")
    for fold in ("Where it was won and lost", "Your costliest calls"):
        review.get_by_text(fold).click()
    expect(review.locator(".reads")).to_contain_text("Your good reads")
    texts = review.locator(".breakdown .number").all_inner_texts()
    figures = [int(text.replace("−", "-").removesuffix("%")) for text in texts]
    assert sum(figures[:-1]) == figures[-1] == 0
    expect(review.locator(".diagram:visible")).to_have_count(3)
    assert not faults(page)

    review.locator(".costly a").first.click()
    turn = int(re.search(r"turn=(\d+)", review_link := page.url)[1])
    note = page.locator(f"#story [data-turn='{turn}'] .coachs-note[data-side='0']")
    expect(note).to_contain_text("your costliest calls")
    expect(page.locator("#costly-marks circle")).to_have_count(6)
    page.get_by_role("slider").fill("0")
    page.set_viewport_size(PHONE["viewport"])
    page.get_by_role("button", name="Next costly call").click()
    expect(page.locator("#story > li:visible").first).to_contain_text("costliest calls")
    expect(page.locator(".coachs-note:visible").first).to_be_in_viewport(ratio=0.9)
    page.set_viewport_size(DESKTOP["viewport"])
    assert not faults(page)

    page.goto(review_link)
    note.get_by_role("button", name="Try again from here").click()
    assert wait_for_call(page) == turn
    expect(page.locator("#score")).to_have_text(
        "{}–{}".format(*queries.played_turns(match.pk)[turn - 1].score)
    )
    page.get_by_role("button", name="Odds").click()
    page.get_by_role("button", name="Ask the coach").click()
    expect(page.get_by_role("dialog")).to_contain_text("The coach would")
    assert not faults(page)
    page.keyboard.press("Escape")
    leave_it(page)
    wait_past(page, turn)
    assert turn_on(page) > turn

    concede(Match.objects.live().get(), ann)
    check_the_dice(page)
    expect(page.locator("#dice-verdict")).to_contain_text("the hash that this browser kept")
    expect(review).to_contain_text("The position")

    page.goto("/managers/ann/")
    expect(page.locator(".trend circle")).to_have_count(2)
    assert not faults(page)

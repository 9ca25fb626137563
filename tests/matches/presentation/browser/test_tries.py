"""The try card, the still captions that stand in for the animation, and the highlights."""

from playwright.sync_api import expect

from rugby.engine.events import TryScored
from rugby.matches.play.queries import played_turns
from tests.matches.helpers import call, finish, play_until, read
from tests.matches.presentation.browser.playing import enter, stop_clock, turn_on
from tests.support.browsers import PHONE

SCENE = "import('/static/matches/pitch.js').then(({ scene }) => %s)"


def tries_in(match):
    return [event for turn in played_turns(match.pk) for event in turn.events if isinstance(event, TryScored)]


def play_a_turn(duel, page):
    turn = turn_on(page)
    for manager, calls in zip((duel.ann, duel.bob), read(duel.match).calls, strict=True):
        if calls:
            call(duel.match, manager, turn=turn)
    expect(page.locator("#story > li")).to_have_count(turn + 1)


def play_to_a_try(duel, page):
    while not page.locator('#story > li:first-child [data-splash="try"]').count():
        play_a_turn(duel, page)


def test_with_reduced_motion_a_try_is_captioned_and_nothing_waits_for_it(duel, new_page):
    page = enter(stop_clock(new_page(duel.ann)), duel.match)
    play_to_a_try(duel, page)
    scorer = read(duel.match).state.athlete(tries_in(duel.match)[-1].player).player
    expect(page.locator(".try-card b")).to_have_text("Try!")
    expect(page.locator(".try-card strong")).to_have_text(scorer.name)
    expect(page.locator(".try-card img")).to_be_visible()
    expect(page.locator("#skip")).to_be_hidden()
    page.clock.run_for(3000)
    expect(page.locator("#headline")).to_be_empty()


def test_a_still_caption_outlasts_the_kick_off_and_clears_at_the_next_call(duel, new_page):
    page = enter(stop_clock(new_page()), duel.match)
    play_to_a_try(duel, page)
    play_a_turn(duel, page)
    expect(page.locator(".try-card")).to_be_visible()
    page.locator(".try-card").evaluate("card => card.id = 'first-card'")
    play_a_turn(duel, page)
    expect(page.locator("#first-card")).to_have_count(0)


def test_full_time_offers_the_tries_again_and_the_card_leaves_the_scorer_clear(duel, new_page):
    match = finish(duel.match)
    page = stop_clock(new_page(duel.ann, **PHONE, reduced_motion="no-preference"))
    page.goto(match.get_absolute_url())
    score = page.locator("#score").text_content()
    page.get_by_role("button", name="Watch the tries again").tap()
    expect(page.locator("#ticker-lead")).to_contain_text(f"Try 1 of {len(tries_in(match))}")
    while not page.locator(".try-card").count():
        page.clock.fast_forward(500)

    page.locator(".try-card").evaluate("card => card.getAnimations().forEach((each) => each.finish())")
    scorer = page.evaluate(SCENE % "scene.players.get(scene.featured)")
    feet = page.evaluate(SCENE % f"scene.view.project({scorer['x']}, {scorer['y']}).y")
    assert page.locator("#pitch").bounding_box()["y"] + feet < page.locator(".try-card").bounding_box()["y"]
    assert page.evaluate(SCENE % "scene.cheer.side") == tries_in(match)[0].side
    expect(page.locator("#score")).to_have_text(score)

    page.keyboard.press("Escape")
    expect(page.locator("#pitch")).to_be_hidden()
    expect(page.get_by_role("button", name="Watch the tries again")).to_be_focused()


def test_the_second_half_interrupts_the_half_time_highlights(duel, new_page):
    play_until(duel.match, lambda state: state.half_time and sum(state.score) >= 10)
    page = enter(stop_clock(new_page(duel.ann)), duel.match)
    page.get_by_role("button", name="Watch the tries again").click()
    expect(page.locator(".try-card")).to_be_visible()
    expect(page.locator("#half-time")).to_be_hidden()
    play_a_turn(duel, page)
    expect(page.locator(".try-card")).to_have_count(0)
    expect(page.get_by_role("button", name="Stop the highlights")).to_be_hidden()
    assert page.evaluate(SCENE % "[scene.ball.holder]") == [read(duel.match).state.carrier]


def test_only_the_most_pressing_notice_is_in_view(duel):
    page = duel.sit(duel.ann, **PHONE)
    holders = page.locator("#refusal, #said, #bench-prompt")
    holders.evaluate_all("all => all.forEach((one) => (one.innerHTML = '<p class=banner>Words</p>'))")
    assert holders.evaluate_all("all => all.map((one) => one.offsetHeight > 1)") == [True, False, False]

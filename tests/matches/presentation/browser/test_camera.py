"""A small phone, where the camera goes in close and a hint has to share the stage."""

from playwright.sync_api import expect

from rugby.engine.calls import Kind
from rugby.engine.events import Rucked
from rugby.engine.legal import legal_calls
from rugby.engine.pitch.picture import picture_of
from rugby.matches.presentation.pitch.animation import encode_animation, picture
from tests.matches.presentation import simulated
from tests.support.browsers import PHONE

SMALL_PHONE = PHONE | {"viewport": {"width": 375, "height": 553}}

# Plays each turn with the page's own animation, a few frames to a step, and measures what is on the screen.
MEASURE = """async turns => {
    const { unpack } = await import("/static/matches/positions.js");
    const { draw, figures, pitch } = await import("/static/matches/pitch.js");
    const { play } = await import("/static/matches/animation.js");
    const shirt = (id) => figures.get(id).querySelector(".shirt").getBoundingClientRect();
    const centre = (box) => [box.x + box.width / 2, box.y + box.height / 2];
    const screen = pitch.getBoundingClientRect();
    const inView = ({ left, right, top, bottom }) =>
        left >= screen.left - 1 && right <= screen.right + 1
        && top >= screen.top - 1 && bottom <= screen.bottom + 1;
    const having = (kind) => [...figures.keys()].filter((id) => figures.get(id).matches(kind));
    const overlap = (ids) => ids.some((one) => ids.some((other) => {
        const [[ax, ay], [bx, by]] = [centre(shirt(one)), centre(shirt(other))];
        return one < other && Math.hypot(ax - bx, ay - by) < shirt(one).width - 2;
    }));
    const seen = { lost: [], overlaps: [], ruckWidths: [] };

    let [now, frame] = [0, null];
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => (frame = callback);
    for (const [number, { before, animation, rucks, after, receivers }] of turns.entries()) {
        draw(unpack(before));
        const turn = document.createElement("li");
        turn.dataset.animation = animation;
        const played = play(turn, new AbortController().signal);
        for (const { event, ms, involved = [] } of JSON.parse(animation)) {
            for (const elapsed of [1, Math.floor(ms / 2), ms]) {
                now += elapsed;
                frame();
                const ball = document.querySelector("#ball").getBoundingClientRect();
                if (![ball, ...involved.map(shirt)].every(inView)) seen.lost.push([number, event]);
            }
            if (rucks.includes(event)) {
                seen.ruckWidths.push(pitch.viewBox.baseVal.width);
                if (overlap(having(".tied-in:not(.absent)"))) seen.overlaps.push([number, event]);
            }
            await null;
        }
        await played;
        draw(unpack(after));
        const misplaced = having(".out-of-shot").some((id) => receivers.includes(id));
        if (misplaced || !having(":not(.absent)").map(shirt).every(inView)) seen.lost.push([number, "rest"]);
    }
    return seen;
}"""


def turn_data(moment):
    events, state = moment.played.events, moment.state
    return {
        "before": picture(picture_of(moment.before)),
        "animation": encode_animation(events),
        "rucks": [index for index, event in enumerate(events) if isinstance(event, Rucked)],
        "after": picture(picture_of(state)),
        "receivers": [call.target for call in legal_calls(state, state.attacking) if call.kind is Kind.PASS],
    }


def test_a_hint_covers_nobody_and_the_countdown_follows_to_the_bench(duel):
    page = duel.sit(duel.ann, **SMALL_PHONE)
    expect(page.locator("#hints")).to_contain_text("Tap a ringed team-mate", use_inner_text=True)
    expect(page.locator(".receiver")).to_have_count(6)
    page.wait_for_function(
        """() => [...document.querySelectorAll(".player:not(.absent) .shirt")].every((shirt) =>
            shirt.getBoundingClientRect().bottom <= hints.getBoundingClientRect().top + 1)"""
    )

    page.get_by_role("button", name="Bench").tap()
    expect(page.locator("#cue")).not_to_be_in_viewport()
    expect(page.locator("#countdown")).to_be_in_viewport(ratio=1)
    page.evaluate("scrollTo(0, 0)")
    expect(page.locator("#countdown")).to_have_css("position", "static")


def test_the_camera_goes_in_on_a_ruck_and_loses_nobody_who_matters(duel):
    page = duel.sit(duel.ann, **SMALL_PHONE)
    # The page's own match lends its shirts, which are as many as any match's.
    seen = page.evaluate(MEASURE, [turn_data(moment) for moment in simulated.match(0)[1:]])
    assert (seen["lost"], seen["overlaps"]) == ([], [])
    assert len(seen["ruckWidths"]) > 5
    assert max(seen["ruckWidths"]) < 55

"""The choreography and the camera, checked at many instants of whole matches, and a small phone's stage."""

from functools import cache
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from rugby.coaching.simulation import Fixture, turns_of
from rugby.coaching.tally import Tally
from rugby.engine.pitch.picture import picture_of
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.matches.models.packing import PlayedTurn
from rugby.matches.presentation.pitch.animation import encode_animations, picture
from tests.support.browsers import PHONE

SMALL_PHONE = PHONE | {"viewport": {"width": 375, "height": 553}}
SCREENS = [
    {"width": 375, "height": 190, "upright": True, "facing": 1},
    {"width": 320, "height": 330, "upright": True, "facing": -1},
    {"width": 866, "height": 510, "upright": False, "facing": 1},
]

# Works out each turn's scenes without painting them. Returns what is wrong, and the motions that it met.
INSPECT = """async ([turns, screens]) => {
    const load = (name) => import(`/static/matches/${name}.js`);
    const [{ stepsOf }, { unpack }, { choreograph }, { restingScene }] =
        await Promise.all(["animation_steps", "positions", "scene/choreography", "scene/clip"].map(load));
    const [faults, motions] = [new Set(), new Set()];
    const gap = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
    const inView = (view, { x, y, z }) => {
        const point = view.project(x, y, z);
        return point.x >= 0 && point.x <= view.width && point.y >= 0 && point.y <= view.height;
    };
    for (const screen of screens) for (const [number, { before, animation, after }] of turns.entries()) {
        const turn = { dataset: { animation } };
        const { steps, sceneAt } = choreograph(stepsOf(turn), unpack(before), screen);
        const check = (holds, what) => holds || faults.add(`${what}, turn ${number}, ${screen.width} px`);
        for (const step of steps) {
            motions.add(step.motion);
            for (const share of [0.05, 0.3, 0.6, 0.95]) {
                const { view, ball, players, featured } = sceneAt(step.at(share), screen);
                const numbers = [...players.values()].flatMap(({ x, y, facing, pose }) =>
                    [x, y, facing.x, facing.y, ...Object.values(pose).flat()]);
                check(numbers.every(Number.isFinite), `${step.motion}: a player is nowhere`);
                check(inView(view, ball), `${step.motion}: the ball is out of view`);
                const acting = step.players.filter((id) => players.has(id));
                const seen = acting.every((id) => inView(view, players.get(id)));
                check(seen, `${step.motion}: a player is out of view`);
                if (step.motion === "try") check(featured === step.players[0], "the scorer may be covered");
            }
            const { players } = sceneAt(step.at(0.9), screen);
            const count = (test) => [...players.values()].filter(({ pose }) => test(pose)).length;
            if (step.motion === "scrum") check(count(({ lean }) => lean > 1.2) >= 4, "no scrum is packed");
            if (step.motion === "throw") check(count(({ lift }) => lift > 0.4) === 2, "nobody is lifted");
            if (step.motion === "kick") check(!sceneAt(step.at(0.3), screen).calls, "a name is kicked");
            if (step.motion === "kick" && step.next?.motion === "gather") {
                const [racer] = step.next.players;
                const [start, finish] = [step.before, step.next.after].map((at) => at.players.get(racer));
                const ran = gap(players.get(racer), finish) < 0.8 * gap(start, finish);
                check(ran || gap(start, finish) < 10, "nobody chases a kick in the air");
            }
            if (step.motion === "tackle" && step.details[0] === "held")
                check(step.players.every((id) => players.get(id).pose.lean > 1.3), "a tackle stays up");
        }
        if (!after) continue;
        const [last, resting] = [sceneAt(steps.at(-1).end, screen), restingScene(unpack(after), screen)];
        check(last.ball.holder === resting.ball.holder, "the ball jumps at the end");
        for (const [id, player] of resting.players) {
            const onScreen = ({ view, players }) => view.project(players.get(id).x, players.get(id).y);
            const [was, is] = [last, resting].map(onScreen);
            check(gap(was, is) < 1, "a player jumps at the end");
            check(inView(resting.view, player) && inView(resting.view, { ...player, z: resting.view.figure }),
                "a player is out of view at rest");
        }
    }
    return { faults: [...faults], motions: [...motions] };
}"""


@cache
def turns_played(edition):
    """Random calls, which reach every kind of move."""
    turns = []
    for seed in range(3):
        fixture = Fixture(
            STARTER_CLUBS[0].squad, STARTER_CLUBS[1].squad, str(seed), "random", "random", edition=edition
        )
        for (before, _), (state, events) in pairwise(turns_of(fixture)):
            played = PlayedTurn(before.turn, events, None, state.score, 0.5)
            turns.append(
                {
                    "before": picture(picture_of(before)),
                    "animation": encode_animations([played], Tally())[0],
                    "after": None if state.over else picture(picture_of(state)),
                }
            )
    return turns


def test_a_hint_covers_nobody_and_the_countdown_follows_to_the_bench(duel):
    page = duel.sit(duel.ann, **SMALL_PHONE)
    expect(page.locator("#hints")).to_contain_text("You both call in secret", use_inner_text=True)
    expect(page.locator(".receiver")).to_have_count(6)
    page.wait_for_function(
        """() => [...document.querySelectorAll(".player:not(.absent) .body")].every((body) =>
            body.getBoundingClientRect().bottom <= hints.getBoundingClientRect().top + 1)"""
    )

    page.get_by_role("button", name="Bench").tap()
    expect(page.locator("#cue")).not_to_be_in_viewport()
    expect(page.locator("#countdown")).to_be_in_viewport(ratio=1)
    page.evaluate("scrollTo(0, 0)")
    expect(page.locator("#countdown")).to_have_css("position", "static")


@pytest.mark.parametrize(("edition", "own_motions"), [(2, set()), (3, {"switch", "draw"})])
def test_the_action_stays_in_view_and_each_turn_ends_where_the_next_begins(duel, edition, own_motions):
    seen = duel.sit().evaluate(INSPECT, [turns_played(edition), SCREENS])
    assert seen["faults"] == []
    assert set(seen["motions"]) >= {"pass", "tackle", "ruck", "scrum", "throw", "kick", "try"} | own_motions

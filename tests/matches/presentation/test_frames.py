import re
from statistics import fmean

import pytest
from django.utils.html import strip_tags
from msgspec.structs import replace

from rugby.engine.athlete import Status
from rugby.engine.team import SIDES
from rugby.matches.live import protocol
from rugby.matches.play.match_view import Presence
from rugby.matches.presentation import frames
from tests.matches.presentation import simulated


def bytes_for(moment, side):
    """The turn itself, an update as each side gets ready, and a change in who is watching."""
    view = moment.view(side)
    sent = [
        ("turn", frames.render_turn(view, moment.played)),
        *[("update", frames.render_update(view))] * 2,
        ("presence", frames.render_presence(Presence((True, True), 1000))),
    ]
    return sum(len(protocol.match_frame(kind, html, view).encode()) for kind, html in sent)


@pytest.mark.parametrize(("side", "limit"), [(SIDES[0], 15_000), (None, 8_000)])
def test_a_turns_frames_are_small_and_do_not_grow(side, limit):
    sizes = [[bytes_for(moment, side) for moment in simulated.match(number)[1:]] for number in range(5)]
    assert max(max(match) for match in sizes) < limit
    early, late = (
        fmean(size for match in sizes for size in match[part]) for part in (slice(30), slice(-30, None))
    )
    assert late < 1.1 * early


def test_only_the_last_frame_says_full_time():
    for side in (*SIDES, None):
        said = [
            frames.render_turn(moment.view(side), moment.played).lower().count("full time")
            for moment in simulated.match(0)
        ]
        assert said == [0] * (len(said) - 1) + [1]


def test_a_spectator_is_offered_no_call_even_after_a_managers_frame_is_made():
    moment = next(moment for moment in simulated.match(1) if moment.state.moment == "ball-in-hand")
    assert 'name="call"' in frames.render_turn(moment.view(SIDES[0]), moment.played)
    assert 'name="call"' not in frames.render_turn(moment.view(), moment.played)


def test_the_scoreboard_counts_down_the_sin_bin():
    moment = simulated.match(0)[5]
    state = moment.state.copy()
    offender = state.attack.athletes[-1]
    offender.status, offender.back_at = Status.SIN_BIN, state.elapsed + 65
    view = replace(moment.view(), id="carded", state=state)
    assert f"#{offender.player.number} · 1:05" in frames.render_state(view)


def test_matches_of_every_edition_are_shown_to_the_end_with_few_percentages():
    for moment in simulated.of_every_edition():
        for side in SIDES:
            html = frames.render_state(moment.view(side))
            in_view = re.sub(r'<div id="more-calls".*?</div>|<table.*?</table>', "", html, flags=re.DOTALL)
            assert strip_tags(in_view).count("%") <= 8


def test_every_name_in_a_turns_frame_or_its_heading_stays_text():
    hostile = "\"'><x>"
    moment = next(moment for moment in simulated.match(0) if moment.state.moment == "ball-in-hand")
    state = moment.state.copy()
    for team in state.teams:
        team.name = team.short_name = hostile
        for athlete in team.athletes:
            athlete.player = replace(athlete.player, name=hostile)
    views = [replace(moment.view(side), id="hostile", state=state) for side in (*SIDES, None)]
    for html in (
        *(frames.render_turn(view, moment.played) for view in views),
        protocol.frame("said", mark=hostile),
    ):
        assert "<x>" not in html
        assert "&gt;&lt;x&gt;" in html
    assert "<x>" not in protocol.frame("said", hostile)


def test_names_in_messages_stay_text():
    assert "<b>x" not in frames.render_said(0, "<b>x</b>", "Good luck")
    assert "<b>x" not in frames.render_refusal("<b>x</b> is no call.")


def test_a_score_in_the_commentary_can_not_be_broken_across_lines():
    html = "".join(frames.render_turn(m.view(), m.played) for m in simulated.match(0))
    assert re.search(r"\d–\N{WORD JOINER}\d", html)
    assert not re.search(r"\d–\d", html)

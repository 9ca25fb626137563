from base64 import b64decode
from collections import Counter

from rugby.engine.events import TryScored
from rugby.engine.pitch.picture import Picture, picture_of
from rugby.engine.state import Moment
from rugby.matches.play.timing import LONGEST_TURN_MS, seconds_to_watch
from rugby.matches.presentation.pitch.animation import encode_animations, picture
from rugby.matches.presentation.pitch.highlights import highlights
from tests.matches.presentation import simulated

FIELDS = ("motion", "ms", "side", "points", "players", "details", "picture")


def steps_of(animation):
    return [dict(zip(FIELDS, step.split(","), strict=False)) for step in animation.split(";")]


def animation_of(moment):
    return encode_animations([moment.played], moment.tally)[0]


def test_a_picture_packs_three_bytes_for_each_thing_on_the_pitch():
    packed = picture(Picture((-3, 70), 13, [(2, 110, 0, False), (13, -3, 70, True)]))
    assert list(b64decode(packed)) == [14, 61, 134, 2, 174, 64, 141, 61, 134]


def test_a_turn_plays_for_as_long_as_the_countdown_allows_and_ends_where_play_resumes():
    for moment in simulated.moments():
        animation = animation_of(moment)
        steps = steps_of(animation)
        allowed = round(1000 * seconds_to_watch(moment.played.events))
        assert len(steps) == len(moment.played.events)
        assert sum(int(step["ms"]) for step in steps) == allowed <= LONGEST_TURN_MS
        assert not set(animation) & set("'\"<>&")
        if not moment.state.over:
            pictures = [step["picture"] for step in steps if "picture" in step]
            assert pictures[-1] == picture(picture_of(moment.state))


def test_the_points_in_an_animation_add_up_to_the_score():
    score = [0, 0]
    for moment in simulated.match(0):
        for step in steps_of(animation_of(moment)):
            if step.get("points"):
                score[int(step["side"])] += int(step["points"])
        assert tuple(score) == moment.state.score
    assert sum(score) > 0


def test_a_try_has_its_scorers_tally_so_far_both_live_and_in_a_replay():
    most = 0
    for number in range(simulated.MATCHES):
        moments, tries = simulated.match(number), Counter()
        replayed = encode_animations([moment.played for moment in moments], moments[-1].tally)
        assert replayed == list(map(animation_of, moments))
        for step in (
            step for animation in replayed for step in steps_of(animation) if step["motion"] == "try"
        ):
            tries[step["players"]] += 1
            assert int(step["details"]) == tries[step["players"]]
            most = max(most, tries[step["players"]])
    assert most > 1


def test_the_highlights_have_every_try_from_the_turn_that_broke_the_line():
    lengths = set()
    for number in range(simulated.MATCHES):
        moments = simulated.match(number)
        found = highlights([moment.played for moment in moments])
        scoring = [m.played.number for m in moments if any(isinstance(e, TryScored) for e in m.played.events)]
        assert [turns[-1] for _, turns in found] == scoring
        for start, turns in found:
            first, *rest = (moments[turn].before for turn in turns)
            assert start == picture_of(first)
            assert first.moment is not Moment.LINE_BREAK
            assert all(state.moment is Moment.LINE_BREAK for state in rest)
            lengths.add(len(turns))
    assert max(lengths) > 1

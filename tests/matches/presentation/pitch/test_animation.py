import json
from base64 import b64decode

from rugby.engine.pitch.picture import Picture, picture_of
from rugby.matches.play.timing import LONGEST_TURN_MS, seconds_to_watch
from rugby.matches.presentation.pitch.animation import encode_animation, picture
from tests.matches.presentation import simulated


def test_a_picture_packs_three_bytes_for_each_thing_on_the_pitch():
    packed = picture(Picture((-3, 70), 13, [(2, 110, 0, False), (13, -3, 70, True)]))
    assert list(b64decode(packed)) == [14, 61, 134, 2, 174, 64, 141, 61, 134]


def test_a_turn_plays_for_as_long_as_the_countdown_allows_and_ends_where_play_resumes():
    for moment in simulated.moments():
        packed = encode_animation(moment.played.events)
        steps = json.loads(packed)
        allowed = 1000 * seconds_to_watch(moment.played.events)
        assert allowed - len(steps) <= sum(step["ms"] for step in steps) <= round(allowed) <= LONGEST_TURN_MS
        assert not set(packed) & set("'<>&")
        if not moment.state.over:
            assert [step["picture"] for step in steps if "picture" in step][-1] == picture(
                picture_of(moment.state)
            )


def test_the_points_in_an_animation_add_up_to_the_score():
    score = [0, 0]
    for moment in simulated.match(0):
        for step in json.loads(encode_animation(moment.played.events)):
            if "points" in step:
                score[step["side"]] += step["points"]
        assert tuple(score) == moment.state.score
    assert sum(score) > 0

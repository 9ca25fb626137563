import pytest
from msgspec.structs import replace

from rugby.engine.athlete import Status
from rugby.engine.calls import Kind, Replacement
from rugby.engine.condition import AfterMatch, after_match
from rugby.engine.selection import Job
from rugby.engine.squad import Condition
from tests.engine import training_ground as t

ABSENT = Condition(absent=True)


def squad_with(conditions, size=12):
    return replace(t.squad(size=size), conditions=tuple(conditions.get(n, Condition()) for n in range(size)))


def test_a_tired_or_knocked_player_starts_with_lower_attributes():
    worn = {t.WING: Condition(fatigue=2 * t.RULES.fatigue_per_point), t.FIRST_SUB: Condition(knocks=1)}
    state = t.kick_off(squad_with(worn))
    assert [state.athlete(player).pace for player in (t.WING, t.FIRST_SUB, t.PROP)] == [10, 10, 12]


def test_the_best_fit_takes_an_absent_starters_place_and_job():
    home = t.kick_off(squad_with({t.HOOKER: ABSENT, t.FIRST_SUB: ABSENT})).teams[t.HOME]
    spare_hooker = t.FIRST_SUB + 1
    assert (home.places[t.HOOKER], len(home.playing()), len(home.bench())) == (spare_hooker, 7, 3)
    assert home.athlete(home.jobs[Job.CHASER]).status is Status.PLAYING
    assert not home.allows(Replacement(t.WING, t.FIRST_SUB))


def test_with_nobody_on_the_bench_a_side_starts_short():
    state = t.kick_off(squad_with({t.KICKER: ABSENT}, size=7))
    assert len(state.attack.playing()) == 6
    assert state.athlete(state.carrier).status is Status.PLAYING


@pytest.mark.parametrize(
    ("conditions", "message"),
    [
        ((Condition(),) * 3, "one for each"),
        ((ABSENT,) * 9 + (Condition(),) * 3, "at least 4"),
    ],
)
def test_conditions_that_make_no_sense_are_refused(conditions, message):
    with pytest.raises(ValueError, match=message):
        t.Squad("Level", t.squad().players, 0, 0, 0, conditions=conditions)


@pytest.mark.parametrize(("wrong", "message"), [({"fatigue": 101}, "0 to 100"), ({"knocks": -1}, "negative")])
def test_and_so_is_a_condition_out_of_range(wrong, message):
    with pytest.raises(ValueError, match=message):
        Condition(**wrong)


def test_a_match_says_how_each_player_came_out_of_it():
    state = t.open_play(home=squad_with({t.FLY_HALF: Condition(fatigue=30), t.FIRST_SUB: ABSENT}))
    script = ("Injury: forced off", "Who is hurt: home 5", "Penalty against: defence", "Card: red")
    state = t.turn(state, Kind.RUN_THROUGH, Kind.HOLD, *t.HELD, *script).state
    home, away = map(after_match, state.teams)
    fatigue = 30 + t.RULES.effort.run + t.RULES.effort.tackle
    assert home[t.FLY_HALF] == AfterMatch(True, fatigue, 1, True, 0, False)
    assert [player.played for player in home[t.FIRST_SUB :]].count(True) == 1
    assert not home[t.FIRST_SUB].played
    assert [player.sent_off for player in away].count(True) == 1

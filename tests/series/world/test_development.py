"""Training, experience and age."""

from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

from rugby.engine.squad import BASIC_SKILLS, Skill
from rugby.series.words.refusals import explain
from rugby.series.world import ageing, assistant, experience, refusals, training
from rugby.series.world.changes import Cause, ChangeKind
from rugby.series.world.player import ABILITIES
from rugby.series.world.styles import Focus, Policy
from tests.series.worlds import EVERYTHING_HAPPENS, NOTHING_HAPPENS, a_club, edited, ids


def with_skills(club, *skills, experience):
    return edited(club, 0, profile=replace(club.players[0].profile, skills=skills), experience=experience)


def test_those_who_train_gain_in_the_focus_and_those_who_rest_recover():
    before = edited(edited(a_club(), 0, 1, 2, tiredness=70, knocks=1), 2, injured_for=3)
    club, changes = training.train(training.plan(before, Focus.HANDS, [ids(before)[1]]), EVERYTHING_HAPPENS)
    assert [(player.tiredness, player.knocks) for player in club.players[:3]] == [(50, 0), (10, 0), (10, 0)]
    gains = [(c.player, c.subject, c.before, c.after) for c in changes if c.cause is Cause.TRAINING]
    first, _, _, fourth = ids(club)[:4]
    assert gains[:3] == [(first, "passing", 10, 11), (first, "handling", 11, 12), (fourth, "passing", 16, 17)]
    assert (club.focus, club.resting) == (Focus.HANDS, ())


def test_with_no_focus_nobody_improves():
    assert training.train(a_club(), EVERYTHING_HAPPENS) == (a_club(), [])


def test_training_slows_with_age_and_as_an_attribute_rises_and_stops_at_twenty():
    player = replace(a_club().players[0], age=26)

    def chance(player):
        return training.chances(player, Focus.PACE).get("pace", 0)

    assert chance(replace(player, age=20)) > chance(player) > chance(replace(player, age=31))
    assert chance(player) > 4 * chance(player.moved("pace", 3)) > chance(player.moved("pace", 9)) == 0


def test_the_assistant_rests_the_tired_and_trains_what_is_lacking_unless_told():
    club = edited(edited(a_club(), 0, tiredness=50), 1, tiredness=20)
    club = club.with_players(player.moved("pace", 5) for player in club.players)
    assert assistant.too_tired(club) == [ids(club)[0]]
    assert assistant.plan(club, []).focus is not Focus.PACE
    assert assistant.plan(replace(club, policy=Policy(Focus.PACE)), []).focus is Focus.PACE


@pytest.mark.parametrize("skill", Skill)
def test_experience_can_be_spent_on_each_of_the_ten_skills(skill):
    before = with_skills(a_club(), Skill.STUNTY, experience=200)
    club, (change,) = experience.learn(before, ids(before)[0], skill)
    assert set(club.players[0].profile.skills) == {Skill.STUNTY} ^ {skill}
    assert club.players[0].experience == 200 - experience.offers(before.players[0])[skill] < 200
    assert (change.what, change.subject) == (ChangeKind.SKILL, skill)


@pytest.mark.parametrize(
    ("held", "skill", "message"),
    [
        ((), Skill.ACCURATE, "Accurate takes 89 experience, and Owen Tarrant has 88."),
        ((Skill.DUMP_OFF,), Skill.DIVING_CATCH, "Diving Catch takes 102 experience"),
        ((), Skill.PASS, "Owen Tarrant has Pass already."),
        ((), Skill.STUNTY, "and no handicap."),
        (experience.EXTRA_SKILLS[:3], Skill.DIVING_CATCH, "up to 3 skills besides Pass and Catch"),
    ],
)
def test_a_skill_out_of_reach_is_refused(held, skill, message):
    club = with_skills(a_club(), *BASIC_SKILLS, *held, experience=88)
    with pytest.raises(refusals.NotAllowedError) as refusal:
        experience.learn(club, ids(club)[0], skill)
    assert message in explain(refusal.value)


def test_the_assistant_mends_the_basics_first_and_then_saves_up():
    club, _ = assistant.spend(with_skills(a_club(), Skill.CATCH, Skill.STUNTY, experience=100))
    assert (set(club.players[0].profile.skills), club.players[0].experience) == (set(BASIC_SKILLS), 50)


def test_players_grow_then_level_off_then_lose_pace_first_and_skill_last():
    rng, player = Random(1), a_club().players[5]

    def gains(age, promise=2):
        older = [
            ageing.age_one_year(replace(player, age=age - 1, promise=promise), rng)[0] for _ in range(100)
        ]
        return {name: fmean(each.rating(name) - player.rating(name) for each in older) for name in ABILITIES}

    assert min(gains(25).values()) > 0
    assert sum(gains(20, 3).values()) > sum(gains(20, 1).values()) > 0
    assert set(gains(26).values()) == set(gains(28).values()) == {0}
    assert [name for name, gain in gains(29).items() if gain] == ["pace"]
    assert [name for name, gain in gains(32).items() if gain == 0] == ["passing", "kicking"]
    assert max(gains(33).values()) < 0


def test_nobody_retires_before_thirty_or_plays_at_thirty_five():
    player = a_club().players[0]
    assert [ageing.retires(replace(player, age=age), EVERYTHING_HAPPENS) for age in (29, 30)] == [False, True]
    assert [ageing.retires(replace(player, age=age), NOTHING_HAPPENS) for age in (33, 34)] == [False, True]

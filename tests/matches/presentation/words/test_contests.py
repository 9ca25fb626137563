from rugby.engine.chance.reasons import Cause, Reason
from rugby.engine.odds import Aim
from rugby.engine.squad import Skill
from rugby.matches.presentation.words.contests import aim_words, reason_words, step_title
from tests.engine.all_odds import all_odds
from tests.engine.any_match import Mayhem, any_match


def test_every_cause_and_aim_has_words():
    assert not any(reason_words(Reason(cause, 1, (Skill.PASS, 2, 3))) == cause for cause in Cause)
    assert not any(aim_words(aim) == aim for aim in Aim)


def test_the_engine_gives_each_phrase_the_arguments_that_it_needs():
    for state, *_, events in (turn for seed in range(8) for turn in any_match(seed, Mayhem)):
        steps = [step for odds in all_odds(state) for step in odds.steps]
        assert all(step_title(step, state) for step in steps)
        for holder in (*steps, *(roll for event in events for roll in event.rolls)):
            assert all(reason_words(reason) != reason.cause for reason in holder.contest.reasons)


def test_reasons_read_as_rugby():
    assert reason_words(Reason(Cause.VERSUS, 4, ("pace", 17, 13))) == "pace 17 v 13"
    assert reason_words(Reason(Cause.SKILL, 1, (Skill.STRONG_ARM,))) == "Strong Arm (long passer)"
    assert reason_words(Reason(Cause.RANGE, -2, ("bomb",))) == "a very long pass"
    assert [reason_words(Reason(Cause.TACKLE_ZONES, -n, (n,))) for n in (1, 2)] == [
        "an opponent close by",
        "2 opponents close by",
    ]


def test_the_words_that_the_first_release_stored_are_shown_as_they_are():
    assert reason_words(Reason("they rush up", 12)) == "they rush up"
    assert aim_words("reaches {Owen} Tarrant") == "reaches {Owen} Tarrant"

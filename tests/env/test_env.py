from hashlib import sha256
from random import Random
from unittest import mock

import numpy as np
import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test

from rugby.coaching.custom_coaches.match_copy import offline_view
from rugby.coaching.simulation import SeededDice
from rugby.engine.calls import Orders
from rugby.engine.legal import legal_calls
from rugby.engine.rules.edition import Length
from rugby.engine.rules.editions import rules_of
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.team import Side
from rugby.engine.turn import play_turn, start_match
from rugby.env import ACTIONS, FEATURES, PolicyCoach, environment, parallel_env
from rugby.env.observation import observe_view
from tests.engine.any_match import Mayhem, any_match

AGENTS = ("home", "away")


def random_match(env, seed):
    """What `reset` and then each step returned, as (observations, rewards, infos)."""
    rng, (seen, infos) = Random(seed), env.reset(seed)
    yield seen, None, infos
    while env.agents:
        actions = {agent: rng.choice(seen[agent]["action_mask"].nonzero()[0]) for agent in AGENTS}
        seen, rewards, _, _, infos = env.step(actions)
        yield seen, rewards, infos


@pytest.mark.filterwarnings("error")
def test_it_passes_pettingzoos_own_tests():
    parallel_api_test(parallel_env(length="short"))
    parallel_seed_test(lambda: parallel_env(length="short"))


def test_the_reward_is_the_result_and_comes_only_at_the_end():
    env, results = parallel_env(length="short", away="Ironhill Forge"), set()
    for seed in range(4):
        _, *steps, (_, last, infos) = random_match(env, seed)
        result = np.sign(np.subtract(*infos["home"]["score"]))
        assert last == {"home": result, "away": -result}
        assert all(rewards == {"home": 0, "away": 0} for _, rewards, _ in steps)
        assert not any(info["illegal"] for *_, infos in steps for info in infos.values())
        results.add(result)
    assert len(results) > 1


def test_a_seed_decides_that_match_and_those_after_it():
    def scores(seed):
        env, found = parallel_env(length="short"), []
        for given in (seed, None):
            env.reset(given)
            found.append([])
            while env.agents:
                found[-1].append(env.step(dict.fromkeys(AGENTS, 0))[0]["home"]["observation"].sum())
        return found

    first, second = scores(1)
    assert [first, second] == scores(np.int64(1))
    assert first not in (second, scores(2)[0])


def test_an_agent_is_shown_just_what_a_coach_in_its_seat_works_out_from_the_view():
    env = parallel_env(away="Ironhill Forge")
    for seen, *_ in random_match(env, 3):
        for agent, side in zip(AGENTS, Side, strict=True):
            view = offline_view(env._state, side, Orders(), None)
            theirs, ours = observe_view(view), seen[agent]
            assert env.observation_space(agent).contains(ours)
            assert ours["action_mask"].tolist() == theirs["action_mask"].tolist()
            assert ours["action_mask"].sum() == max(len(legal_calls(env._state, side)), 1)
            # A view gives metres to one decimal place.
            np.testing.assert_allclose(ours["observation"], theirs["observation"], atol=0.002)


def test_the_observation_says_nothing_of_the_dice_to_come():
    tossed = start_match(STARTER_CLUBS[0].squad, STARTER_CLUBS[1].squad, SeededDice("toss"))
    with mock.patch.object(environment, "start_match", return_value=tossed):
        one, other = (parallel_env().reset(seed) for seed in (1, 2))
    np.testing.assert_equal(one, other)


def test_each_feature_is_what_its_name_says():
    env = parallel_env()
    seen = next(
        seen
        for seen, *_ in random_match(env, 5)
        if env._state.attacking is Side.AWAY
        and env._state.situation == "ball-in-hand"
        and env._state.turn > 20
        and env._state.lead
    )
    state = env._state
    home, away = (dict(zip(FEATURES, seen[agent]["observation"], strict=True)) for agent in AGENTS)
    calls = {call.code: call for call in offline_view(state, Side.AWAY, Orders(), None).calls}
    a_pass = next(call for call in calls.values() if call.kind == "pass")
    carrier, called = state.athlete(state.carrier), state.teams[Side.HOME].habits["ball-in-hand"]
    defences = [called.get(kind, 0) for kind in ("hold", "blitz", "drift", "drop-back")]
    expected = {
        f"pass:{a_pass.target - 12}.risk": a_pass.risk,
        "run-space.against.1": calls["run-space"].against["blitz"],
        "attacking": 1,
        "ball-in-hand": 1,
        "lead": state.lead / 50,
        "time-left": state.seconds_left / 420,
        "ball.x": (state.x - 50) / 60,
        "them.habit.2": defences[2] / sum(defences),
        f"us.{carrier.id - 12}.carrier": 1,
        f"us.{carrier.id - 12}.pace": carrier.pace / 20,
        f"us.{carrier.id - 12}.y": (carrier.y - 35) / 35,
    }
    assert {name: away[name] for name in expected} == pytest.approx(expected, abs=1e-3)
    assert (home["lead"], home["ball.x"]) == (-away["lead"], -away["ball.x"])
    assert home[f"them.{carrier.id - 12}.x"] == home["ball.x"]
    kicks = [call.against["drift"] for call in calls.values() if call.kind.startswith(("kick", "drop"))]
    assert home["drift.against.3"] == pytest.approx(1 - max(kicks), abs=1e-3)


def test_the_actions_and_features_keep_their_places():
    assert (len(ACTIONS), len(FEATURES), len(set(FEATURES))) == (88, 860, 860)
    assert sha256(" ".join(ACTIONS + FEATURES).encode()).hexdigest()[:16] == "ae98e07ca3a8988a"


def test_a_masked_action_is_left_to_the_player_and_a_wrong_one_is_refused():
    env = parallel_env()
    with pytest.raises(RuntimeError, match="reset"):
        env.step(dict.fromkeys(AGENTS, 0))
    env.reset(0)
    for actions in ({"home": 0}, {"home": 0, "away": len(ACTIONS)}, {"home": -1, "away": 0}):
        with pytest.raises(ValueError, match="action"):
            env.step(actions)
    with mock.patch.object(environment, "play_turn", wraps=play_turn) as engine:
        *_, infos = env.step(dict.fromkeys(AGENTS, ACTIONS.index("hold")))  # at a kick-off
    assert {call and call.code for call in engine.call_args.args[1]} == {"leave", None}
    assert [info["illegal"] for info in infos.values()] == [True, True]
    with pytest.raises(ValueError, match="'Nobody' is not one of: Saltmarsh Herons"):
        parallel_env(away="Nobody")


@pytest.mark.parametrize("edition", [2, 3])
def test_a_policy_can_make_every_legal_call_of_any_match(edition):
    class Counting(PolicyCoach):
        turn = 0

        def act(self, observation):
            assert space.contains(observation)
            legal = observation["action_mask"].nonzero()[0]
            return legal[self.turn % len(legal)]

    coach, space = Counting(), parallel_env().observation_space("home")
    for state, *_ in any_match(4, Mayhem, rules_of(edition, Length.SHORT)):
        view, made = offline_view(state, state.attacking, Orders(), None), set()
        for coach.turn in range(len(view.calls)):
            made.add(coach.call(view).code)
        assert made == {call.code for call in view.calls}

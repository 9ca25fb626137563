from collections import Counter
from itertools import combinations, permutations
from random import Random

import pytest

from rugby.competitions.formats.knock_out import KnockOut
from rugby.competitions.formats.league import League
from rugby.competitions.formats.pools_and_cup import FIELD_SIZES, PoolsAndCup, field_for
from rugby.competitions.formats.scores import Score
from rugby.engine.team import Side


def any_score(tie, rng):
    if rng.random() < 0.15:
        return Score.conceded(rng.choice(list(Side)))
    tries = rng.sample(range(4), 2) if tie.knock_out else rng.choices(range(3), k=2)
    return Score((tries[0] * 7, tries[1] * 7), tuple(tries))


def by_seeding(tie, home, away):
    return Score((64 - home, 64 - away), (0, 0))


def played_in_any_order(format, rng):
    """Matches end one at a time, in no order, and nobody is ever due in two."""
    scores, was_ready = {}, {}
    while (progress := format.progress(scores)).ready:
        ready = {tie.key: progress.sides[tie.key] for tie in progress.ready}
        assert max(Counter(club for sides in ready.values() for club in sides).values()) == 1
        assert was_ready.items() <= ready.items(), "a match that may have begun has changed"
        assert not progress.places
        tie = rng.choice(progress.ready)
        scores[tie.key] = any_score(tie, rng)
        was_ready = {key: sides for key, sides in ready.items() if key != tie.key}
    assert sorted(progress.places) == list(range(format.size))
    assert len(progress.played) == len(format.ties)
    return progress


@pytest.mark.parametrize("managers", range(2, 33))
def test_pools_and_cup_of_every_size(managers):
    format = PoolsAndCup(field_for(managers), str(managers))
    progress = played_in_any_order(format, Random(managers))
    met = [sorted(progress.sides[tie.key]) for tie in format.ties if not tie.knock_out]
    assert sorted(met) == sorted(sorted(pair) for pool in format.pools for pair in combinations(pool, 2))
    in_the_cup = set(progress.places[: format.cup_size])
    assert all({row.club for row in rows[:2]} <= in_the_cup for rows in progress.tables)
    assert not any(rows[3].club in in_the_cup for rows in progress.tables)


@pytest.mark.parametrize("size", FIELD_SIZES[1:])
def test_clubs_of_one_pool_never_meet_in_the_first_knock_out_round(size):
    for seed in range(60):
        format, rng = PoolsAndCup(size, str(seed)), Random(seed)
        progress = format.progress({tie.key: any_score(tie, rng) for tie in format.ties if not tie.knock_out})
        assert len(progress.ready) == size // 2
        for tie in progress.ready:
            assert not any(set(progress.sides[tie.key]) <= set(pool) for pool in format.pools)


def test_the_best_thirds_go_on():
    format = PoolsAndCup(12, "seed")
    assert format.pools == [[0, 5, 6, 11], [1, 4, 7, 10], [2, 3, 8, 9]]
    assert set(format.play_out(by_seeding).places[:8]) == set(range(8))


def test_a_field_of_four_plays_a_final_and_for_third():
    format = PoolsAndCup(4, "seed")
    progress = format.play_out(by_seeding)
    finals = {tie.for_place: progress.sides[tie.key] for tie in format.ties if tie.knock_out}
    assert finals == {1: (0, 1), 3: (2, 3)}


def test_a_slow_pool_holds_up_only_its_neighbour():
    format = PoolsAndCup(16, "seed")
    scores = {tie.key: by_seeding(tie, tie.home, tie.away) for tie in format.ties if tie.pool in (0, 1, 2)}
    assert sum(tie.knock_out for tie in format.progress(scores).ready) == 4


@pytest.mark.parametrize("size", range(2, 33))
def test_a_knock_out_of_every_size(size):
    format = KnockOut(size, "seed")
    played_in_any_order(format, Random(size))
    assert len(format.ties) == size - 1
    first_round = {club for tie in format.ties if tie.round == 1 for club in (tie.home, tie.away)}
    assert first_round == set(range(size - len(first_round), size)), "the top seeds have the byes"
    assert format.play_out(by_seeding).places == list(range(size))


def test_a_knock_out_match_cannot_be_drawn():
    with pytest.raises(ValueError, match="can't be drawn"):
        KnockOut(2, "seed").play_out(lambda *_: Score((7, 7), (1, 1)))


@pytest.mark.parametrize("size", range(3, 21))
def test_a_league_of_every_size(size):
    format = League(size, "seed")
    assert sorted((tie.home, tie.away) for tie in format.ties) == list(permutations(range(size), 2))
    assert format.pool_rounds == 2 * (size if size % 2 else size - 1)
    for club in range(size):
        own = [tie for tie in format.ties if club in (tie.home, tie.away)]
        assert len({tie.round for tie in own}) == len(own)
        grounds = "".join("H" if tie.home == club else "A" for tie in own)
        assert "HHHH" not in grounds
        assert "AAAA" not in grounds
    assert format.play_out(by_seeding).places == list(range(size))


def test_a_play_off_reorders_the_top_four_alone():
    def upsets_in_the_play_off(tie, home, away):
        return by_seeding(tie, away, home) if tie.knock_out else by_seeding(tie, home, away)

    assert League(6, "seed", play_off=True).play_out(upsets_in_the_play_off).places == [3, 2, 1, 0, 4, 5]
    played_in_any_order(League(5, "seed", play_off=True), Random(0))
    assert len(League(3, "seed", play_off=True).ties) == 6

import hashlib
import hmac
from fractions import Fraction

import pytest

from rugby.engine.chance.contest import SCALE, Contest, either, graded
from rugby.engine.chance.reasons import Reason
from rugby.engine.dice import CheckableDice, seed_hash

THOUSAND = Contest("Test", ("low", "never", "high"), (400, 0, 600))


def test_a_draw_follows_the_documented_method():
    dice = CheckableDice("seed", 7, "ab", "cd")
    digests = [hmac.new(b"seed", f"7:ab:cd:{index}".encode(), "sha256").hexdigest() for index in range(3)]
    assert [dice.draw(THOUSAND) for _ in digests] == [int(digest, 16) % 1000 for digest in digests]
    assert seed_hash("seed") == hashlib.sha256(b"seed").hexdigest()


def test_a_draw_counts_through_the_weights_in_order():
    assert [THOUSAND.outcome_of(draw) for draw in (0, 399, 400, 999)] == ["low", "low", "high", "high"]
    with pytest.raises(ValueError, match="past the last outcome"):
        THOUSAND.outcome_of(1000)


def test_points_shift_a_chance_evenly_both_ways_and_never_make_it_certain():
    def chance(points):
        return either("Test", ("won", "lost"), 50, Reason("reason", points)).chance("won")

    assert chance(0) == Fraction(1, 2)
    assert chance(6) == 1 - chance(-6) > chance(3)
    assert (chance(-500), chance(500)) == (Fraction(1, SCALE), 1 - Fraction(1, SCALE))
    assert all(
        min(graded("Test", ("a", "b", "c"), 30, 20, Reason("", points)).weights) > 0 for points in (-500, 500)
    )

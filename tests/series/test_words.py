import pytest

from rugby.engine.chance import pass_dice
from rugby.engine.outcomes import Range
from rugby.series.words import attribute_effects
from rugby.series.words.changes import line, summarise
from rugby.series.world.changes import Cause, Change, ChangeKind


@pytest.mark.parametrize(
    ("attribute", "before", "after", "effect"),
    [
        ("passing", 14, 15, "throws now need 2+"),
        ("passing", 12, 13, "throws still need 3+, until passing reaches 15"),
        ("passing", 17, 18, "throws now need 2+, even at −1"),
        ("handling", 11, 10, "catches now need 4+"),
        ("handling", 13, 12, "catches still need 3+"),
        ("strength", 13, 12, "weaker in contact"),
    ],
)
def test_a_change_says_what_it_does_on_the_pitch(attribute, before, after, effect):
    said = line(Change(1, "Ann", ChangeKind.ATTRIBUTE, Cause.TRAINING, before, after, attribute))
    assert (said.what, said.effect, said.good) == (f"{attribute} {before} → {after}", effect, after > before)


@pytest.mark.parametrize("passing", range(1, 21))
def test_the_roll_that_is_named_is_the_engines(passing):
    faces = pass_dice.throw_test(passing, (), Range.SHORT).chance * 6
    assert f"need {7 - faces}+" in attribute_effects.of_change("passing", passing, passing)


def test_a_digest_puts_injuries_first_and_leaves_out_the_small_change():
    lines = summarise(
        [
            Change(1, "Ann", ChangeKind.TIREDNESS, Cause.MATCH, 10, 30),
            Change(1, "Ann", ChangeKind.EXPERIENCE, Cause.MATCH, 10, 14),
            Change(1, "Ann", ChangeKind.TIREDNESS, Cause.MATCH, 30, 44),
            Change(2, "Bea", ChangeKind.KNOCKS, Cause.MATCH, 0, 1),
            Change(2, "Bea", ChangeKind.KNOCKS, Cause.RECOVERY, 1, 0),
            Change(3, "Cleo", ChangeKind.INJURY, Cause.MATCH, 0, 4),
            Change(3, "Cleo", ChangeKind.INJURY, Cause.RECOVERY, 4, 3),
        ]
    )
    assert [(said.name, said.what, said.effect) for said in lines] == [
        ("Cleo", "injured", "misses 4 matches"),
        ("Ann", "tiredness 10 → 44", "−2 on every attribute but aggression"),
    ]

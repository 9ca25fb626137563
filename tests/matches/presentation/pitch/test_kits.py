from hypothesis import given
from hypothesis import strategies as st

from rugby.matches.presentation.pitch.kits import (
    CLASH,
    LIGHTER_BY,
    LOST_ON_TURF,
    NAVY,
    TURF,
    WHITE,
    Kit,
    difference,
    kits,
    lightness,
    shorts,
)

colours = st.binary(min_size=3, max_size=3).map(lambda rgb: f"#{rgb.hex()}")
any_kit = st.builds(Kit, colours, colours)


@given(any_kit, any_kit | st.none())
def test_shirts_never_clash_with_each_other_or_the_grass(home, away):
    worn = kits(home, away or home)
    assert difference(worn[0].shirt, worn[1].shirt) >= CLASH
    for kit in worn:
        assert difference(kit.shirt, TURF) >= LOST_ON_TURF
        assert difference(kit.glow, NAVY) >= CLASH


@given(any_kit, any_kit)
def test_the_sides_can_be_told_apart_without_colour(home, away):
    darker, lighter = sorted(kits(home, away), key=lambda kit: lightness(kit.shirt))
    assert lightness(lighter.shirt) - lightness(darker.shirt) >= LIGHTER_BY
    assert (shorts(lighter, darker), shorts(darker, lighter)) == (WHITE, NAVY)


def test_sides_keep_their_colours_when_they_can():
    blue, gold = Kit("#1f5fbf", "#ffffff"), Kit("#f2b705", "#1b1b1b")
    assert kits(blue, gold) == (blue, gold)
    assert (blue.ink, gold.ink) == ("#ffffff", "#000000")


def test_the_away_side_changes():
    blue = Kit("#1f5fbf", "#ffffff")
    assert kits(blue, Kit("#2255cc", "#f2b705")) == (blue, Kit("#f2b705", "#2255cc"))


def test_light_blue_never_meets_blue():
    light_blue, blue = Kit("#7cc4f2", "#14284b"), Kit("#1f5fbf", "#ffffff")
    assert kits(light_blue, blue)[1].shirt in (WHITE, NAVY)
    assert kits(blue, light_blue)[1].shirt in (WHITE, NAVY)

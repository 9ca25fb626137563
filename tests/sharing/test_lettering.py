"""A name is drawn whole, or with an ellipsis, or not at all."""

from xml.etree import ElementTree

import pytest

from rugby.sharing.drawing import lettering

ARABIC = "نادي الصقور الذهبية للرجبي 7!"


@pytest.mark.parametrize("name", ["Nguyễn Đức", "Спартак", "Ελένη", "मुंबई", ARABIC, '<b>&amp; "x"', "می‌روم"])
def test_a_name_that_a_font_covers_is_drawn_as_text(name):
    assert lettering.drawable_name(name) == name
    element = ElementTree.fromstring(lettering.text(name, 0, 0, 20))
    assert (element.text.strip("\u202b\u202c"), list(element)) == (name, [])
    assert lettering.width_of(name, 20) > 20


@pytest.mark.parametrize("name", ["北京橄榄球", "Tokyo 東京", "🔥🔥", "מכבי", "Спартак نادي", "\u202e", ""])
def test_any_other_is_left_out(name):
    assert lettering.drawable_name(name, "Home") == "Home"


@pytest.mark.parametrize("name", ["Bears 🐻‍❄️", "🇫🇯 Bears", "Bears👍🏽", "\u202eBears\x00"])
def test_emoji_and_controls_are_dropped(name):
    assert lettering.drawable_name(name) == "Bears"


@pytest.mark.parametrize("name", ["W" * 150, "Long Club " * 15, ARABIC * 4, "मुंबई" * 20])
def test_a_long_name_is_wrapped_and_cut_to_fit(name):
    lines, size = lettering.wrapped(name, 260, [(50, 1), (30, 2)])
    assert len(lines) <= 2
    assert lines[-1].endswith("…")
    assert all(100 < lettering.width_of(line, size) <= 260 for line in lines)


def test_every_line_of_an_arabic_name_runs_from_the_right():
    lines, size = lettering.wrapped("الصقور 2026!", 100, [(40, 2)])
    assert ["\u202b" in lettering.text(line, 0, 0, size) for line in lines] == [True, True]

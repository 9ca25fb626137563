"""Team sheets as people post them."""

import pytest

from rugby.clubs.rosters.messages import RosterError
from rugby.clubs.rosters.pasted_text import read_pasted
from rugby.clubs.rosters.reading import roster_from_table


def read(text):
    roster = roster_from_table(read_pasted(text), with_clubs=False, team=None)
    assert not roster.mistakes
    return [(entry.number, entry.name, entry.position) for entry in roster.entries], roster.notices


@pytest.mark.parametrize(
    "text",
    [
        "1. Ida Fell, prop\n4. Una O'Gill-Day, scrum half",
        "1 Ida Fell (c) - Prop\r\n\r\n4 Una O'Gill-Day – Scrum-half\r\n",
        "1) Ida Fell (prop)\n4) Una O'Gill-Day (scrum half)",
        "#1 Ida Fell prop\n#4 Una O'Gill-Day scrum half",
        "1\tIda Fell\tprop\n4\tUna O'Gill-Day\tSH",
        "Ida Fell, 1, prop\nUna O'Gill-Day, 4, scrum half",
        "Pos\tPlayer\tNo\nprop\tIda Fell\t1\nscrum half\tUna O'Gill-Day\t4",
        "1. Prop: Ida Fell\n4. Scrum half: Una O'Gill-Day",
        "1. Fell, Ida, prop\n4. O'Gill-Day, Una, scrum half",
        "1 Ida Fell (Harbour), prop\n4 Una O'Gill-Day, Hill RFC, scrum half",
        "Saturday's team\n\n1. Ida Fell, prop\nReplacements\n4. Una O'Gill-Day, scrum half\nCoach: Jo Day",
        "Harbour: 1 Ida Fell (prop), 4 Una O'Gill-Day (scrum half).",
    ],
)
def test_numbers_names_and_positions_are_found(text):
    assert read(text)[0] == [(1, "Ida Fell", "prop"), (4, "Una O'Gill-Day", "scrum half")]


@pytest.mark.parametrize(
    "text",
    [
        "Ida Fell\nSam Hooker\nAli Wing",
        "Name\n• Ida Fell\n• Sam Hooker\nSubs:\n- Ali Wing",
        "Ida Fell, Sam Hooker (capt); Ali Wing",
    ],
)
def test_names_alone_will_do(text):
    assert read(text)[0] == [(None, name, None) for name in ("Ida Fell", "Sam Hooker", "Ali Wing")]


def test_whatever_is_left_out_is_told():
    _, notices = read("Saturday's team\n1 Ida Fell (Harbour)\n2 Una Gill")
    assert set(notices) == {'Skipped "Saturday\'s team": row 1.', 'Ignored "Harbour": row 2.'}


def test_text_without_players_is_refused():
    with pytest.raises(RosterError, match="No players were found"):
        read_pasted("1.\n2.\nReplacements")

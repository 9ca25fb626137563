"""What an import has to interpret, it gets right and tells of."""

import io

import openpyxl
import pytest

from rugby.clubs.models import Club, Player
from rugby.clubs.rosters.encodings import UnconfirmedEncodingError
from rugby.clubs.rosters.messages import RosterError
from tests.clubs.helpers import as_text, as_workbook, load, stored

pytestmark = pytest.mark.django_db


def column(index):
    return [row[index] for row in stored()]


def told(plan):
    return "\n".join(plan.notices)


def listing(names):
    return as_text([["name", "position"], *([name, "wing"] for name in names.split(", "))])


def edited_workbook(rows, hide=(), merge=()):
    workbook = openpyxl.load_workbook(io.BytesIO(as_workbook(rows)))
    for number in hide:
        workbook.active.row_dimensions[number].hidden = True
    for cells in merge:
        workbook.active.merge_cells(cells)
    workbook.save(content := io.BytesIO())
    return content.getvalue()


WESTERN = "Noé Garrel, Siân Prys, Günter Ohm"
WINDOWS_1252 = [
    WESTERN,
    "Íñigo Muñoz, Åse Sørlie, Aoife O’Dea, ÉLODIE LEFÈVRE, Seán Ó Sé, Ève Çelik",
    "Joaquín Peñalba, Tomás Ibáñez, Lucía Gómez",
    "Niccolò Rossi, Nicolò Canè",
    "Þór Guðnason, Sigurður Björnsson",
    WESTERN + "".join(f", Plain Name {number:02}" for number in range(90)),
]
OTHER_ENCODINGS = [
    ("mac-roman", WESTERN),
    ("cp850", WESTERN),
    ("cp1250", "Łucja Wałek, Michał Żuk"),
    ("cp1250", "Jiří Holub"),
    ("cp1250", "Luka Perić, Ivan Kovačić"),
    ("mac-roman", "Joaquín Peña"),
    ("cp1251", "Иван Лосев, Анна Белых"),
    ("cp1254", "Işıl Doğan"),
    ("cp1254", "Çağrı Işıklı, Tuğçe Şimşek"),
    ("cp1254", "Emre Aydın"),
    ("cp1254", "Ömer Yılmaz"),
    ("cp1257", "Jānis Bērzs"),
    ("koi8-r", "Иван Лосев"),
    ("cp1253", "Νίκος Δήμου"),
    ("cp932", "山川 健, 佐野 陸"),
    ("gb18030", "王小川, 李青"),
    ("cp949", "김하늘, 이바다"),
]


@pytest.mark.parametrize(
    "names", WINDOWS_1252, ids=["short", "mixed", "Spanish", "Italian", "Icelandic", "mostly plain"]
)
def test_windows_1252_is_stored_with_a_notice(names):
    plan = load(listing(names).encode("cp1252"))
    assert ", ".join(column(1)) == names
    assert "it was read as Windows-1252" in plan.notices[0]
    assert column(1)[0] in plan.notices[0]


@pytest.mark.parametrize(("encoding", "names"), OTHER_ENCODINGS)
def test_any_other_encoding_must_be_confirmed(encoding, names):
    content = listing(names).encode(encoding)
    with pytest.raises(UnconfirmedEncodingError) as question:
        load(content)
    assert not Club.objects.exists()
    right = next(option for option in question.value.options[:6] if names.split(", ")[0] in option.sample)
    assert "Unicode" not in told(load(content, encoding=right.encoding))
    assert ", ".join(column(1)) == names


def test_unicode_is_never_a_guess():
    assert "encoding" not in told(load(listing(WESTERN), encoding="mac-roman"))
    assert ", ".join(column(1)) == WESTERN


def test_a_name_that_was_garbled_before_is_pointed_out():
    plan = load(listing("NoÃ© Garrel, Siân Prys, Micha? Zuk"))
    assert "looks garbled in the file itself, and may need typing again: rows 2 and 4." in told(plan)


def test_marks_are_left_out_of_names():
    plan = load(listing("Ida Fell 1, Una Gill (c) 2, Eve Holt (c), Ola Kerr[a], Bea Lund*, Pia Moss²"))
    assert column(1) == ["Ida Fell", "Una Gill", "Eve Holt", "Ola Kerr", "Bea Lund", "Pia Moss"]
    assert "A captain's mark was left out of the name: row 4." in plan.notices
    assert "A footnote's mark was left out of the name: rows 2, 3, 5, 6 and 7." in plan.notices


def test_emphasis_is_left_out_of_names():
    load(listing("**Ida Fell**, *Una Gill*"))
    assert column(1) == ["Ida Fell", "Una Gill"]


def test_a_number_that_belongs_to_a_name_stays():
    names = "Trialist 1, Jo Day 1, Jo Day 2, Route 66"
    load(listing(names))
    assert ", ".join(column(1)) == names
    assert not load(listing("Jo Day 2")).changes_anything


@pytest.mark.parametrize(("size", "ninth"), [(12, "hooker"), (15, "scrum half"), (26, "scrum half")])
def test_numbers_past_a_sevens_squad_are_fifteens_shirts(size, ninth):
    plan = load("no,name\n" + "".join(f"{number},Player {number}\n" for number in range(1, size + 1)))
    assert column(2)[8] == ninth
    assert ("fifteens shirts" in told(plan)) == (size > 12)


def test_a_shirt_given_as_the_position_is_a_new_players_number():
    load("position,player\n15,A\n9,B\n9,C\n1,D\n")
    assert [row[:2] for row in stored()] == [["1", "D"], ["2", "C"], ["9", "B"], ["15", "A"]]
    load("position,player\n14,A\n")
    assert stored()[3][:2] == ["15", "A"]


def test_headings_keep_backs_from_being_guessed_as_props():
    plan = load("name,caps\nBacks\nA,1\nB,1\nAvants\nC,1\nBench\nD,1\n")
    assert column(2) == ["scrum half", "fly half", "prop", "scrum half"]
    assert "guessed from the heading above: rows 3, 4 and 6." in told(plan)
    assert "guessed from the order of the rows, with nothing else to go by: row 8." in told(plan)


def test_a_copy_of_a_row_is_left_out():
    assert "Left out as a copy of an earlier row: row 3." in load(listing("A, A, B")).notices
    assert column(1) == ["A", "B"]


@pytest.mark.parametrize("save", [as_text, as_workbook])
def test_a_failed_look_up_changes_nothing_and_is_told(save):
    load("name,pace,skills\nA,5,Stunty\n")
    plan = load(save([["name", "pace", "skills"], ["A", "#N/A", "#N/A"]]))
    assert not plan.changes_anything
    assert "The spreadsheet's error #N/A under pace counts as an empty cell: row 2." in plan.notices


@pytest.mark.parametrize("save", [as_text, as_workbook])
@pytest.mark.parametrize("width", [200, 201])
def test_columns_past_the_limit_are_told_of(save, width):
    gap = [""] * (width - 2)
    plan = load(save([["name", *gap, "pace"], ["A", *gap, "3"]]))
    assert ("Only the first 200 columns were read" in told(plan)) == (width > 200) == (column(3) != ["3"])


def test_hidden_rows_are_read_and_told_of():
    plan = load(edited_workbook([["name"], ["A"], ["B"], [], ["C"]], hide=[3, 4, 5]))
    assert column(1) == ["A", "B", "C"]
    assert "2 hidden or filtered rows were read too: rows 3 and 5." in told(plan)


def test_a_merged_cell_counts_wherever_it_shows():
    rows = [["name", "position", "Attributes"], ["", "", "pace", "footwork"], ["Forwards"]]
    rows += [["A", "Prop", "4"], ["B", "", "6", "7"], [], ["C", "Wing", "18"], ["D"]]
    load(
        edited_workbook(rows, merge=["A1:A2", "B1:B2", "C1:D1", "A3:D3", "B4:B6", "C4:D4", "B7:B8", "C7:D8"])
    )
    assert [" ".join(row[1:5]) for row in stored()] == [
        "A prop 4 4",
        "B prop 6 7",
        "C wing 18 18",
        "D wing 18 18",
    ]


def test_a_file_of_many_teams_is_told_so_and_nothing_else():
    league = "team,name,pace\n" + "".join(f"Team {n // 12},Player {n},{n}\n" for n in range(240))
    with pytest.raises(RosterError) as refusal:
        load(league)
    (mistake,) = refusal.value.mistakes
    assert mistake.startswith('The file lists 20 teams: "Team 0", "Team 1"')


def test_too_many_rows_are_told_in_place_of_their_repeats():
    with pytest.raises(RosterError) as refusal:
        load("name,pace\n" + "".join(f"Player {n // 20},{n % 20 + 1}\n" for n in range(240)))
    (mistake,) = refusal.value.mistakes
    assert "would have 240 players" in mistake


def test_a_squad_from_many_clubs_is_one_squad_unless_a_team_is_chosen():
    content = "name,club\nA,North\nB,South\nC,\n"
    assert load(content).notices[0].startswith('The file lists 2 teams: "North" and "South". All')
    load(content, team="SOUTH", replace=True)
    assert column(1) == ["B", "C"]


@pytest.mark.parametrize("heading", ["country", "Nation", "Pays"])
def test_a_squad_is_picked_by_country_or_by_employer(heading):
    rows = [(f"Player {n}", f"Town {n % 20}", ("Norland", "Ostria", "")[n % 3]) for n in range(120)]
    content = as_text([("name", "club", heading), *rows])
    with pytest.raises(RosterError, match='lists 22 teams: "Norland", "Ostria", "Town 0"'):
        load(content)
    load(content, team="ostria")
    assert column(1) == [f"Player {n}" for n in range(1, 120, 3)]
    load(content, team="Town 3", replace=True)
    assert sorted(column(1)) == sorted(f"Player {n}" for n in range(3, 120, 20))
    load(content, club=None, team="Norland")
    assert len(stored("Norland")) == 40


@pytest.mark.parametrize(
    ("heading", "values", "pronouns"),
    [
        ("Pronouns", "She/her,he/him,THEY", "she he they"),
        ("Gender", "Female,Man,Non-binary", "she he they"),
        ("Sex", "F,M,X", "she he they"),
        ("Sexe", "F,H", "she he"),
        ("Sexo", "M,H", "she he"),
        ("Sesso", "D,U", "she he"),
    ],
)
def test_pronouns_are_read_as_they_are_usually_given(heading, values, pronouns):
    load(as_text([["name", heading], *zip("ABC", values.split(","), strict=False)]))
    assert [player.spoken_of_as for player in Player.objects.all()] == pronouns.split()


def test_a_pronoun_changes_only_where_the_file_gives_another():
    load("name,gender\nA,F\nB,F\nC,F\n")
    assert (Club.objects.get().pronoun, {p.pronoun for p in Player.objects.all()}) == ("she", {""})
    plan = load("name,gender\nA,\nB,undisclosed\nC,they\n")
    assert [how for _, how in plan.clubs[0].changed] == ["pronoun she → they"]
    assert "doesn't give she, he or they was ignored: row 3." in told(plan)
    assert not load("name\nC\n").changes_anything
    assert Player.objects.get(name="C").pronoun == "they"

"""Files as people save them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import astuple

from rugby.clubs.models import Club
from rugby.clubs.rosters import files, workbooks
from rugby.clubs.rosters.messages import RosterError
from rugby.clubs.rosters.reading import read_roster
from rugby.engine.squad import TYPICAL_ATTRIBUTES, Position
from tests.clubs.helpers import ROSTER, ROWS, as_text, as_upload, as_workbook, load, repacked, stored

pytestmark = pytest.mark.django_db

HEADER, *PLAYERS = ROWS
UNTIDY = [
    ["Harbour Sevens; spring, 2031"],
    [],
    HEADER,
    ["Forwards"],
    *PLAYERS[:3],
    [""] * 12,
    *PLAYERS[3:],
    [],
]


def with_numbers(spelling):
    return [[spelling.format(cell) if cell.isdigit() else cell for cell in row] for row in ROWS]


def mistakes_in(content, club="Harbour"):
    with pytest.raises(RosterError) as refusal:
        load(content, club)
    assert not Club.objects.exists()
    return refusal.value.mistakes


SAME_AS_CLEAN = {
    "clean": ROSTER,
    "semicolons": as_text(ROWS, ";"),
    "tabs": as_text(ROWS, "\t"),
    "a sep line": "sep=;\n" + as_text(ROWS, ";"),
    **{
        name: as_text(UNTIDY, "\t").encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
    },
    "windows-1252": ROSTER.encode("cp1252"),
    **{f"line end {end!r}": ROSTER.replace("\n", end) for end in ("\r\n", "\r", "\r\r\n")},
    "no last line end": ROSTER.rstrip(),
    "titles and gaps": as_text(UNTIDY, ";"),
    "capitals and spaces": as_text([[f" {title.upper()} " for title in HEADER], *PLAYERS]),
    "padded cells": as_text([[f"\xa0{cell} " for cell in row] for row in ROWS]),
    "spaces after commas": ROSTER.replace(",", ", "),
    "columns reversed": as_text([row[::-1] for row in ROWS]),
    "12.0": as_text(with_numbers("{}.0")),
    "12,0": as_text(with_numbers("{},0"), ";"),
    "12,0 between commas": as_text(with_numbers("{},00")),
    "other headings": as_text([["#", "Player", "Pos.", "Speed (1-20)", *HEADER[4:]], *PLAYERS]),
    "two name columns": as_text(
        [[HEADER[0], "Surname", "First_Name", *HEADER[2:]]]
        + [[row[0], *row[1].split(" ", 1)[::-1], *row[2:]] for row in PLAYERS]
    ),
    "surnames under Name": as_text(
        [[HEADER[0], "Name", "First name", *HEADER[2:]]]
        + [[row[0], *row[1].split(" ", 1)[::-1], *row[2:]] for row in PLAYERS]
    ),
    **{
        f"whole names beside {title}s": as_text(
            [[*HEADER, title], *([*row, row[1].split(" ", 1)[part]] for row in PLAYERS)]
        )
        for part, title in enumerate(("first name", "surname"))
    },
    "extra columns": as_text([["caps", *HEADER, "club"], *(["12", *row, "Elsewhere"] for row in PLAYERS)]),
    "unquoted skills": ROSTER.replace('"', ""),
    "skills respelt": ROSTER.replace("Dump-Off, Catch", "CATCH;dump off").replace("15,\n", "15,none\n"),
    "a captain": ROSTER.replace("Vik", "Vik (C)"),
    "a repeated header and a total": as_text([*ROWS[:4], HEADER, *ROWS[4:], ["", "Total", "", "94", "85"]]),
    **{
        f"a row of units {unit}": as_text([HEADER, ["-", "", "", *[unit] * 8, ""], *PLAYERS])
        for unit in ("-", "(1-20)", "/20", "---")
    },
    "a row twice": as_text([*ROWS, PLAYERS[2]]),
    "positions under any heading": as_text([[*HEADER[:2], "Plays at", *HEADER[3:]], *PLAYERS]),
    **{
        language: as_text([titles.split(","), *PLAYERS], ";").encode("cp1252")
        for language, titles in {
            "French": "N°,Joueur,Poste,Vitesse,Appuis,Force,Passe,Jeu au pied,Mains,Saut,"
            "Agressivité,Compétences",
            "Spanish": "Dorsal,Nombre,Posición,Velocidad,Agilidad,Fuerza,Pase,Patada,Manos,Salto,"
            "Agresividad,Habilidades",
            "Italian": "Maglia,Giocatrice,Ruolo,Velocità,Agilità,Forza,Passaggio,Calcio,Presa,Salto,"
            "Aggressività,Abilità",
        }.items()
    },
    **{
        f"names under {titles}": as_text(
            [[HEADER[0], *titles, *HEADER[2:]]]
            + [[row[0], *row[1].split(" ", 1), *row[2:]] for row in PLAYERS]
        )
        for titles in [("Prénom", "Nom"), ("Nombre", "Apellidos"), ("Nome", "Cognome")]
    },
    "workbook with a note beside it": as_workbook([HEADER, [*PLAYERS[0], "", "fit again"], *PLAYERS[1:]]),
    "workbook with a cell in its last row": repacked(
        as_workbook(ROWS),
        lambda xml: xml.replace(
            b"</sheetData>", b'<row r="1048576"><c r="A1048576" s="0"/></row></sheetData>'
        ),
    ),
    "workbook with a huge merged range": repacked(
        as_workbook(ROWS),
        lambda xml: xml.replace(
            b"</sheetData>", b'</sheetData><mergeCells><mergeCell ref="M20:XFD1048576"/></mergeCells>'
        ),
    ),
    "workbook": as_workbook(ROWS),
    "untidy workbook": as_workbook([["Notes"]], [["", *row] for row in UNTIDY]),
    "workbook that misstates its size": repacked(as_workbook(ROWS), lambda xml: xml.replace(b"A1:L8", b"A1")),
    "workbook with pasted line ends": as_workbook([[f"{cell}_x000D_\n" for cell in row] for row in ROWS]),
    "workbook with a formula": repacked(
        as_workbook(ROWS), lambda xml: xml.replace(b"<v>20</v>", b"<f>10*2</f><v>20</v>")
    ),
}


@pytest.mark.parametrize("kind", SAME_AS_CLEAN)
def test_it_gives_the_same_as_a_clean_file(kind):
    load(SAME_AS_CLEAN[kind])
    assert stored() == PLAYERS


@pytest.mark.parametrize(
    ("spellings", "positions"),
    [
        ("Lock|BACK ROW|No. 8|Tight-head|Flanker", "prop|prop|prop|prop|prop"),
        (
            "Scrum-half|halfback|Out-Half|First five-eighth|CENTER",
            "scrum half|scrum half|fly half|fly half|centre",
        ),
        ("Full-back|Winger|HK|Centre / Wing|Props", "wing|wing|hooker|centre|prop"),
        ("Pilier|Talonneuse|Demi de mêlée|Demi d’ouverture|Arrière", "prop|hooker|scrum half|fly half|wing"),
        ("3ème ligne aile|2e ligne|Trois-quarts centre|Ailier|N°8", "prop|prop|centre|wing|prop"),
        ("Segunda línea|Talonador|Medio scrum|Apertura|Zaguero", "prop|hooker|scrum half|fly half|wing"),
        ("Terza linea ala|Tallonatore|Mediano di mischia|Centro|Ala", "prop|hooker|scrum half|centre|wing"),
        ("2RF|HOK|HLF|5/8|OBK", "prop|hooker|scrum half|fly half|wing"),
        ("loose_forward|FR|MID|B3|BACK_THREE", "prop|prop|centre|wing|wing"),
        ("2|4|5|6|7.0", "hooker|scrum half|fly half|centre|wing"),
        ("4|7|9|10|15", "prop|prop|scrum half|fly half|wing"),
    ],
)
def test_positions_become_the_nearest_in_sevens(spellings, positions):
    load(as_text([["name", "position"], *zip("ABCDE", spellings.split("|"), strict=True)]))
    assert [row[2] for row in stored()] == positions.split("|")


def test_what_is_missing_is_filled_in_with_a_notice():
    plan = load("Player,Position,Caps,Pace\nTau Li,Fullback,31,\nIvo Renn,prop,2,5\n")
    wing, prop = (list(map(str, astuple(TYPICAL_ATTRIBUTES[p]))) for p in (Position.WING, Position.PROP))
    assert stored() == [
        ["1", "Tau Li", "wing", *wing, "Pass, Catch"],
        ["2", "Ivo Renn", "prop", "5", *prop[1:], "Pass, Catch"],
    ]
    assert plan.notices == [
        '"fullback" became wing, the nearest in sevens: row 2.',
        'Ignored the column "Caps".',
        "Missing attributes were given the position's typical values: rows 2 and 3.",
        "With no skills column, new players were given Pass and Catch: rows 2 and 3.",
    ]


def test_notes_among_the_names_are_no_players():
    plan = load("player,position\n# Backs\nTau Li,wing\nSource: the programme\n```\n")
    assert [row[1] for row in stored()] == ["Tau Li"]
    assert "Skipped as a heading, a note or a total: rows 2, 4 and 5." in plan.notices


def test_a_title_that_could_be_a_header_adds_no_player():
    load("Players\n\nName\nTau Li\n")
    assert [row[1] for row in stored()] == ["Tau Li"]


def test_a_club_on_a_row_of_its_own_heads_the_players_below():
    load("club,name,pace\nHarbour,,\nForwards,,\n,Ivo Renn,5\nHill,,\n,Tau Li,20\nSource: us,,\n", None)
    players = {club.name: [player.name for player in club.players.all()] for club in Club.objects.all()}
    assert players == {"Harbour": ["Ivo Renn"], "Hill": ["Tau Li"]}


def test_a_missing_position_is_guessed_with_a_notice():
    plan = load("name,number,pace,strength\nA,1,19,9\nB,2,,\n")
    assert [row[2] for row in stored()] == ["wing", "hooker"]
    assert "A missing position was guessed from the attributes: row 2." in plan.notices


@pytest.mark.parametrize("save", [as_text, as_workbook])
def test_every_mistake_is_listed_with_row_column_and_cause(save):
    rows = [["A title"], [], *(list(row) for row in ROWS), [*PLAYERS[6][:-1], "Pass"]]
    rows[3][3], rows[3][4], rows[4][6], rows[5][2] = "0", "12.5", "fine", "hoker"
    rows[6][11], rows[7][1], rows[8][1], rows[8][0] = "Pass, Acurate", "", "x" * 61, "100"
    assert mistakes_in(save(rows)) == [
        "Row 4, column pace (D): 0 is out of range. Give a whole number from 1 to 20.",
        "Row 4, column footwork (E): 12.5 is not a whole number. Give one from 1 to 20.",
        'Row 5, column passing (G): "fine" is not a number. Give a whole one from 1 to 20.',
        'Row 6, column position (C): "hoker" is not a position. Did you mean hooker?',
        'Row 7, column skills (L): "Acurate" is not a skill. Did you mean Accurate?',
        "Row 8, column name (B): it is empty.",
        "Row 9, column number (A): 100 is out of range. Give a whole number from 1 to 99.",
        f'Row 9, column name (B): "{"x" * 40}…" is over 60 characters long.',
        'Row 11, column name: "Tau Li" is in row 10 too. '
        "Remove one or, if they are two players, give them different numbers.",
    ]


REFUSED = {
    "is empty": b" \n",
    "No header row": as_text(PLAYERS),
    "no players under the header": "name,pace\n",
    "Row 3: a quotation mark is never closed": 'name,pace\nA,1\n"B,2\nC,3\n',
    "Row 2, column C: the row has more cells": "name,pace\nA,1,5\n",
    "column B has this heading too": "name,pace,Pace\nA,1,5\n",
    "formula gives the error #REF!": "name,pace\nA,#REF!\n",
    "has only a name": "name,position\nA,wing\nCorrect as of May\n",
    "can't be shown": "name,pace\nA\x07,1\n",
    "old Excel file": b"\xd0\xcf\x11\xe0" + bytes(600),
    'Row 3, column name (A): "Ren\ufffd" has lost a letter': "name\nZoë Küster\n".encode() + b"Ren\xe9\n",
    "(U+0000)": "name,pace\nA\0B,1\n",
    "There are no players": as_workbook([HEADER]),
    "neither text nor a workbook": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0\x81",
    "workbook is damaged": as_workbook(ROWS)[:-200],
    '"=10*2" is not a number': as_workbook([["name", "pace"], ["A", "=10*2"]]),
    "The file has over 10,000 rows": repacked(
        as_workbook([["name"]]),
        lambda xml: xml.replace(b"</row>", b"</row>" + b"<row><c><v>1</v></c></row>" * 10_001),
    ),
    "over 5 MB": "name\n" + " " * files.MOST_BYTES,
    "over 10,000 rows": "name\n" + "A\n" * 10_001,
    "unpacks to over 16 MB": repacked(
        as_workbook(ROWS), lambda xml: xml + b" " * workbooks.MOST_UNPACKED_BYTES
    ),
    "would have 100 players": "name\n" + "".join(f"Player {number}\n" for number in range(100)),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(cause):
    (mistake,) = mistakes_in(REFUSED[cause])
    assert cause in mistake


def test_the_most_rows_allowed_are_read():
    assert len(read_roster(as_upload("Title\nname\n" + "A\n\n" * 10_000)).entries) == 10_000


@settings(max_examples=150)
@given(original=st.sampled_from([ROSTER.encode(), SAME_AS_CLEAN["utf-16"]]), data=st.data())
def test_a_damaged_file_is_read_or_refused(original, data):
    at = data.draw(st.integers(0, len(original)))
    damage = data.draw(st.binary(max_size=6) | st.text(max_size=6).map(str.encode))
    try:
        roster = read_roster(as_upload(original[:at] + damage + original[at + 2 :]))
        entries = roster.entries or roster.mistakes
    except RosterError as error:
        entries = error.mistakes
    assert entries

import pytest
from django.core.management import CommandError, call_command

from rugby.clubs.models import Club
from tests.clubs.helpers import EXPORT, ROSTER, ROWS, load, stored

pytestmark = pytest.mark.django_db


@pytest.fixture
def file(tmp_path):
    (tmp_path / "squad.csv").write_bytes(ROSTER.encode())
    return tmp_path / "squad.csv"


def test_in_and_out(file, capsys):
    call_command("import_roster", file, "--club", "Harbour")
    assert capsys.readouterr().out == "Harbour (a new club): 7 added.\n"
    call_command("export_roster", "--club", "harbour")
    assert capsys.readouterr().out == EXPORT
    call_command("export_roster", "--club", "harbour", "--output", file.with_suffix(".xlsx"))
    call_command("import_roster", file.with_suffix(".xlsx"), "--club", "Copy")
    assert stored("Copy") == ROWS[1:]


def test_they_work_before_the_game_has_been_served_and_in_any_locale(file, new_server):
    never_started = new_server(PYTHONIOENCODING="ascii")
    never_started.manage("import_roster", str(file), "--club", "Harbour")
    assert never_started.manage("export_roster", "--club", "Harbour").stdout == EXPORT


def test_a_dry_run_stores_nothing(file, capsys):
    call_command("import_roster", file, "--club", "Harbour", "--dry-run")
    assert "+ 7, Tau Li, wing, 20" in capsys.readouterr().out
    assert not Club.objects.exists()


def test_an_unusual_encoding_stores_nothing_until_it_is_confirmed(file, capsys):
    file.write_bytes("name\nJiří Holub\n".encode("cp1250"))
    with pytest.raises(CommandError, match='With --encoding windows-1250, the file gives "Jiří Holub"'):
        call_command("import_roster", file, "--club", "Harbour")
    assert not Club.objects.exists()
    call_command("import_roster", file, "--club", "Harbour", "--encoding", "windows-1250")
    assert "encoding" not in capsys.readouterr().out
    assert stored()[0][1] == "Jiří Holub"


@pytest.mark.parametrize(("rows", "names"), [("3", ["A", "C", "D"]), ("all", ["C", "D"])])
def test_a_possible_rename_is_told_and_can_be_chosen(file, capsys, rows, names):
    load("number,name\n1,A\n2,B\n")
    file.write_text("number,name\n1,C\n2,D\n")
    call_command("import_roster", file, "--club", "Harbour", "--dry-run")
    told = capsys.readouterr().out
    assert "D may be B, but counts as new. To rename instead, add row 3 to --rename." in told
    assert "Warning: With 4 players, Harbour can't play" in told
    call_command("import_roster", file, "--club", "Harbour", "--rename", rows)
    assert [row[1] for row in stored()] == names


def test_one_team_is_picked_from_a_file_of_many(file):
    file.write_text("team,name\nNorth,A\nNorth,B\nSouth,A\n")
    with pytest.raises(CommandError, match=r"lists 2 teams.*--team"):
        call_command("import_roster", file, "--club", "Harbour")
    call_command("import_roster", file, "--club", "Harbour", "--team", "south")
    assert [row[1] for row in stored()] == ["A"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("import_roster {file}.missing --club Harbour", "No such file"),
        ("import_roster {file}", 'no "club" or "team" column'),
        ("import_roster {file} --club=", "--club: it is empty"),
        ("import_roster {file} --club Harbour --encoding hex", "not an encoding"),
        ("import_roster {file} --club Harbour --rename some", "give rows"),
        ("import_roster {file} --club Harbour --rename 2,40", "no player in row 40"),
        ("import_roster {file} --club Harbour --team North", 'no team called "North"'),
        ("export_roster --club Nowhere", 'No club is called "Nowhere". The clubs are Harbour.'),
        ("export_roster --club Harbour --output {file}.pdf", "must end in .csv or .xlsx"),
    ],
)
def test_a_refusal_names_its_cause(file, arguments, message):
    Club.objects.create(name="Harbour")
    with pytest.raises(CommandError, match=message):
        call_command(*(argument.format(file=file) for argument in arguments.split()))

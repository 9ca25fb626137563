import pytest
from django.core.management import CommandError, call_command

from rugby.clubs.models import Club
from tests.clubs.helpers import ROSTER, ROWS, stored

pytestmark = pytest.mark.django_db


@pytest.fixture
def file(tmp_path):
    (tmp_path / "squad.csv").write_bytes(ROSTER.encode())
    return tmp_path / "squad.csv"


def test_in_and_out(file, capsys):
    call_command("import_roster", file, "--club", "Harbour")
    assert capsys.readouterr().out == "Harbour (a new club): 7 added.\n"
    call_command("export_roster", "--club", "harbour")
    assert capsys.readouterr().out == ROSTER
    call_command("export_roster", "--club", "harbour", "--output", file.with_suffix(".xlsx"))
    call_command("import_roster", file.with_suffix(".xlsx"), "--club", "Copy")
    assert stored("Copy") == ROWS[1:]


def test_they_work_before_the_game_has_been_served_and_in_any_locale(file, new_server):
    never_started = new_server(PYTHONIOENCODING="ascii")
    never_started.manage("import_roster", str(file), "--club", "Harbour")
    assert never_started.manage("export_roster", "--club", "Harbour").stdout == ROSTER


def test_a_dry_run_stores_nothing(file, capsys):
    call_command("import_roster", file, "--club", "Harbour", "--dry-run")
    assert "+ 7, Tau Li, wing, 20" in capsys.readouterr().out
    assert not Club.objects.exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("import_roster {file}.missing --club Harbour", "No such file"),
        ("import_roster {file}", 'no "club" or "team" column'),
        ("import_roster {file} --club=", "--club: it is empty"),
        ("export_roster --club Nowhere", 'No club is called "Nowhere". The clubs are Harbour.'),
        ("export_roster --club Harbour --output {file}.pdf", "must end in .csv or .xlsx"),
    ],
)
def test_a_refusal_names_its_cause(file, arguments, message):
    Club.objects.create(name="Harbour")
    with pytest.raises(CommandError, match=message):
        call_command(*(argument.format(file=file) for argument in arguments.split()))

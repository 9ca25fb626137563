import csv
import io

from rugby.competitions.models import Shape
from tests.competitions.evenings import accounts, gathered, play_out, started
from tests.competitions.seasons import due, meet, settle_round, started_league


def download(client, competition, name):
    path = f"{competition.get_absolute_url()}{name}.csv"
    assert f'href="{path}"' in client.get(competition.get_absolute_url()).text
    answer = client.get(path)
    assert answer["Content-Disposition"].endswith(f'-{name}.csv"')
    return list(csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig"))))


def test_a_leagues_results_and_table(client, db):
    league = started_league(accounts(*"ABCD"))
    played = due(league)
    settle_round(league)
    meet(due(league)[0])
    league.entrants.filter(pk=played[0].home_id).update(club_name='=1+"1"', manager_name="-Zoë")

    first, second = download(client, league, "results")
    assert (first["home"], first["home_manager"], second["away"]) == (
        '\'=1+"1"',
        "'-Zoë",
        str(played[1].away),
    )
    assert (first["stage"], first["home_points"], first["conceded_by"]) == ("Round 1", "21", "away")
    table = download(client, league, "table")
    assert [(row["position"], row["points"], row["form"]) for row in table] == list(
        zip("1234", "3300", "WWLL", strict=True)
    )
    assert '\'=1+"1"' in {row["club"] for row in table[:2]}
    assert (table[0]["above_next_by"], table[0]["final_place"]) == ("lot", "")


def test_a_knock_out_has_a_table_of_all_its_matches(client, db):
    managers = accounts(*"ABCD")
    cup = play_out(started(managers, shape=Shape.KNOCK_OUT), champion=managers[2])
    top = download(client, cup, "table")[0]
    assert (top["table"], top["manager"], top["won"], top["final_place"]) == ("All matches", "C", "2", "1")
    assert "Final" in {row["stage"] for row in download(client, cup, "results")}
    assert client.get(f"{gathered(managers[0]).get_absolute_url()}table.csv").status_code == 404

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command


def run(*arguments):
    call_command("simulate_tournament", *arguments, stdout=(out := StringIO()))
    return out.getvalue()


def test_the_json_has_the_pools_the_knock_out_and_every_place():
    played = json.loads(run("--clubs", "7", "--seed", "3", "--json"))
    assert [len(pool["matches"]) for pool in played["pools"]] == [6, 6]
    assert sorted(played["places"]) == sorted(club for pool in played["pools"] for club in pool["order"])
    rounds = [(match["round"], match["for_place"]) for match in played["knock_out"]]
    assert rounds == [(1, 1), (1, 1), (1, 5), (1, 5), (2, 1), (2, 3), (2, 5), (2, 7)]
    final = played["knock_out"][4]
    winner = "home" if final["home_points"] > final["away_points"] else "away"
    assert played["places"][0] == final[winner]
    assert final[f"{winner}_points"] >= 5 * final[f"{winner}_tries"]


def test_a_seed_always_draws_the_same_tables_and_bracket():
    text = run("--clubs", "4")
    assert all(heading in text for heading in ("Pool A", "Cup final", "3rd-place match", "Places"))
    assert text == run("--clubs", "4")


@pytest.mark.parametrize("clubs", ["1", "33", "many"])
def test_a_field_that_cannot_be_is_refused(clubs):
    with pytest.raises(CommandError, match="--clubs must be a whole number from 2 to 32"):
        run("--clubs", clubs)

import re
from html import unescape

from tests.competitions import evenings, seasons


def shared_text(client, league):
    return unescape(re.search(r'data-text="([^"]+)"', client.get(league.get_absolute_url()).text)[1])


def test_a_league_offers_its_table_and_latest_results_as_text(db, client):
    league = seasons.started_league(evenings.accounts("Ann", "Bo", "Cy", "Di"), name='The "Winter" <League>')
    assert shared_text(client, league).startswith(
        'The "Winter" <League>\nThe table before the first match\n1. '
    )

    seasons.settle_until(league)
    champion = league.entrants.get(place=1)
    lines = shared_text(client, league).splitlines()
    assert lines[1] == "The table at round 6 of 6"
    assert re.fullmatch(rf"1\. {champion} \({champion.manager_name}\): \d+ pts, played 6, \S+", lines[2])
    assert lines[6:8] == ["", "Round 6"]
    assert [bool(re.fullmatch(r"\D+ \d+–\d+ \D+", line)) for line in lines[8:]] == [True, True]

    league.entrants.filter(place=1).update(club_name="الصقور")
    assert "1. \u200e\u2068الصقور\u2069 (" in shared_text(client, league)

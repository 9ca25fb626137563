import re

import pytest

from rugby.accounts.models import Manager
from rugby.clubs.models import Club, Player
from rugby.matches.play import commands
from tests.matches.helpers import both_call, finish, make_match
from tests.support.starter_clubs import add_starter_clubs

LIVE_PARTS = ["", "parts/odds/", "parts/odds/?call=run-space", "parts/players/0/", "parts/story/0/"]
FINISHED_PARTS = ["", "replay/", "parts/report/", "parts/odds/", "parts/players/23/", "parts/dice/0/0/"]


@pytest.fixture
def match(ann, bob):
    return make_match(ann, bob, until=lambda state: both_call(state) and state.attacking == 0)


@pytest.fixture
def get(client, match):
    return lambda part: client.get(match.get_absolute_url() + part)


@pytest.mark.parametrize("who", ["ann", "bob", "admin", "visitor"])
def test_anyone_may_see_every_part_and_only_a_manager_may_call(client, match, get, who):
    Manager.objects.create_superuser("admin")
    if who != "visitor":
        client.force_login(Manager.objects.get(username=who))
    assert {get(part).status_code for part in LIVE_PARTS} == {200}
    page = get("").text
    assert (
        ('name="call"' in page) == ('id="concede"' in page) == ("carry-on" in page) == (who in ("ann", "bob"))
    )
    assert "full time" not in page.lower()

    finish(match)
    assert {get(part).status_code for part in FINISHED_PARTS} == {200}
    page = get("").text
    assert ('id="rematch"' in page) == (who in ("ann", "bob"))
    assert page.lower().count("full time") == 1


def test_the_report_and_the_replay_wait_for_the_end(match, get):
    assert get("parts/report/").status_code == 404
    assert get("replay/").url == match.get_absolute_url()


@pytest.mark.parametrize(
    "part", ["players/24/", "dice/999/0/", "dice/0/99/", f"dice/{10**30}/0/", f"players/{10**30}/"]
)
def test_a_part_that_does_not_exist_is_not_found(get, part):
    assert get(f"parts/{part}").status_code == 404


def test_the_story_can_be_taken_up_at_any_turn(match, get):
    assert re.findall(r'data-turn="(\d+)"', get(f"parts/story/{match.turn - 2}/").text) == [
        str(match.turn - 1),
        str(match.turn - 2),
    ]
    assert get(f"parts/story/{10**30}/").text == ""


def test_the_odds_give_each_reply_with_its_reasons(client, get, ann, bob):
    client.force_login(ann)
    a_pass = re.search(r'data-why="(pass:\d+)"', get("parts/odds/").text)[1]
    sheet = get(f"parts/odds/?call={a_pass}").text
    attack = re.findall(r"<summary>Against ([\w ]+): (\d+)%", sheet)
    assert [reply for reply, _ in attack] == ["Hold", "Blitz", "Drift", "Drop back"]
    assert re.search(r"needs \d\+ on a d6<small>passing \d+", sheet)

    client.force_login(bob)
    defence = re.findall(r"<summary>[\w ]+: (\d+)%", get(f"parts/odds/?call={a_pass}").text)
    assert {int(ours) + int(theirs) for (_, ours), theirs in zip(attack, defence, strict=True)} == {100}


def test_the_defence_is_told_that_its_odds_are_of_stopping_a_call_and_what_each_defence_does(
    client, get, ann, bob
):
    client.force_login(ann)
    assert "breaks the line, against each defence" in get("parts/odds/").text
    client.force_login(bob)
    sheet = get("parts/odds/?call=run-space").text
    assert "<small>breaks the line</small>" not in sheet
    assert "<summary>Hold stops it:" in sheet
    assert "<dt>Blitz</dt><dd>Rushes up" in sheet


def test_names_stay_text_and_the_replay_keeps_those_of_the_day(client, ann, bob):
    add_starter_clubs()
    Player.objects.update(name="Al <xmp>{side}'\"")
    for club in Club.objects.all():
        Club.objects.filter(pk=club.pk).update(name=f"{club.pk} <xmp>'\"")
    match = make_match(ann, bob, until=both_call)
    client.force_login(ann)
    pages = [client.get(match.get_absolute_url() + part).text for part in LIVE_PARTS]
    finish(match)
    pages += [client.get(match.get_absolute_url() + part).text for part in FINISHED_PARTS]
    assert not [page for page in pages if "<xmp>" in page]

    replay = client.get(match.get_absolute_url() + "replay/").text
    Player.objects.update(name="Someone Else", pace=1)
    assert "&lt;xmp&gt;{side}" in replay
    assert client.get(match.get_absolute_url() + "replay/").text == replay


def test_the_replay_says_in_words_why_a_match_was_called_off(ann, bob, client):
    match = make_match(ann, bob, called=False)
    commands.perform(match.pk, ann.pk, commands.Concede())
    page = client.get(f"{match.get_absolute_url()}replay/").text
    assert "before time was up. The match doesn" in page
    assert "called-off" not in page

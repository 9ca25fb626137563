"""The squad's pages, and the assistant's duties."""

import html
import json
import re
from random import Random

from msgspec.structs import replace

from rugby.engine.squad import LINE_UP, Skill
from rugby.series.forms import TeamForm
from rugby.series.models import Duty
from rugby.series.play import delegation
from rugby.series.play.stored_world import free_players
from rugby.series.world import contracts, numbers, selection
from tests.series.campaigns import (
    after_a_tournament,
    change_players,
    club_of,
    concede_rounds,
    fresh,
    in_the_close_season,
    moved_on,
    step_key,
)


def team_page(series):
    """What the page would send if nothing on it were touched."""
    stored = TeamForm(club_of(series)).stored()
    return stored | {"seen": json.dumps(stored)}


def roles(**by_role):
    return {f"player_{player_id}": role for role, player_id in by_role.items()}


def test_picking_the_twelve_and_then_the_seven(series, press):
    club = club_of(series)
    star, reserve = club.travelling[0], club.travelling[-1]
    left_out, injured, banned = [player for player in club.players if player.id not in club.travelling][:3]
    old_page = team_page(series)
    change_players(series, [injured], injured_for=3)
    change_players(series, [banned], banned_for=1)

    for changes, refusal in [
        (roles(home=star, start=injured.id), f"{injured.name} is injured, and misses 3 matches."),
        (roles(home=reserve, bench=banned.id), f"{banned.name} is banned for 1 match."),
        (roles(bench=star), "Pick 7 players to start, not 6."),
        (roles(home=reserve), "Pick 12 different players, not 11."),
    ]:
        assert refusal in html.unescape(press("team/pick", **old_page | changes).text)
    assert club_of(series).travelling == club.travelling
    assert Duty.TEAM in fresh(series).duties

    assert "Your team is saved" in press("team/pick", **old_page | roles(home=star, start=left_out.id)).text
    press("team/pick", **old_page)  # an old tab undoes nothing
    concede_rounds(series, [1])
    assert left_out.id in selection.team_sheet(club_of(series)).ids[:7]
    assert (
        "The twelve were fixed"
        in press("team/pick", **team_page(series) | roles(start=star, bench=left_out.id)).text
    )

    press("assistant", duty="team", to_assistant="on")
    assert Duty.TEAM in fresh(series).duties
    assert star not in club_of(series).travelling


def test_the_assistant_does_only_the_duties_that_are_left_to_it(series):
    club = club_of(series)
    tired, hurt = map(club.player, club.travelling[:2])
    change_players(series, [tired], tiredness=90, experience=500)
    change_players(series, [hurt], injured_for=9)

    alone, _ = delegation.prepare(club_of(series), [], Random(1))
    assert set(club.travelling) - set(alone.travelling) == {hurt.id}
    assert tired.id in alone.travelling[:7]
    assert (alone.player(tired.id).tiredness, alone.player(tired.id).experience) == (
        90 - numbers.RECOVERY_IN_TRAINING,
        500,
    )

    helped, _ = delegation.prepare(club_of(series), Duty.values, Random(1))
    assert helped.player(tired.id).tiredness == 90 - numbers.RECOVERY_AT_REST
    assert helped.player(tired.id).experience < 500


def test_a_starter_who_is_out_or_has_left_is_covered_in_that_position(series):
    club = club_of(series)
    for player in map(club.player, club.travelling[:7]):
        for short in (club.with_players([replace(player, injured_for=9)]), club.without(player.id)):
            covered, _ = delegation.prepare(short, [], Random(1))
            seven = [covered.player(player_id) for player_id in covered.travelling[:7]]
            assert sorted(starter.profile.position for starter in seven) == sorted(LINE_UP)
            assert set(club.travelling) - set(covered.travelling) == {player.id}


def test_a_page_left_open_during_a_simulation_is_told_so_once(series, press):
    page = team_page(series)
    press("simulate", step_key=step_key(series), scope="season")
    assert press("team/pick", **page).text.count("Your matches are being simulated") == 1


def test_training_and_skills(series, press, look):
    player = next(player for player in club_of(series).players if len(player.profile.skills) == 2)
    press("training/plan", focus="restarts", resting=[player.id])
    assert "has left the club" in press("training/plan", focus="pace", resting=[99_999]).text
    planned = delegation.planned(club_of(series), Duty.values)
    assert (planned.focus, planned.resting) == ("restarts", (player.id,))

    change_players(series, [player], experience=1)
    assert "experience, and" in press("skills/learn", player=player.id, skill="accurate").text
    change_players(series, [player], experience=500)
    assert "Learn Accurate" in look("skills/").text
    assert (
        "learnt Accurate: puts the ball in the hands: +1 on every pass."
        in press("skills/learn", player=player.id, skill="accurate").text
    )
    assert "has Accurate already" in press("skills/learn", player=player.id, skill="accurate").text
    assert Skill.ACCURATE in club_of(series).player(player.id).profile.skills
    assert "learnt Accurate" in look(f"players/{player.id}/").text


def test_signing_and_releasing(series, press):
    def deal(path, player, **fields):
        return press(f"contracts/{path}", **{"player": player.id, "step_key": step_key(series)} | fields).text

    wanted = max(free_players(series), key=contracts.asking_wage)
    assert "between tournaments" in deal("sign", wanted, seasons=1)
    after_a_tournament(series)
    club = club_of(series)
    change_players(series, club.players, wage=club.budget // len(club.players), seasons_left=1)
    assert "and the budget has room for" in deal("sign", wanted, seasons=1)

    change_players(series, club.players, wage=20, seasons_left=1)
    spare = len(club.players) - numbers.SMALLEST_SQUAD
    for player in club.players[:spare]:
        deal("release", player)
    assert "The squad would be too small" in deal("release", club.players[spare])
    assert "had moved on" in deal("sign", wanted, seasons=2, step_key="an old page")
    assert "signed for two seasons" in deal("sign", wanted, seasons=2)
    assert club_of(series).player(wanted.id).wage == contracts.asking_wage(wanted, 2)
    assert wanted.id not in [player.id for player in free_players(fresh(series))]


def test_the_close_season_says_what_continue_will_do(series, press, look):
    in_the_close_season(series)
    outcome = look().context["dashboard"].market.outcome
    staying = {player.id for player in (*club_of(series).contracted, *outcome.renewed, *outcome.signed)}
    assert outcome.renewed or outcome.signed

    press("assistant", duty="contracts")
    assert "untried youngsters will make up the numbers" in look().text
    press("assistant", duty="contracts", to_assistant="on")
    press("continue", step_key=step_key(series))
    assert {player.id for player in club_of(series).players} == staying


def test_a_team_page_left_open_past_the_kick_off_cannot_change_the_twelve(series, press):
    club, page = club_of(series), team_page(series)
    stays = next(player.id for player in club.players if player.id not in club.travelling)
    concede_rounds(series, [1])
    reply = press("team/pick", **page | roles(home=club.travelling[-1], bench=stays)).text
    assert "that team wasn’t saved" in reply
    assert "Your team is saved" not in reply
    assert (club_of(series).saved_team, Duty.TEAM in fresh(series).duties) == (None, True)

    swap = roles(bench=club.travelling[0], start=club.travelling[-1])
    assert "Your team is saved" in press("team/pick", **page | swap).text
    assert club.travelling[-1] in club_of(series).travelling[:7]


def test_a_saved_starter_is_covered_and_then_starts_again(series, press, look):
    press("team/pick", **team_page(series))
    seven = set(club_of(series).travelling[:7])
    star = club_of(series).player(min(seven))
    change_players(series, [star], injured_for=7)
    moved_on(after_a_tournament(series))
    assert star.id not in club_of(series).travelling
    assert look("team/").text.count("Starts when back") == 1
    press("team/pick", **team_page(series))

    after_a_tournament(series)
    change_players(series, club_of(series).players, injured_for=0)
    moved_on(series)
    assert set(club_of(series).travelling[:7]) == seven


def test_the_advised_focus_has_the_biggest_gain_on_the_page(series, press, look):
    players = club_of(series).players
    for resting in ([], players[:8], players[4:]):
        press("training/plan", focus="", resting=[player.id for player in resting])
        page = look("training/").text
        gains = {focus: float(gain) for focus, gain in re.findall(r'value="(\w+)".*Gain: (\d+\.\d)', page)}
        advised = re.search(r"at present, (\w+)", page)[1]
        assert (len(gains), gains[advised]) == (5, max(gains.values()))
        assert delegation.planned(club_of(series), Duty.values).focus == advised

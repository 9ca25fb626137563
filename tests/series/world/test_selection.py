import pytest
from msgspec.structs import replace

from rugby.engine.squad import LINE_UP, Condition, Position
from rugby.series.words.refusals import explain
from rugby.series.world import assistant, refusals, selection, training
from rugby.series.world.changes import Cause
from tests.series.worlds import NOTHING_HAPPENS, a_club, edited, ids


def test_the_team_sheet_follows_the_pick_and_carries_tiredness_and_knocks():
    club = edited(a_club(), 15, tiredness=45, knocks=1)
    twelve = ids(club)[:3:-1]
    sheet = selection.team_sheet(selection.pick(club, twelve))
    assert sheet.ids == twelve
    assert sheet.squad.players[0] == club.players[15].profile
    assert sheet.squad.conditions[:2] == (Condition(45, 1), Condition())
    assert club.players[15].points_lost == 4


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"injured_for": 3}, "Owen Tarrant is injured, and misses 3 matches."),
        ({"banned_for": 1}, "Owen Tarrant is banned for 1 match."),
        ({"seasons_left": 0}, "Owen Tarrant is out of contract."),
    ],
)
def test_a_player_who_cannot_play_cannot_be_picked(fields, message):
    club = edited(a_club(), 0, **fields)
    for step, count in ((selection.pick, 12), (selection.start, 7)):
        with pytest.raises(refusals.UnavailableError) as refusal:
            step(club, ids(club)[:count])
        assert explain(refusal.value) == message


@pytest.mark.parametrize(
    ("step", "indexes", "message"),
    [
        (selection.pick, range(11), "Pick 12 different players, not 11."),
        (selection.pick, range(13), "Pick 12 different players, not 13."),
        (selection.pick, [0, *range(11)], "Pick 12 different players, not 11."),
        (selection.start, range(6, 13), "didn't travel to this tournament."),
    ],
)
def test_a_pick_that_is_not_a_side_is_refused(step, indexes, message):
    club = a_club()
    with pytest.raises(refusals.NotAllowedError) as refusal:
        step(club, [ids(club)[index] for index in indexes])
    assert explain(refusal.value).endswith(message)


def test_another_clubs_player_cannot_be_picked():
    with pytest.raises(refusals.NoSuchPlayerError):
        selection.pick(a_club(), [*ids(a_club())[:11], 9999])


def test_a_squad_that_has_lost_too_many_players_says_so():
    club = replace(a_club(), players=a_club().players[:6])
    for step in (assistant.pick, assistant.line_up, selection.team_sheet):
        with pytest.raises(refusals.SquadTooSmallError) as refusal:
            step(club)
        assert explain(refusal.value).endswith("and would have 6.")


def test_the_best_fit_on_the_bench_starts_for_an_injured_player():
    club = edited(a_club(), 6, injured_for=2)
    sheet = selection.team_sheet(club)
    assert len(sheet.ids) == 11
    assert club.players[6].id not in sheet.ids
    assert sheet.squad.players[6].position is Position.WING


def test_a_club_short_of_twelve_brings_back_those_nearest_to_fitness():
    club = edited(edited(edited(a_club(), 0, 1, 2, injured_for=9), 3, banned_for=1), 4, injured_for=2)
    club, changes = training.train(club, NOTHING_HAPPENS)
    assert {(change.player, change.cause) for change in changes} == {(ids(club)[4], Cause.SHORT_HANDED)}
    assert (club.players[4].available, club.players[4].knocks) == (True, 1)
    assert len(assistant.pick(club).travelling) == 12


def test_the_assistant_picks_by_position_and_leaves_out_the_worn_out():
    club = assistant.pick(a_club())
    assert tuple(player.profile.position for player in selection.travellers(club)[:7]) == LINE_UP
    wing = club.players[6].id
    assert wing == club.travelling[6]
    assert wing in assistant.line_up(edited(club, 6, tiredness=10)).travelling[:7]
    assert wing not in assistant.line_up(edited(club, 6, tiredness=80)).travelling[:7]
    assert wing not in assistant.pick(edited(club, 6, tiredness=100, knocks=1)).travelling

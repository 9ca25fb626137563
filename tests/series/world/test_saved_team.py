"""A manager's saved team outlasts injuries, bans and changes to the rest of the squad."""

import pytest
from msgspec.structs import replace

from rugby.engine.squad import LINE_UP
from rugby.series.world import saved_team, selection
from tests.series.worlds import a_club, edited, ids

TWELVE, AT_HOME = ids(a_club())[:12], ids(a_club())[12:]
SEVEN, BENCH = TWELVE[:7], TWELVE[7:]


def team(club):
    return set(club.travelling[:7]), set(club.travelling[7:])


def recovered(club):
    return club.with_players(player.refreshed() for player in club.players)


def saved(club, seven, bench, among=None):
    pickable = [player for player in among or club.players if player.available]
    return saved_team.save(club, seven, bench, pickable)


@pytest.mark.parametrize("leaver", BENCH)
def test_a_substitute_who_leaves_changes_no_starter(leaver):
    out_of_position = (*SEVEN[:6], AT_HOME[0])  # The assistant would never choose this seven.
    club = saved(a_club(), out_of_position, BENCH).without(leaver)
    seven, bench = team(saved_team.pick(club))
    assert seven == set(out_of_position)
    assert bench > set(BENCH) - {leaver}


@pytest.mark.parametrize("starter", range(7))
@pytest.mark.parametrize("absence", ["injured_for", "banned_for"])
def test_a_starter_who_misses_tournaments_gets_the_place_back(starter, absence):
    club = saved_team.pick(saved_team.pick(edited(a_club(), starter, **{absence: 9})))
    assert SEVEN[starter] not in club.travelling
    assert sorted(each.profile.position for each in selection.travellers(club)[:7]) == sorted(LINE_UP)
    assert team(saved_team.pick(recovered(club))) == (set(SEVEN), set(BENCH))


def test_saving_a_team_while_players_are_out_keeps_their_places_and_the_chosen_cover():
    club = saved_team.pick(edited(a_club(), 6, 11, injured_for=9))
    seven, bench = (*SEVEN[:6], AT_HOME[0]), (*BENCH[:4], AT_HOME[1])
    club = saved_team.pick(saved(club, seven, bench))
    assert team(club) == (set(seven), set(bench))

    club = saved_team.pick(recovered(club))
    assert team(club) == (set(SEVEN), set(BENCH))
    saved_between_matches = saved(club, SEVEN, BENCH, selection.travellers(club))
    assert team(saved_team.pick(saved_between_matches)) == (set(SEVEN), set(BENCH))


def test_a_starter_who_recovers_during_a_tournament_starts_its_next_match():
    club = saved_team.line_up(edited(a_club(), 6, injured_for=2))
    cover, _ = team(club)
    assert SEVEN[6] not in cover
    swapped = [*(cover - {SEVEN[0]}), BENCH[0] if BENCH[0] not in cover else BENCH[1]]
    bench = set(TWELVE) - {*swapped, SEVEN[6]}
    club = saved(club, swapped, sorted(bench), selection.travellers(club))

    seven, _ = team(saved_team.line_up(recovered(club)))
    assert seven == {*SEVEN[1:], swapped[-1]}


def test_a_fit_starter_who_is_dropped_stays_dropped():
    seven, bench = (*SEVEN[:6], BENCH[0]), (*BENCH[1:], AT_HOME[0])
    club = saved(replace(a_club(), saved_team=saved_team.of(a_club())), seven, bench)
    assert team(saved_team.pick(club)) == (set(seven), set(bench))

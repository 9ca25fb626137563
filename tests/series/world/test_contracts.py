from statistics import fmean

import pytest
from msgspec.structs import replace

from rugby.series.words.refusals import explain
from rugby.series.world import assistant, contracts, refusals, selection
from rugby.series.world.changes import Cause
from rugby.series.world.styles import Policy, Signing
from tests.series.worlds import a_club, a_world, edited, ids

FREE = a_world().free


def with_room(club, room):
    return replace(club, budget=club.wages + room)


def test_a_free_player_signs_at_the_asking_wage_if_the_budget_has_room():
    player = FREE[0]
    wage = contracts.asking_wage(player, 3)
    club, free, (change,) = contracts.sign(with_room(a_club(), wage), FREE, player.id, 3)
    assert (club.player(player.id).seasons_left, club.player(player.id).profile.number) == (3, 17)
    assert (club.spendable, free, change.cause) == (0, FREE[1:], Cause.SIGNED)
    with pytest.raises(refusals.OverBudgetError) as refusal:
        contracts.sign(with_room(a_club(), wage - 1), FREE, player.id, 3)
    assert (
        explain(refusal.value)
        == f"Signing {player.name} would cost {wage}k, and the budget has room for {wage - 1}k."
    )


def test_money_is_kept_back_for_the_places_still_to_fill():
    club = edited(a_club(), *range(6), seasons_left=0)
    assert with_room(club, 200).spendable == 200 - 3 * 20


def test_a_player_out_of_contract_is_renewed_in_the_same_shirt():
    before = edited(with_room(a_club(), 99), 0, seasons_left=0)
    club, free, (change,) = contracts.sign(before, FREE, ids(before)[0], 2)
    assert (club.players[0].profile, club.players[0].seasons_left) == (before.players[0].profile, 2)
    assert (len(club.players), free, change.cause) == (16, FREE, Cause.RENEWED)


def test_better_players_ask_more_and_the_young_ask_more_for_longer():
    young = replace(a_club().players[0], age=21)
    assert contracts.asking_wage(young.moved("pace", 3)) > contracts.asking_wage(young)
    assert contracts.asking_wage(young, 4) > contracts.asking_wage(young, 1)
    assert contracts.asking_wage(replace(young, age=25), 4) == contracts.asking_wage(young, 1)


def test_other_signings_that_are_refused():
    club, free = with_room(a_club(), 999), FREE
    for player in FREE[:2]:
        club, free, _ = contracts.sign(club, free, player.id, 1)
    for player_id, seasons, message in (
        (FREE[2].id, 1, "The squad is full at 18 players. Release one first."),
        (FREE[2].id, 5, "A contract is for 1 to 4 seasons."),
        (FREE[0].id, 1, f"{FREE[0].name} is under contract already."),
        (a_world().clubs[0].players[0].id, 1, "That player has moved on."),
    ):
        with pytest.raises(refusals.NotAllowedError) as refusal:
            contracts.sign(club, free, player_id, seasons)
        assert explain(refusal.value) == message


def test_releasing_a_player_costs_half_of_what_is_left_of_the_contract():
    before = edited(a_club(), 0, wage=60, seasons_left=3)
    club, free, _ = contracts.release(with_room(before, 30), FREE, ids(before)[0])
    assert (club.severance, club.spendable, free[-1].name) == (90, 0, "Owen Tarrant")
    assert before.players[0].id not in [player.id for player in (*club.players, *selection.travellers(club))]
    with pytest.raises(refusals.OverBudgetError):
        contracts.release(with_room(before, 29), FREE, ids(before)[0])


def test_a_release_must_leave_fourteen_players_and_twelve_who_can_play():
    club = with_room(a_club(), 999)
    for short, message in (
        (replace(club, players=club.players[:14]), "needs 14 players, and would have 13"),
        (edited(club, 1, 2, 3, 4, injured_for=5), "fewer than 12 players who are fit"),
    ):
        with pytest.raises(refusals.NotAllowedError) as refusal:
            contracts.release(short, FREE, ids(club)[0])
        assert message in explain(refusal.value)
        released, _, _ = contracts.release(short, FREE, ids(club)[0], between_seasons=True)
        assert len(released.players) == len(short.players) - 1


def test_only_players_with_a_contract_fill_the_squad():
    club, free = with_room(edited(a_club(), *range(4), seasons_left=0), 9999), FREE
    for player in FREE[:6]:
        club, free, _ = contracts.sign(club, free, player.id, 1)
    assert (len(club.contracted), len(club.players)) == (18, 22)
    for nineteenth in (FREE[6], club.players[0]):  # A renewal takes a place too.
        with pytest.raises(refusals.SquadFullError):
            contracts.sign(club, free, nineteenth.id, 1)


def test_each_signing_rule_builds_its_own_kind_of_squad_within_the_budget():
    free = tuple(replace(player, seasons_left=0) for club in a_world().clubs[9:15] for player in club.players)
    squads = {}
    for rule in Signing:
        club, _, _ = assistant.sign(replace(a_club(), players=(), policy=Policy(signing=rule)), free)
        assert len(club.players) >= 14
        assert club.wages <= club.budget
        squads[rule] = club.players
    ages = {rule: fmean(player.age for player in squad) for rule, squad in squads.items()}
    sevens = {rule: sum(sorted(player.worth for player in squad)[-7:]) for rule, squad in squads.items()}
    assert ages[Signing.YOUTH] < ages[Signing.VALUE] < ages[Signing.PROVEN]
    assert sevens[Signing.STARS] > sevens[Signing.VALUE]


def test_an_outstanding_kicker_or_jumper_is_paid_as_a_specialist():
    player = a_club().players[0]
    for attribute, extra in (("kicking", 14), ("jumping", 11)):
        fair, good, better = (
            player.moved(attribute, value - player.rating(attribute)).worth for value in (14, 15, 16)
        )
        assert (better - good) - (good - fair) == pytest.approx(extra, abs=1)

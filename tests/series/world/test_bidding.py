from functools import cache
from random import Random

from msgspec.structs import replace

from rugby.series.world import assistant, bidding, contracts, scouting, seasons
from rugby.series.world.changes import ChangeKind
from rugby.series.world.club import Division
from rugby.series.world.creation import FIRST_CLUB
from rugby.series.world.player import Bid, Figures, Mood
from tests.series.worlds import a_club, a_world, edited, placed


@cache
def market():
    """Between seasons. The manager's first seven are out of contract, and underrated."""
    club = edited(a_club(), *range(7), seasons_left=1, age=25, hype=-80)
    return seasons.end_season(placed(a_world().with_club(club)), Random(1), {FIRST_CLUB})[0]


def test_clubs_bid_for_free_players_and_the_managers_and_can_afford_it_all():
    world = market()
    assert any(player.bid for player in world.free)
    wanted = [player for player in world.clubs[FIRST_CLUB].players if player.bid]
    assert wanted
    assert not any(player.is_academy_offer or player.seasons_left for player in wanted)

    after, news = bidding.accept_bids(world)
    for player in wanted:
        assert after.clubs[player.bid.club].player(player.id).wage == player.bid.wage
        assert not after.clubs[FIRST_CLUB].has(player.id)
    assert [change.what for change in news[FIRST_CLUB]] == [ChangeKind.POACHED] * len(wanted)
    for before, club in zip(world.clubs, after.clubs, strict=True):
        assert club.wages <= max(club.budget, before.wages)


def test_a_manager_who_beats_the_bid_keeps_the_player():
    world = market()
    club = replace(world.clubs[FIRST_CLUB], budget=9999)
    player = next(player for player in club.players if player.bid)
    club, _, _ = contracts.sign(club, world.free, player.id, 2)
    world, _ = seasons.start_season(world.with_club(club), Random(1), {FIRST_CLUB})
    assert [each.id for each in world.clubs if each.has(player.id)] == [FIRST_CLUB]


def test_a_player_weighs_the_division_a_place_in_the_team_and_their_mood():
    club = a_club()
    own = replace(club.players[6], seasons_left=0, bid=Bid(0, 90, 2, 2.0))
    stranger = replace(own, id=9999)
    no_rivals = replace(club, players=())
    wage = contracts.wage_to_sign
    assert wage(replace(no_rivals, division=Division.FIRST), stranger) < wage(no_rivals, stranger)
    star = replace(own.moved("pace", 3).moved("strength", 5), seasons_left=1)
    crowded = [
        replace(club, players=tuple(replace(star, id=each) for each in range(count))) for count in range(3)
    ]
    assert wage(crowded[0], stranger) < wage(crowded[1], stranger) < wage(crowded[2], stranger)
    unhappy, content, loyal = (wage(club, replace(own, mood=mood)) for mood in Mood)
    assert unhappy > content > loyal
    assert wage(club, replace(own, bid=None)) == contracts.asking_wage(own)


def test_the_assistant_leaves_bidding_for_new_players_to_the_manager():
    world = market()
    club, _, _ = assistant.sign(world.clubs[FIRST_CLUB], world.free)
    signed = [player for player in world.free if club.has(player.id)]
    assert not any(player.bid for player in signed)
    assert len(club.contracted) > len(world.clubs[FIRST_CLUB].contracted)


def test_wages_follow_reputation():
    player = a_club().players[0]
    wages = [contracts.asking_wage(replace(player, hype=hype)) for hype in (0, 65)]
    assert abs(wages[1] - 2 * wages[0]) <= 1


def test_a_scouts_opinion_firms_up_with_matches_and_is_all_that_the_assistant_knows():
    gem = replace(a_club().players[-1], promise=3, scouts_error=-2.0)
    seen = [replace(gem, career=Figures(matches)) for matches in (0, 18, 36)]
    assert [scouting.opinion(each) for each in seen] == [1, 2, 3]
    assert [scouting.certainty(each) for each in seen] == list(scouting.Certainty)
    assert assistant.outlook(gem) == assistant.outlook(replace(gem, promise=1, scouts_error=0))

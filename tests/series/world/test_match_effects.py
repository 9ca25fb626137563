from random import Random

import pytest

from rugby.coaching.computer import Computer
from rugby.coaching.replayable_match import simulate
from rugby.coaching.simulation import SeededDice
from rugby.coaching.tally import PlayerTally, Tally
from rugby.engine.athlete import Status
from rugby.engine.team import Side
from rugby.engine.turn import start_match
from rugby.series.world import numbers, selection
from rugby.series.world.changes import Cause, ChangeKind
from rugby.series.world.match_effects import after_match
from rugby.series.world.player import Figures
from tests.series.worlds import EVERYTHING_HAPPENS, NOTHING_HAPPENS, a_club, always, edited


def played(club, rng=NOTHING_HAPPENS, deeds=None, **first_player):
    """A match on the away side, in which only what is given happened, to the first on the team sheet."""
    sheet = selection.team_sheet(club)
    state, _ = start_match(sheet.squad, sheet.squad, SeededDice("toss"))
    athlete = state.teams[Side.AWAY].athletes[0]
    for name, value in first_player.items():
        setattr(athlete, name, value)
    tally = Tally(players={athlete.id: deeds or PlayerTally()})
    return after_match(club, sheet.ids, state, tally, Side.AWAY, rng)


def causes(changes, what):
    return [change.cause for change in changes if change.what is what]


def test_a_fifth_of_a_matchs_fatigue_stays_and_those_who_sit_out_recover():
    club, _ = played(edited(a_club(), 0, 11, 15, tiredness=20), fatigue=70)
    assert [club.players[index].tiredness for index in (0, 11, 15)] == [30, 12, 12]


def test_a_knock_stays_until_it_clears():
    club, changes = played(a_club(), knocks=1)
    assert (club.players[0].knocks, causes(changes, ChangeKind.KNOCKS)) == (1, [Cause.MATCH])
    assert played(club)[0].players[0].knocks == 1
    club, changes = played(club, always(0.3))
    assert (club.players[0].knocks, causes(changes, ChangeKind.KNOCKS)) == (0, [Cause.RECOVERY])


def test_deeds_earn_experience_and_go_into_the_players_figures():
    before = edited(a_club(), 0, 11, experience=0, career=Figures(10, 4, 20))
    club, _ = played(before, deeds=PlayerTally(points=10, tries=2, tackles=3, passes=9, metres=80))
    scorer, unused = club.players[0], club.players[11]
    assert scorer.experience == 1 + 2 * 3 + 3 + 2
    assert scorer.season == Figures(1, 2, 10, metres=80, tackles=3)
    assert scorer.career == Figures(11, 6, 30, metres=80, tackles=3)
    assert unused == before.players[11]


@pytest.mark.parametrize(
    ("earlier_yellows", "befell", "what", "cause", "missed"),
    [
        (0, {"must_go_off": True}, ChangeKind.INJURY, Cause.MATCH, 16),
        (0, {"status": Status.SENT_OFF}, ChangeKind.BAN, Cause.RED_CARD, 2),
        (2, {"yellow_cards": 1}, ChangeKind.BAN, Cause.YELLOW_CARDS, 1),
        (1, {"yellow_cards": 1}, ChangeKind.BAN, None, 0),
    ],
)
def test_an_injury_or_a_ban_costs_just_the_matches_that_it_says(earlier_yellows, befell, what, cause, missed):
    club, changes = played(edited(a_club(), 0, yellow_cards=earlier_yellows), **befell)
    assert [(c.cause, c.after) for c in changes if c.what is what] == [(cause, missed)] * bool(missed)
    for _ in range(missed):
        assert club.players[0].id not in selection.team_sheet(club).ids
        club, _ = played(club)
    assert selection.team_sheet(club).ids[0] == club.players[0].id


def test_the_tired_are_likelier_to_be_strained():
    club, changes = played(edited(a_club(), 0, tiredness=60), always(0.015))
    assert [player.available for player in club.players[:2]] == [False, True]
    assert causes(changes, ChangeKind.INJURY) == [Cause.STRAIN]


def test_however_many_are_hurt_seven_can_play_the_next_match():
    club, _ = played(a_club(), EVERYTHING_HAPPENS)
    assert len(selection.team_sheet(club).ids) == 7


def test_a_real_matchs_points_are_credited_to_the_players():
    club = a_club()
    sheet = selection.team_sheet(club)
    match = simulate(
        sheet.squad, sheet.squad, (Computer(), Computer()), "1", knock_out=True, length=numbers.LENGTH
    )
    for side in Side:
        after, _ = after_match(club, sheet.ids, match.state, match.tally, side, Random(1))
        assert sum(player.career.points for player in after.players) == match.state.score[side]
        assert all(player.tiredness for player in after.players[:3])

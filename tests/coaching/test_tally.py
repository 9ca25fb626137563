import msgspec

from rugby.coaching.simulation import Fixture, turns_of
from rugby.coaching.tally import Score, Tally, TeamTally
from rugby.coaching.tries import tries_without_a_ruck
from rugby.engine.calls import Call, Kind
from rugby.engine.events import LinedUp
from rugby.engine.outcomes import Formation
from rugby.engine.starter_clubs import STARTER_CLUBS
from tests.engine import training_ground as t


def counted(*turns):
    tally = Tally()
    for turn in turns:
        tally.add(turn.events)
    for team in tally.teams:
        team.possession = 0
    return tally


def test_a_move_from_a_ruck_to_a_converted_try():
    state = t.after_a_ruck(86)
    wing = t.right_of(state)[1]
    broke = t.turn(state, Call(Kind.PASS, wing), Kind.HOLD, *t.CLEAN_PASS * 2, "Pace: clean")
    scored = t.turn(broke.state, Kind.RUN_SPACE, Kind.EXPECT_SPACE, "Pace: clean", *t.CONVERTED)
    tally = counted(broke, scored)
    # The two passes take the ball from 86 m back to 85, and it is grounded at 103.
    assert tally.teams == (
        TeamTally(7, 1, 1, 1, passes=2, passes_completed=2, runs=1, metres=18, line_breaks=1),
        TeamTally(),
    )
    assert tally.scores[0] == Score(t.HOME, wing, "try", 5, 1, scored.events[2].clock)
    assert tally.player_of_the_match() == wing


def test_a_try_has_no_ruck_in_its_possession_unless_the_scorers_kept_one():
    def without_a_ruck(*script):
        ruck = t.turn(
            t.open_play(92 if "attack" in script[0] else 2), Kind.RUN_THROUGH, Kind.DRIFT, *t.HELD, *script
        )
        scored = t.turn(ruck.state, Kind.RUN_THROUGH, Kind.DRIFT, "Strength: broke the tackle", *t.CONVERTED)
        lined_up = LinedUp(t.HOME, Formation.OPEN_PLAY)
        return tries_without_a_ruck([lined_up, *ruck.events, *scored.events])

    assert (without_a_ruck("Ruck: attack"), without_a_ruck("Ruck: defence")) == (0, 1)


def test_a_ruck_or_a_set_piece_counts_once_for_the_side_that_had_the_ball():
    ruck = t.turn(t.open_play(), Kind.RUN_THROUGH, Kind.HOLD, *t.HELD, "Ruck: defence")
    scrum = t.turn(t.penalty(), Kind.PENALTY_SCRUM, None, "Feed: good", "Scrum: defence")
    touch = t.turn(
        t.penalty(), Kind.PENALTY_TOUCH, None, "Kick: good", "Metres either way: 0", *t.LINE_OUT_WON
    )
    home, away = counted(ruck, scrum, touch).teams
    assert (home.rucks, home.rucks_kept, home.scrums, home.lineouts, home.kicks) == (1, 0, 1, 1, 0)
    assert away == TeamTally(tackles=1, turnovers=2)


def test_a_second_yellow_is_a_yellow_and_a_red_and_only_an_injury_that_forces_a_man_off_counts():
    state = t.open_play()
    state.athlete(state.carrier).yellow_cards = 1
    turns = [
        t.turn(state, Kind.RUN_THROUGH, Kind.HOLD, *t.HELD, f"Injury: {injury}", "Who is hurt: home 5", *then)
        for injury, then in (
            ("knock", ["Penalty against: attack", "Card: yellow"]),
            ("forced off", ["Ruck: attack"]),
        )
    ]
    home = counted(*turns).teams[t.HOME]
    assert (home.penalties_conceded, home.yellow_cards, home.red_cards, home.injuries) == (1, 1, 1, 1)


def test_a_whole_match_adds_up_and_survives_being_stored():
    tally = Tally()
    for state, events in turns_of(Fixture(STARTER_CLUBS[0].squad, STARTER_CLUBS[1].squad, "tally")):
        tally = msgspec.json.decode(msgspec.json.encode(tally), type=Tally)
        tally.add(events)
        assert tuple(team.points for team in tally.teams) == state.score
    assert sum(player.points for player in tally.players.values()) == sum(state.score)
    assert sum(team.possession for team in tally.teams) == state.elapsed

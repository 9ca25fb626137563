from collections import defaultdict
from string import Formatter

import pytest
from msgspec.structs import replace

from rugby.engine import events as e
from rugby.engine.calls import RUNS, Kind
from rugby.engine.dice import CheckableDice
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.team import Side
from rugby.engine.turn import start_match
from rugby.matches.presentation.commentary import lines as commentary_module
from rugby.matches.presentation.commentary.lines import commentary, topic_of
from rugby.matches.presentation.commentary.phrases import HEADLINES, PHRASES
from rugby.matches.presentation.words.short_names import short_names
from tests.matches.presentation import simulated

HOME, GOOD = Side.HOME, e.Quality.GOOD
HERONS, FORGE = (club.squad for club in STARTER_CLUBS[:2])
STYLES = ("pass", "miss-pass", "pop", "offload", "dump-off", "hail-mary")
TACKLES = ("held", "dump-off", "carrier knocks on", "tackler knocks on", "in touch", "in own in-goal")
OFFENCES = ("restart", "scrum", "line-out", "tackle", "ruck", "loose ball", "deliberate knock-on")
WINNERS = (Side.HOME, Side.AWAY, None)
EITHER = (True, False)

# Every outcome that `engine.events` describes, the rare ones included.
EVENTS = [
    *(e.PeriodStarted(HOME, period=period) for period in (1, 2, 3)),
    *(e.PeriodEnded((5, 5), period=period) for period in (1, 2)),
    *(e.FullTime((7, 5), *ending) for ending in ((HOME, None), (None, None), (HOME, Side.AWAY))),
    *(e.LinedUp(HOME, play) for play in ("scrum", "line-out")),
    *(e.KickedOff(HOME, 4, ten, ten, quality, ten) for quality in e.Quality for ten in EITHER),
    *(e.Handled(HOME, 1, outcome) for outcome in ("caught", "knocked back", "knocked on")),
    *(e.Scrummed(HOME, 3, GOOD, winner) for winner in WINNERS),
    *(e.ThrownIn(HOME, 3, GOOD, straight, winner) for winner in WINNERS for straight in EITHER),
    *(e.Rucked(HOME, winner) for winner in WINNERS),
    *(
        e.Ran(HOME, 6, 18, way, at_sweeper, outcome, 10)
        for way in RUNS
        for at_sweeper in EITHER
        for outcome in ("clean", "broke the tackle", "tackled")
    ),
    *(e.Chased(HOME, 6, 18, caught, 30) for caught in EITHER),
    *(e.Tackled(HOME, 6, 18, outcome) for outcome in (*TACKLES, "held up", "grounded")),
    *(
        e.Passed(HOME, 3, 4, style, "quick", outcome)
        for style in STYLES
        for outcome in ("complete", "fumbled", "inaccurate", "dropped")
    ),
    *(e.Passed(HOME, 3, 4, "pass", "quick", outcome, 16) for outcome in ("complete", "intercepted")),
    *(e.Scrambled(HOME, 4, diving, caught) for diving in EITHER for caught in EITHER),
    *(e.Spilled(HOME, 4, outcome) for outcome in ("forward pass", "knock-on", "loose")),
    *(
        e.Kicked(HOME, 4, kind, GOOD, 40, outcome)
        for kind in (Kind.KICK_LONG, Kind.KICK_SHORT, Kind.PENALTY_TOUCH)
        for outcome in ("in play", "in touch", "out on the full", "dead")
    ),
    *(e.MadeDead(HOME, player, back) for player in (6, None) for back in EITHER),
    *(
        e.KickedAtGoal(HOME, 4, attempt, GOOD, 20, outcome, 0)
        for attempt in ("conversion", "drop goal")
        for outcome in ("over", "wide", "short")
    ),
    *(e.Penalised(HOME, 0, offence) for offence in OFFENCES),
    *(e.Carded(HOME, 0, card) for card in ("yellow", "second yellow", "red")),
    *(e.Injured(HOME, 0, forced_off) for forced_off in EITHER),
    *(e.Replaced(HOME, 0, on, injury) for on, injury in ((7, False), (7, True), (None, True))),
    e.Jumped(HOME, 1, 13),
    e.Gathered(HOME, 1, 13),
    e.Tapped(HOME, 3),
    e.TryScored(HOME, 6, 5),
    e.Returned(HOME, 0),
]


def cast_for(home, away):
    return short_names(start_match(home, away, CheckableDice("seed", 0))[0])


def test_every_outcome_has_words_and_no_words_are_unused():
    assert {topic_of(event) for event in EVENTS} == set(PHRASES) >= set(HEADLINES)


def test_every_phrase_can_be_filled_in_from_its_event():
    names = cast_for(HERONS, FORGE)
    for event in EVENTS:
        words = commentary_module._Words(event, names)
        for phrase in PHRASES[topic_of(event)]:
            fields = [field for _, field, _, _ in Formatter().parse(phrase) if field]
            assert None not in [words[field] for field in fields], phrase
            # The page's heading is the only place for these two words.
            assert "full time" not in phrase.lower()


def test_it_names_the_players_and_the_clubs():
    [line] = commentary(1, [e.Penalised(Side.AWAY, 12, "scrum")], cast_for(HERONS, FORGE))
    surname = FORGE.players[0].name.split()[-1]
    assert (line.text, line.headline) == (f"Penalty to Herons: {surname} pulls the scrum down.", "Penalty")


def test_in_real_matches_only_line_ups_go_untold_and_every_roll_is_behind_a_line():
    for moment in simulated.moments():
        events = moment.played.events
        lines = commentary(moment.played.number, events, short_names(moment.state))
        told = {line.event for line in lines}
        assert all(
            isinstance(event, e.Revealed | e.LinedUp) for i, event in enumerate(events) if i not in told
        )
        assert [roll for line in lines for roll in line.rolls] == [r for event in events for r in event.rolls]


def test_one_event_is_told_in_several_ways_but_one_turn_always_in_the_same():
    names, told = cast_for(HERONS, FORGE), defaultdict(set)
    for turn in [*range(40)] * 2:
        told[turn].add(commentary(turn, [e.TryScored(HOME, 6, 5)], names)[0].text)
    assert {len(ways) for ways in told.values()} == {1}
    assert len(set.union(*told.values())) == len(PHRASES["TryScored"])


@pytest.mark.parametrize(
    ("home", "away", "called"),
    [
        ("Old Boys RFC", "Harbour Sevens", ("Boys", "Harbour")),
        ("North Lions", "South Lions", ("North Lions", "South Lions")),
        ("North Lions", "North Lions", ("Home Lions", "Away Lions")),
        ("RFC", "X", ("RFC", "X")),
    ],
)
def test_clubs_go_by_a_short_name_that_tells_them_apart(home, away, called):
    assert cast_for(replace(HERONS, name=home), replace(FORGE, name=away)).clubs == called


def test_a_clubs_own_short_name_comes_first_unless_its_rival_has_it_too():
    home = replace(HERONS, short_name="The Marsh")
    assert cast_for(home, replace(FORGE, name="Old Wanderers Women")).clubs == ("The Marsh", "Wanderers")
    assert cast_for(home, replace(FORGE, short_name="the marsh")).clubs == (HERONS.name, FORGE.name)


def test_brothers_go_by_their_whole_names():
    brothers = [replace(HERONS.players[0], name="Al Reed"), replace(HERONS.players[1], name="Bo Reed")]
    names = cast_for(replace(HERONS, players=(*brothers, *HERONS.players[2:])), FORGE)
    assert (names.players[0], names.players[1]) == ("Al Reed", "Bo Reed")
    assert " " not in names.players[2]


def test_the_gist_of_a_turn_with_no_big_moment_is_how_it_ended():
    told = ["Ash to Birch.", "Birch puts it down.", "Cole wins the race."]
    lines = [commentary_module.Line(index, text, "", False, []) for index, text in enumerate(told)]
    assert commentary_module.gist(lines) == "Birch puts it down. Cole wins the race."

"""What is said of each kind of event, and of each state of the match."""

import re
from pkgutil import iter_modules

import pytest

from rugby.engine import events as e
from rugby.engine.calls import RUNS, Call, Kind
from rugby.engine.outcomes import (
    Card,
    Formation,
    GoalAttempt,
    GoalOutcome,
    HighBall,
    Landing,
    Offence,
    PassOutcome,
    PassStyle,
    Quality,
    Range,
    RunOutcome,
    Spill,
    TackleOutcome,
)
from rugby.engine.squad import Pronoun
from rugby.engine.team import side_of
from rugby.matches.presentation.commentary import lines, topics
from rugby.matches.presentation.commentary.topic import Topic
from rugby.matches.presentation.commentary.topics import (
    clock,
    goals,
    loose_ball,
    passing,
    penalties,
    restarts,
    rucks,
    running,
    set_pieces,
    tackling,
    tries,
)
from tests.matches.presentation.scripted import AWAY, HOME, HOOTER, converted, kick, told, try_by

GOOD, EITHER, WINNERS = Quality.GOOD, (True, False), (HOME, AWAY, None)
WIDE, PENALTY = GoalOutcome.WIDE, GoalAttempt.PENALTY_GOAL
LATE = {"period": 2, "clock": HOOTER + 20}
END = e.FullTime((0, 0), HOME, None, **LATE)
JUMP, THROW = e.Jumped(HOME, 1, 13), e.ThrownIn(HOME, 3, GOOD, True, AWAY)
CAUGHT, HELD = e.Handled(HOME, 1, HighBall.CAUGHT), e.Tackled(HOME, 6, 18, TackleOutcome.HELD)
STOPPED = e.Ran(HOME, 6, 18, Kind.RUN_SPACE, True, RunOutcome.TACKLED, 3)
OFFLOAD = e.Passed(HOME, 6, 5, PassStyle.OFFLOAD, Range.QUICK, PassOutcome.COMPLETE)
DROPPED = e.Passed(HOME, 3, 4, PassStyle.PASS, Range.QUICK, PassOutcome.DROPPED, 16)
HOME_5, HOME_7, AWAY_5, AWAY_7 = [try_by(0)], converted(0), [try_by(12)], converted(12)
HOME_3, AWAY_3 = [kick(HOME, attempt=PENALTY)], [kick(AWAY, attempt=PENALTY)]


def whistle(offence, offender=18):
    return e.Penalised(side_of(offender), offender, offence)


def called(side, period, seconds):
    return e.Revealed(side, Call(Kind.RUN_SPACE), Call(Kind.HOLD), False, False, period=period, clock=seconds)


def across_the_hooter(period):
    return [called(HOME, period, HOOTER - 2), e.Rucked(HOME, HOME, period=period, clock=HOOTER + 6)]


def late_kick_off():
    return [e.KickedOff(HOME, 4, True, False, GOOD, True, period=2, clock=HOOTER - 30)]


# What went before, the turn, and something that must be said in it.
IN_CONTEXT = [
    ([], [try_by(6)], tries.FIRST_POINTS),
    ([AWAY_5], [try_by(6)], tries.EQUALISER),
    ([AWAY_3], [try_by(6)], tries.IN_FRONT),
    ([HOME_5, AWAY_7], [try_by(6)], tries.BACK_IN_FRONT),
    ([AWAY_5, AWAY_5, HOME_7], [try_by(6)], tries.COMEBACK_COMPLETE),
    ([AWAY_7], [try_by(6)], tries.KICK_TO_COME),
    ([AWAY_7] * 2, [try_by(6)], tries.OFF_THE_MARK),
    ([*[AWAY_7] * 2, HOME_5], [try_by(6)], tries.WITHIN_A_SCORE),
    ([HOME_7] * 3, [try_by(6)], tries.PULLING_AWAY),
    ([HOME_7], [try_by(0)], tries.SECOND),
    ([HOME_5] * 2, [try_by(0)], tries.HAT_TRICK),
    ([HOME_5] * 3, [try_by(0)], tries.MORE),
    ([HOME_7], [try_by(6), e.PeriodEnded((12, 0))], tries.BEFORE_THE_BREAK),
    ([], [e.Chased(HOME, 6, 18, False, 60), try_by(6)], tries.FROM_DEEP),
    ([], [e.Chased(HOME, 6, 18, False, 80), try_by(6)], tries.THE_LENGTH),
    ([], [try_by(6, period=3), END], tries.GOLDEN),
    ([AWAY_3], [try_by(6, **LATE), END], tries.WINNER_AFTER_THE_HOOTER),
    ([AWAY_3], [try_by(6, 2, HOOTER - 5), END], tries.LAST_PLAY_WINNER),
    ([AWAY_5], [try_by(6, **LATE), END], tries.LEVEL_WITH_KICK_TO_WIN),
    ([AWAY_3] * 2, [try_by(6, **LATE), END], tries.KICK_TO_WIN),
    ([AWAY_7], [try_by(6, **LATE), END], tries.KICK_TO_LEVEL),
    ([AWAY_7] * 2, [try_by(6, **LATE), END], tries.TOO_LATE),
    ([HOME_7], [try_by(6, **LATE), END], tries.LAST_WORD),
    ([AWAY_7], HOME_7, goals.LEVELS),
    ([AWAY_5], HOME_7, goals.TAKES_THE_LEAD),
    ([AWAY_5], [try_by(6), kick(HOME, WIDE)], goals.STILL_LEVEL),
    ([HOME_7] * 3, HOME_7, goals.PERFECT),
    ([AWAY_5], [*converted(6, **LATE), END], goals.WINS_IT),
    ([], [kick(HOME, attempt=PENALTY, period=3), END], goals.WINS_IT),
    ([AWAY_7], [*converted(6, **LATE), END], goals.SAVES_IT),
    ([AWAY_5, HOME_5], [kick(HOME, WIDE, **LATE), END], goals.WOULD_HAVE_WON),
    ([AWAY_7, HOME_5], [kick(HOME, WIDE, **LATE), END], goals.WOULD_HAVE_SAVED),
    ([HOME_5], [called(AWAY, 2, HOOTER), END], clock.HELD_ON),
    ([], across_the_hooter(1), clock.HOOTER_FOR_THE_HALF),
    ([], across_the_hooter(2), clock.HOOTER_WHEN_LEVEL),
    ([HOME_7], across_the_hooter(2), clock.HOOTER_WHEN_CLOSE),
    ([HOME_7] * 2, across_the_hooter(2), clock.HOOTER),
    ([], late_kick_off(), clock.LATE_AND_LEVEL),
    ([HOME_5], late_kick_off(), clock.LATE_AND_CLOSE),
    ([[whistle(Offence.RUCK)]] * 3, [whistle(Offence.RUCK)], penalties.MOUNTING_UP),
    ([], [HELD, whistle(Offence.TACKLE, 6)], penalties.BY_THE_CARRIER),
    ([], [whistle(Offence.RUCK), e.Carded(AWAY, 18, Card.RED)], penalties.DANGEROUS),
    ([], [THROW, CAUGHT], set_pieces.THROW_STOLEN),
]
# A turn whose first line would be taken back, and what is said in its place.
UNDONE = [
    ([e.Rucked(HOME, HOME), whistle(Offence.RUCK)], rucks.WHISTLED),
    ([e.Rucked(HOME, AWAY), e.Injured(HOME, 1, False), whistle(Offence.RUCK)], rucks.WHISTLED),
    ([e.Scrummed(HOME, 3, GOOD, HOME), whistle(Offence.SCRUM)], set_pieces.SCRUM_WHISTLED),
    ([THROW, CAUGHT, whistle(Offence.LINE_OUT)], set_pieces.THROW_WHISTLED),
    ([THROW, e.Handled(AWAY, 13, HighBall.KNOCKED_ON)], set_pieces.THROW_SPOILED),
    ([JUMP, CAUGHT, whistle(Offence.RESTART)], restarts.JUMP_WHISTLED),
    ([e.Gathered(HOME, 1, 13), whistle(Offence.LOOSE_BALL)], loose_ball.WHISTLED),
    ([HELD, whistle(Offence.TACKLE)], tackling.WHISTLED),
    ([HELD, OFFLOAD, whistle(Offence.TACKLE)], tackling.WHISTLED),
    ([HELD, e.Injured(HOME, 6, False), OFFLOAD], tackling.ARMS_FREE),
    ([STOPPED, e.Tackled(HOME, 6, 18, TackleOutcome.GROUNDED), try_by(6)], running.AT_THE_LINE),
    ([DROPPED, e.Spilled(HOME, 3, Spill.FORWARD_PASS)], passing.GOES_FORWARD),
    ([DROPPED, whistle(Offence.DELIBERATE_KNOCK_ON, 16)], passing.SLAPPED_DOWN),
]
# Every outcome that `engine.events` describes, the rare ones included.
EVENTS = [
    *(e.PeriodStarted(HOME, period=period) for period in (1, 2, 3)),
    *(e.PeriodEnded((5, 5), period=period) for period in (1, 2)),
    *(e.FullTime((7, 5), *ending) for ending in ((HOME, None), (None, None), (HOME, AWAY))),
    *(e.KickedOff(HOME, 4, ten, ten, quality, ten) for quality in Quality for ten in EITHER),
    *(e.Scrummed(HOME, 3, GOOD, winner) for winner in WINNERS),
    *(e.ThrownIn(HOME, 3, GOOD, straight, winner) for winner in WINNERS for straight in EITHER),
    *(e.Rucked(HOME, winner) for winner in WINNERS),
    *(
        e.Ran(HOME, 6, 18, way, at_sweeper, outcome, 10)
        for way in RUNS
        for at_sweeper in EITHER
        for outcome in (RunOutcome.CLEAN, RunOutcome.BROKE_THE_TACKLE, RunOutcome.TACKLED)
        if (way, outcome) != (Kind.RUN_THROUGH, RunOutcome.CLEAN)
    ),
    *(e.Chased(HOME, 6, 18, caught, 30) for caught in EITHER),
    *(e.Tackled(HOME, 6, 18, outcome) for outcome in TackleOutcome),
    e.Tackled(HOME, 6, 18, TackleOutcome.HELD, smothered=True),
    *(
        e.Passed(HOME, 3, 4, style, Range.QUICK, outcome, 16 if outcome is PassOutcome.INTERCEPTED else None)
        for style in PassStyle
        for outcome in PassOutcome
    ),
    e.Passed(HOME, 3, 4, PassStyle.PASS, Range.QUICK, PassOutcome.COMPLETE, 16),
    *(e.Scrambled(HOME, 4, diving, caught) for diving in EITHER for caught in EITHER),
    *(e.Spilled(HOME, 4, outcome) for outcome in Spill),
    *(
        e.Kicked(HOME, 4, kind, GOOD, metres, outcome)
        for kind in (Kind.KICK_LONG, Kind.KICK_SHORT, Kind.KICK_TOUCH, Kind.PENALTY_TOUCH)
        for metres in (0, 40)
        for outcome in Landing
    ),
    *(e.MadeDead(HOME, player, back) for player in (6, None) for back in EITHER),
    *(kick(HOME, outcome, attempt) for attempt in GoalAttempt for outcome in GoalOutcome),
    *map(whistle, Offence),
    *(e.Carded(HOME, 0, card) for card in (Card.YELLOW, Card.SECOND_YELLOW, Card.RED)),
    *(e.Injured(HOME, 0, forced_off) for forced_off in EITHER),
    *(e.Replaced(HOME, 0, on, injury) for on, injury in ((7, False), (7, True), (None, True))),
    e.Gathered(HOME, 1, 13),
    e.Tapped(HOME, 3),
    e.Returned(HOME, 0),
]
MATCHES = [
    *([*before, turn] for before, turn, _ in IN_CONTEXT),
    *([turn] for turn, _ in UNDONE),
    *([[event]] for event in EVENTS),
    *([[jump, e.Handled(HOME, 1, outcome)]] for jump in (JUMP, THROW) for outcome in HighBall),
    *([[e.LinedUp(HOME, play), THROW]] for play in (Formation.SCRUM, Formation.LINE_OUT)),
]


def all_topics():
    for module in iter_modules(topics.__path__):
        for value in vars(getattr(topics, module.name)).values():
            yield from (
                t for t in (value.values() if isinstance(value, dict) else [value]) if isinstance(t, Topic)
            )


def all_that_is_said(monkeypatch, pronoun):
    said = {}
    for pick in range(max(len(topic.phrases) for topic in all_topics())):
        monkeypatch.setattr(lines, "times_before", lambda context, pick=pick: pick)
        for turns in MATCHES:
            said |= {line.text: line.phrases for line in told(*turns, pronoun=pronoun)}
    return said


@pytest.mark.parametrize(("before", "turn", "topic"), IN_CONTEXT)
def test_it_knows_the_score_the_clock_and_what_came_before(before, turn, topic):
    assert {phrase for line in told(*before, turn) for phrase in line.phrases} & set(topic.phrases)


def test_a_hat_trick_from_the_length_of_the_field_wins_it_after_the_hooter():
    run = e.Chased(HOME, 0, 18, False, 85, **LATE)
    line = told(HOME_5, AWAY_7, HOME_5, AWAY_7, [run, try_by(0, **LATE), END])[1]
    assert re.fullmatch(r".*H0.* hat-trick.*! After the hooter, and it wins the match!", line.text)
    assert line.phrases[0] in tries.THE_LENGTH.phrases


@pytest.mark.parametrize(("turn", "topic"), UNDONE)
def test_nothing_is_said_that_a_later_line_takes_back(turn, topic):
    first = told(turn)[0]
    assert (first.phrases[0] in topic.phrases, first.headline) == (True, None)


@pytest.mark.parametrize(
    ("pronoun", "agreeing", "wrong"),
    [
        (Pronoun.SHE, "and she takes it!", r"he|him|his|man|men|she (take|go|hit|fall|have)|she're"),
        (Pronoun.HE, "and he takes it!", r"she|her|he (take|go|hit|fall|have)|he're"),
        (Pronoun.THEY, "and they take it!", r"s?he|him|his|her|man|men|they (\w+s)|they's"),
    ],
)
def test_every_phrase_is_used_and_speaks_of_a_player_as_they_wish(monkeypatch, pronoun, agreeing, wrong):
    said = all_that_is_said(monkeypatch, pronoun)
    assert {phrase for line in said.values() for phrase in line} == {
        phrase for topic in all_topics() for phrase in topic.phrases
    }
    assert any(text.endswith(agreeing) for text in said)
    # "Full time" is kept for the page's heading, and the length of a half or a card is the edition's.
    assert [text for text in said if re.search(rf"\b({wrong}|full time|minutes|None)\b", text, re.I)] == []


def test_no_two_topics_share_a_phrase():
    phrases = [phrase for topic in all_topics() for phrase in topic.phrases]
    assert len(phrases) == len(set(phrases))

"""KICK OFF: long or short, then the jump between the Chaser and the Receiver. A drop-out is the same."""

from functools import cache

from rugby.engine.athlete import Athlete
from rugby.engine.calls import Call, Kind
from rugby.engine.chance.contest import Contest, either
from rugby.engine.chance.names import Name
from rugby.engine.chance.quality import quality_test
from rugby.engine.chance.reasons import Cause, Reason, non_zero, versus
from rugby.engine.events import Jumped, KickedOff, LinedUp
from rugby.engine.moves.high_ball import handle
from rugby.engine.outcomes import Either, Formation, HighBall, Offence, Quality
from rugby.engine.pitch.geometry import nearest, place
from rugby.engine.plays.catch import catch
from rugby.engine.plays.loose_ball import loose_ball
from rugby.engine.referee.bench import make_replacements
from rugby.engine.referee.contact import whistle_goes
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Edition
from rugby.engine.selection import Job
from rugby.engine.state import NOBODY, Moment, State
from rugby.engine.team import side_of

LANE_CENTRES = (12.0, laws.MIDFIELD, laws.WIDTH - 12.0)

# Metres from the kick, and across, in team-sheet order. A forward covers both lengths in each lane.
_BETWEEN = (laws.SHORT_KICK_OFF_METRES + laws.LONG_KICK_OFF_METRES) / 2
_WAITING = (*((_BETWEEN, y) for y in LANE_CENTRES), (30.0, 23.5), (30.0, 46.5), (42.0, 20.0), (42.0, 50.0))
_CHASING = (6.0, 16.0, 26.0, 44.0, 54.0, 64.0)


def await_kick_off(passage: Passage) -> None:
    _line_up(passage, Moment.KICK_OFF, laws.HALFWAY)


def await_drop_out(passage: Passage) -> None:
    _line_up(passage, Moment.DROP_OUT, laws.TWENTY_TWO)


def after_the_huddle(passage: Passage) -> None:
    """Replacements ordered at half-time come on, and line up with the rest."""
    told = len(passage.events)
    make_replacements(passage)
    if len(passage.events) > told:
        await_kick_off(passage)


def landing(state: State, call: Call) -> tuple[float, float]:
    metres = laws.LONG_KICK_OFF_METRES if call.kind is Kind.KICK_OFF_LONG else laws.SHORT_KICK_OFF_METRES
    return state.x + metres, LANE_CENTRES[call.target]


def jumpers(state: State, call: Call) -> tuple[Athlete, Athlete]:
    """The Chaser and the Receiver. Nobody chases his own kick."""
    chasers = [athlete for athlete in state.attack.playing() if athlete.id != state.carrier]
    return state.attack.doing(Job.CHASER, chasers), nearest(state.defence.playing(), *landing(state, call))


def ten_metres_test(rules: Edition) -> Contest[Either]:
    return either(Name.TEN_METRES, (Either.FELL_SHORT, Either.WENT_TEN), rules.not_ten_percent)


def kick_test(rules: Edition, kicker: Athlete) -> Contest[Quality]:
    return quality_test(rules, Name.KICK, "kicking", kicker.kicking)


@cache
def jump_test(
    rules: Edition, long: bool, quality: Quality, chaser_jumping: int, receiver_jumping: int
) -> Contest[Either]:
    percent = (laws.LONG_KICK_OFF if long else laws.SHORT_KICK_OFF)[quality]
    return either(
        Name.JUMP,
        (Either.CHASER, Either.RECEIVER),
        percent,
        versus(rules, "jumping", chaser_jumping, receiver_jumping),
    )


def hang_time(rules: Edition, quality: Quality) -> Reason:
    """A kick that hangs gives the chase time to arrive."""
    return Reason(Cause.KICK_QUALITY, rules.hang_time_points[quality], (quality,))


@cache
def chasers_catch(rules: Edition, quality: Quality) -> tuple[Reason, ...]:
    at_full_tilt = non_zero(Reason(Cause.AT_FULL_TILT, -rules.chasers_handling_points))
    return at_full_tilt + non_zero(hang_time(rules, quality)) * rules.hang_time_helps_the_catch


@cache
def race_after_a_knock_back(rules: Edition, kind: Kind, quality: Quality) -> tuple[Reason, ...]:
    return non_zero(Reason(Cause.LATE_CHASE, -rules.late_chase_points[kind]), hang_time(rules, quality))


def kick_off(passage: Passage, call: Call) -> Play | None:
    state, rules = passage.state, passage.rules
    side, kicker, long = state.attacking, state.athlete(state.carrier), call.kind is Kind.KICK_OFF_LONG
    chaser, receiver = jumpers(state, call)
    x, y = landing(state, call)
    quality = passage.roll(kick_test(rules, kicker))
    went_ten = long or quality is not Quality.POOR or not passage.wins(ten_metres_test(rules))
    kicked = KickedOff(side, kicker.id, long, state.moment is Moment.DROP_OUT, quality, went_ten)
    passage.spend(rules.seconds.kick_off)
    if not went_ten:
        passage.settle(False)
        state.put_ball(x - 3, y)
        passage.record(kicked)
        state.put_ball(kicker.x, kicker.y)
        state.award_against(kicker)
        return Play.SCRUM
    chase(state, chaser, receiver, x, y)
    passage.record(kicked)

    chaser_first = passage.wins(jump_test(rules, long, quality, chaser.jumping, receiver.jumping))
    passage.settle(chaser_first)
    winner, loser = (chaser, receiver) if chaser_first else (receiver, chaser)
    passage.record(Jumped(side_of(winner.id), winner.id, loser.id), moved=False)
    reasons = chasers_catch(rules, quality) if chaser_first else ()
    outcome = handle(passage, winner, nearest_mate(state, winner), chaser_first, *reasons)

    if whistle_goes(passage, Offence.RESTART, [chaser], [receiver]):
        return Play.PENALTY
    if outcome is HighBall.CAUGHT:
        return catch(passage, winner, 0.0 if chaser_first else rules.receivers_space[call.kind])
    if outcome is HighBall.KNOCKED_BACK:
        return loose_ball(passage, *race_after_a_knock_back(rules, call.kind, quality))
    state.award_against(winner)
    return Play.SCRUM


def nearest_mate(state: State, jumper: Athlete) -> Athlete:
    """Whom a jumper who can't catch the ball aims it at."""
    mates = [mate for mate in state.teams[side_of(jumper.id)].playing() if mate is not jumper]
    return nearest(mates, state.x, state.y)


def _line_up(passage: Passage, moment: Moment, x: float) -> None:
    state = passage.state
    state.moment, state.sweeper = moment, NOBODY
    kicker = state.attack.doing(Job.KICKER)
    place(kicker, x, laws.MIDFIELD)
    state.give_ball(kicker)
    for mate, y in zip(
        [mate for mate in state.attack.playing() if mate is not kicker], _CHASING, strict=False
    ):
        place(mate, x - 2, y)
    for athlete_id, (depth, y) in zip(state.defence.places, _WAITING, strict=True):
        place(state.athlete(athlete_id), x + depth, y)
    passage.record(LinedUp(state.attacking, Formation(moment.value)))


def chase(state: State, chaser: Athlete, receiver: Athlete, x: float, y: float) -> None:
    """Everyone runs to where the kick comes down."""
    for mate in state.attack.playing():
        place(mate, x - 7, mate.y + (y - mate.y) / 4)
    for defender in state.defence.playing():
        place(defender, max(defender.x, x + 7), defender.y + (y - defender.y) / 4)
    place(chaser, x - 1, y)
    place(receiver, x + 1, y)
    state.put_ball(x, y)

"""RUN: past the marker, then the Sweeper, then the chase."""

from functools import cache, lru_cache

from msgspec import Struct

from rugby.engine.athlete import Athlete
from rugby.engine.calls import GUESSES, RUNS, Kind
from rugby.engine.chance.contest import Contest, Reason, counting, either, evenly, versus
from rugby.engine.chance.quality import ADVANTAGE
from rugby.engine.events import Chased, Ran
from rugby.engine.moves.in_goal import score_try
from rugby.engine.moves.line_break import only_the_sweeper
from rugby.engine.pitch import formation
from rugby.engine.pitch.geometry import clamp, distance, infield, opposite, place
from rugby.engine.plays.tackle import tackle
from rugby.engine.referee.discipline import bite
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules import laws, tuning
from rugby.engine.state import State

TESTED_ON = {Kind.RUN_SPACE: "pace", Kind.RUN_AROUND: "footwork", Kind.RUN_THROUGH: "strength"}
_OVER_THE_LINE = 3.0  # how far in-goal a try is grounded


class Duel(Struct, frozen=True):
    """A runner against one defender. He is through if he wins any of the tests, taken in order."""

    defender: Athlete
    tests: tuple[Contest, ...]
    space: int = 0


def against_marker(state: State, way: Kind, defence: Kind) -> Duel:
    marker = opposite(formation.defensive_line(state, defence), state.y)
    space = min(round(abs(marker.y - state.y)), tuning.CLEAR_SPACE)
    reasons = opening(way, defence, space, state.past_the_blitz, state.missed_a_man)
    percents = tuning.BEAT_MARKER_PERCENT[way], tuning.BREAK_TACKLE_PERCENT
    return Duel(marker, _tests(state.athlete(state.carrier), marker, way, percents, reasons), space)


def against_sweeper(state: State, way: Kind, guess: Kind) -> Duel:
    sweeper = state.athlete(state.sweeper)
    reasons = counting(
        ("the Sweeper guessed right", -tuning.RIGHT_GUESS_POINTS * (GUESSES[RUNS.index(way)] is guess)),
        ("dropped back", -tuning.DROP_BACK_SWEEPER_POINTS * (state.last_defence is Kind.DROP_BACK)),
    )
    percents = tuning.BEAT_SWEEPER_PERCENT[way], tuning.BREAK_SWEEPERS_TACKLE_PERCENT
    return Duel(sweeper, _tests(state.athlete(state.carrier), sweeper, way, percents, reasons))


@cache
def opening(
    way: Kind, defence: Kind, space: int, past_the_blitz: bool, advantage: bool
) -> tuple[Reason, ...]:
    """All that bears on a run at the line but the two players themselves."""
    worth = tuning.POINTS_PER_METRE_OF_SPACE[way]
    drift, outside = defence is Kind.DRIFT, way is Kind.RUN_SPACE
    return counting(
        ("clear space" if space >= tuning.CLEAR_SPACE else f"{space} m of space", round(space * worth)),
        ("the line holds", -tuning.HOLD_TACKLE_POINTS * (defence is Kind.HOLD)),
        ("they rush up", tuning.BLITZ_RUN_POINTS * (defence is Kind.BLITZ)),
        ("the drift closes it", -round(min(space, tuning.DRIFT_CLOSES_METRES) * worth) * (drift and outside)),
        ("back against the drift", tuning.DRIFT_INSIDE_POINTS * (drift and not outside)),
        ("past the blitz", tuning.PAST_THE_BLITZ_POINTS * past_the_blitz),
        (ADVANTAGE[0], ADVANTAGE[1] * advantage),
    )


def carried(way: Kind, defence: Kind, space: int) -> int:
    """The metres that a runner makes before his marker brings him down."""
    return tuning.CARRY_METRES[way] + space // 2 + tuning.GROUND_GIVEN[defence]


def break_metres(defence: Kind) -> float:
    """A line that has dropped back gives up that ground before it is broken."""
    return laws.LINE_BREAK_METRES + max(tuning.GROUND_GIVEN[defence], 0)


def heading(state: State, defender: Athlete, way: Kind) -> float:
    """Where across the pitch the run takes him. With his man square on, the space is on the outside."""
    away = -infield(state.y) if abs(defender.y - state.y) < 1 else 1 if state.y > defender.y else -1
    return state.y + away * tuning.SIDESTEP_METRES[way]


def run_at_marker(passage: Passage, way: Kind, defence: Kind) -> Play | None:
    state = passage.state
    runner, duel = state.athlete(state.carrier), against_marker(state, way, defence)
    state.last_defence = defence
    state.release()
    if _beats(passage, duel, way, False, break_metres(defence), carried(way, defence, duel.space)):
        return only_the_sweeper(passage, runner)
    return tackle(passage, duel.defender)


def run_at_sweeper(passage: Passage, way: Kind, guess: Kind) -> Play | None:
    state = passage.state
    runner, duel = state.athlete(state.carrier), against_sweeper(state, way, guess)
    if not _beats(passage, duel, way, True, laws.PAST_SWEEPER_METRES, tuning.SWEEPER_TACKLE_METRES):
        return tackle(passage, duel.defender)
    if state.x >= laws.LENGTH:
        return score_try(passage, runner)
    return _chase(passage, runner)


def chase_test(runner_pace: int, chaser_pace: int, start: float, to_go: float) -> Contest:
    distances = counting(
        (f"{round(start)} m start", round(start / tuning.CHASE_METRES_PER_POINT)),
        (f"{round(to_go)} m to the line", -round(to_go / tuning.CHASE_METRES_PER_POINT)),
    )
    pace = versus("pace", runner_pace, chaser_pace)
    return either("Chase", ("gets away", "caught"), tuning.ESCAPE_PERCENT, pace, *distances)


def grounding(y: float, chaser_y: float, to_go: float) -> float:
    """He heads for the posts, but keeps clear of a chaser who is nearer the middle than he is."""
    wide, chaser_wide = abs(y - laws.MIDFIELD), (laws.MIDFIELD - chaser_y) * infield(y)
    room = wide - chaser_wide - tuning.CHASER_BERTH if abs(chaser_wide) < wide else wide
    return y + clamp(min(room, wide), 0, to_go * tuning.CUT_IN_SHARE) * infield(y)


def _tests(
    runner: Athlete, defender: Athlete, way: Kind, percents: tuple[float, float], reasons: tuple[Reason, ...]
) -> tuple[Contest, ...]:
    strength = runner.strength, defender.strength, defender.aggression
    if way is Kind.RUN_THROUGH:
        return (_strength_test(*strength, percents[0], reasons),)
    name = TESTED_ON[way]
    evasion = _evasion_test(name, getattr(runner, name), getattr(defender, name), percents[0], reasons)
    return evasion, _strength_test(*strength, percents[1], ())


@lru_cache(maxsize=4096)
def _evasion_test(name: str, own: int, rival: int, percent: float, reasons: tuple[Reason, ...]) -> Contest:
    return either(name.capitalize(), ("clean", "held"), percent, versus(name, own, rival), *reasons)


@lru_cache(maxsize=4096)
def _strength_test(
    own: int, rival: int, aggression: int, percent: float, reasons: tuple[Reason, ...]
) -> Contest:
    hit = counting((f"tackler's aggression {aggression}", -bite(aggression)))
    return either(
        "Strength", ("broke the tackle", "tackled"), percent, versus("strength", own, rival), *hit, *reasons
    )


def _beats(passage: Passage, duel: Duel, way: Kind, at_sweeper: bool, through: float, stopped: float) -> bool:
    state = passage.state
    runner, defender = state.athlete(state.carrier), duel.defender
    for test in duel.tests:
        outcome = passage.roll(test)
        if outcome == test.outcomes[0]:
            break
    beaten = outcome != "tackled"
    passage.settle(beaten)
    start = state.x
    x = min(start + (through if beaten else stopped), laws.LENGTH + _OVER_THE_LINE)
    formation.carry(state, x, heading(state, defender, way))
    place(
        defender, state.x - 4 if beaten else state.x + 1.2, (defender.y + state.y) / 2 if beaten else state.y
    )
    passage.exert("run", runner)
    passage.spend("run")
    passage.tell(
        Ran(state.attacking, runner.id, defender.id, way, at_sweeper, outcome, round(state.x - start))
    )
    return beaten


def _chase(passage: Passage, runner: Athlete) -> Play | None:
    state = passage.state
    x, y, to_go = state.x, state.y, laws.LENGTH - state.x
    cover = [defender for defender in state.defence.playing() if defender.id != state.sweeper]
    chaser = max(cover, key=lambda man: man.pace - distance(man, x, y) / tuning.CHASE_METRES_PER_POINT)
    caught = not passage.wins(chase_test(runner.pace, chaser.pace, distance(chaser, x, y), to_go))
    if caught:
        formation.carry(
            state, x + int(passage.roll(evenly("Tenths of the way to the line", 1, 9))) * to_go / 10, y
        )
    else:
        formation.carry(state, laws.LENGTH + _OVER_THE_LINE, grounding(y, chaser.y, to_go))
    place(chaser, state.x - (1 if caught else 6), state.y if caught else (chaser.y + state.y) / 2)
    passage.exert("chase", runner, chaser)
    passage.spend("chase")
    passage.tell(Chased(state.attacking, runner.id, chaser.id, caught, round(state.x - x)))
    return tackle(passage, chaser) if caught else score_try(passage, runner)

"""What happens while the ball is dead: changes of players, and the end of a half or of the match."""

from rugby.engine.events import FullTime, PeriodEnded, PeriodStarted
from rugby.engine.referee.bench import make_replacements, return_from_sin_bin
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules import laws
from rugby.engine.squad import FEWEST_PLAYERS
from rugby.engine.state import Moment, State


def next_restart(passage: Passage, restart: Play) -> Play | None:
    """How play really restarts: as given, with a new period's kick-off, or (None) not at all."""
    state = passage.state
    state.release()
    if state.sudden_death and state.lead:
        return _full_time(passage)
    if state.seconds_left <= 0 and restart is not Play.PENALTY:
        if state.period >= laws.HALVES and (state.lead or not state.knock_out):
            return _full_time(passage)
        passage.record(PeriodEnded(state.score), moved=False)
        _next_period(state)
        passage.record(PeriodStarted(state.attacking), moved=False)
        restart = Play.KICK_OFF
    return_from_sin_bin(passage)
    make_replacements(passage)
    # With both sides down to as few, it is the one without the ball, which offended last, that forfeits.
    for side in sorted((state.attacking.other, state.attacking), key=lambda s: len(state.teams[s].playing())):
        if len(state.teams[side].playing()) < FEWEST_PLAYERS:
            state.forfeited_by = side
            return _full_time(passage)
    return restart


def _next_period(state: State) -> None:
    rules = state.rules
    state.period += 1
    state.clock = 0
    kicks_off = state.first_kick_off if state.period % 2 else state.first_kick_off.other
    if kicks_off is not state.attacking:
        state.turn_over()
    for team in state.teams:
        for athlete in team.athletes:
            athlete.tire(rules, -rules.half_time_recovery)


def _full_time(passage: Passage) -> Play | None:
    state = passage.state
    state.moment = Moment.FULL_TIME
    passage.record(FullTime(state.score, state.winner, state.forfeited_by))
    return None

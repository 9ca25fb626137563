"""The engine as a function: a state, calls, orders and dice in; the next state and its events out."""

from collections.abc import Callable

from msgspec.structs import asdict

from rugby.engine.calls import KICKS, LEAVE, RUNS, Call, IllegalCallError, Orders
from rugby.engine.chance.contest import weighted
from rugby.engine.chance.names import Name
from rugby.engine.dice import Dice
from rugby.engine.events import Event, PeriodStarted, Revealed
from rugby.engine.legal import has_call, legal_calls, replies
from rugby.engine.matchups import matchup
from rugby.engine.moves import players_choice
from rugby.engine.outcomes import Either
from rugby.engine.plays import (
    goal_kicking,
    kick_off,
    kicking,
    line_out,
    loose_ball,
    pass_,
    penalty,
    run,
    scrum,
    whole_move,
)
from rugby.engine.referee import stoppage
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules.changes import Changes, with_changes
from rugby.engine.rules.edition import Length
from rugby.engine.rules.editions import LATEST, rules_of
from rugby.engine.squad import Squad
from rugby.engine.state import ChangedState, Exchange, Moment, State
from rugby.engine.team import Side, Team

NO_ORDERS = (Orders(), Orders())
TOSS = weighted(Name.TOSS, {Either.HOME: 1, Either.AWAY: 1})

_AFTER_A_STOPPAGE: dict[Play, Callable[[Passage], Play | None]] = {
    Play.KICK_OFF: kick_off.await_kick_off,
    Play.DROP_OUT: kick_off.await_drop_out,
    Play.PENALTY: penalty.await_penalty,
    Play.SCRUM: scrum.scrum,
    Play.LINE_OUT: line_out.line_out,
}


def start_match(
    home: Squad,
    away: Squad,
    dice: Dice,
    knock_out: bool = False,
    *,
    edition: int = LATEST.number,
    length: Length = Length.FULL,
    changes: Changes = (),
) -> tuple[State, list[Event]]:
    """Turn 0: the toss, and the sides lining up for the kick-off."""
    rules = with_changes(rules_of(edition, length), changes)
    teams = Team.from_squad(rules, home, Side.HOME), Team.from_squad(rules, away, Side.AWAY)
    state = State(teams, knock_out, Side.HOME, Side.HOME, edition=edition, length=length)
    if changes:
        state = ChangedState(**asdict(state), changed_rules=rules)
    passage = Passage(state, NO_ORDERS, dice)
    state.first_kick_off = state.attacking = Side.HOME if passage.wins(TOSS) else Side.AWAY
    passage.record(PeriodStarted(state.attacking), moved=False)
    kick_off.await_kick_off(passage)
    return state, passage.events


def play_turn(
    state: State, calls: tuple[Call | None, Call | None], orders: tuple[Orders, Orders], dice: Dice
) -> tuple[State, list[Event]]:
    """Play on until a manager has something to decide. `state` is left as it was.

    Calls and orders are in (home, away) order. A side with nothing to decide gives None.
    """
    side, other = state.attacking, state.attacking.other
    _check(state, side, calls[side])
    _check(state, other, calls[other])
    given, given_reply = calls[side], calls[other] if replies(state) else None
    if given is None:
        raise IllegalCallError("The match is over.")

    passage = Passage(state.copy(), orders, dice)
    call = players_choice.attackers_choice(passage) if given == LEAVE else given
    reply = players_choice.defenders_choice(passage) if given_reply == LEAVE else given_reply
    result = matchup(call.kind, reply.kind) if reply and state.rules.whole_moves else None
    passage.reveal(Revealed(side, call, reply, given == LEAVE, given_reply == LEAVE, matchup=result))
    situation = state.situation
    passage.state.attack.note_habit(situation, call.kind)
    if reply is not None:
        passage.state.defence.note_habit(situation, reply.kind)
        passage.state.exchanges += (Exchange(side, call.kind, reply.kind),)
    if state.half_time:
        kick_off.after_the_huddle(passage)

    play_on(passage, _play_calls(passage, call, reply))
    passage.state.turn += 1
    return passage.state, passage.events


def play_on(passage: Passage, play: Play | None) -> None:
    """From one play to the next, until none follows by itself."""
    while play is not None:
        play = _go_to(passage, play)
    passage.attach_rolls()


def _check(state: State, side: Side, call: Call | None) -> None:
    name = state.teams[side].name
    if not has_call(state, side):
        if call is not None:
            raise IllegalCallError(
                "The match is over." if state.over else f"{name} have no call to make now."
            )
    elif call is None:
        raise IllegalCallError(f"{name} have a call to make.")
    elif call != LEAVE and call not in legal_calls(state, side):
        raise IllegalCallError(f"{name} can't call {call.code} now.")


def _play_calls(passage: Passage, call: Call, reply: Call | None) -> Play | None:
    moment = passage.state.moment
    if reply is None:
        return (
            penalty.penalty(passage, call) if moment is Moment.PENALTY else kick_off.kick_off(passage, call)
        )
    if moment is Moment.LINE_BREAK:
        return run.at_the_sweeper(passage, call.kind, reply.kind)
    if call.kind in KICKS:
        return kicking.kick(passage, call.kind, reply.kind)
    if passage.rules.whole_moves:
        return whole_move.whole_move(passage, call, reply.kind)
    if call.kind in RUNS:
        return run.run_at_marker(passage, call.kind, reply.kind)
    return pass_.pass_(passage, call, reply.kind)


def _go_to(passage: Passage, play: Play) -> Play | None:
    if play is Play.LOOSE_BALL:
        return loose_ball.loose_ball(passage)
    if play is Play.CONVERSION:
        return goal_kicking.conversion(passage)
    restart = stoppage.next_restart(passage, play)
    return None if restart is None else _AFTER_A_STOPPAGE[restart](passage)

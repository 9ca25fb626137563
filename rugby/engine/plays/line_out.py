"""LINE OUT: the Scrum Half throws, the props lift and the Hookers jump."""

from rugby.engine.athlete import Athlete
from rugby.engine.chance.contest import Contest, either, either_or_neither
from rugby.engine.chance.names import Name
from rugby.engine.chance.quality import quality_test
from rugby.engine.chance.reasons import Cause, versus
from rugby.engine.events import LinedUp, ThrownIn
from rugby.engine.moves.high_ball import handle
from rugby.engine.outcomes import Either, Formation, HighBall, Offence, Party, Quality
from rugby.engine.pitch import formation
from rugby.engine.pitch.geometry import infield, mark, nearer_touchline, place
from rugby.engine.plays.catch import catch
from rugby.engine.plays.scrum import joint_strength
from rugby.engine.referee.contact import whistle_goes
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Edition

_JUMPER_METRES = 9.0  # in from touch


def straight_test(rules: Edition) -> Contest[Either]:
    return either(Name.STRAIGHT_THROW, (Either.NOT_STRAIGHT, Either.STRAIGHT), rules.crooked_throw_percent)


def jump_test(
    rules: Edition, quality: Quality, pack: list[Athlete], rival_pack: list[Athlete]
) -> Contest[Party]:
    lift = joint_strength(rules, Cause.PROPS_STRENGTH, pack[::2], rival_pack[::2])
    leap = versus(rules, "jumping", pack[1].jumping, rival_pack[1].jumping)
    return either_or_neither(rules, Name.LINE_OUT, laws.SET_PIECE[quality], lift, leap)


def line_out(passage: Passage) -> Play | None:
    state, rules = passage.state, passage.rules
    side = state.attacking
    pack, scrum_half = state.attack.set_piece()
    rival_pack, rival_half = state.defence.set_piece()
    x, touchline = mark(state.x, state.y)[0], nearer_touchline(state.y)
    inwards = infield(touchline)
    y = touchline + _JUMPER_METRES * inwards
    for forwards, facing in ((pack, -1), (rival_pack, 1)):
        for slot, forward in enumerate(forwards, start=-1):
            place(forward, x + facing * 1.5, y + slot * 3)
            forward.tied_in = True
    place(scrum_half, x, y)
    state.give_ball(scrum_half)
    formation.order_by_position(state)
    formation.form_up(state, retired=True)
    place(scrum_half, x, touchline)
    state.give_ball(scrum_half)
    passage.record(LinedUp(side, Formation.LINE_OUT))
    passage.spend(rules.seconds.line_out)

    quality = passage.roll(quality_test(rules, Name.THROW_IN, "handling", scrum_half.handling))
    if quality is Quality.POOR and passage.wins(straight_test(rules)):
        state.put_ball(x, touchline + laws.CROOKED_THROW_SCRUM_METRES * inwards)
        passage.record(ThrownIn(side, scrum_half.id, quality, False, None))
        state.award_against(scrum_half)
        return Play.SCRUM

    winner = state.side_of_party(passage.roll(jump_test(rules, quality, pack, rival_pack)))
    passage.exert(rules.effort.line_out, *pack, *rival_pack)
    place(scrum_half, x - 5, y)
    place(rival_half, x + 5, y)
    state.put_ball(x, y + 7 * inwards if winner is None else y)
    passage.record(ThrownIn(side, scrum_half.id, quality, True, winner))
    hooker, half = (pack[1], scrum_half) if winner is side else (rival_pack[1], rival_half)
    outcome = None if winner is None else handle(passage, hooker, towards=half)

    if whistle_goes(passage, Offence.LINE_OUT, pack, rival_pack):
        return Play.PENALTY
    if outcome is HighBall.CAUGHT:
        return catch(passage, half)
    if outcome is HighBall.KNOCKED_ON:
        state.award_against(hooker)
        return Play.SCRUM
    return Play.LOOSE_BALL

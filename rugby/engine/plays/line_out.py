"""LINE OUT: the Scrum Half throws, the props lift and the Hookers jump."""

from rugby.engine.athlete import Athlete
from rugby.engine.chance.contest import Contest, either, either_or_neither, versus
from rugby.engine.chance.quality import quality_test
from rugby.engine.events import LinedUp, Quality, ThrownIn
from rugby.engine.moves.high_ball import handle
from rugby.engine.pitch import formation
from rugby.engine.pitch.geometry import infield, mark, nearer_touchline, place
from rugby.engine.plays.catch import catch
from rugby.engine.plays.scrum import joint_strength
from rugby.engine.referee.contact import whistle_goes
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules import laws, tuning

STRAIGHT = either("Straight throw", ("not straight", "straight"), tuning.CROOKED_THROW_PERCENT)
_JUMPER_METRES = 9.0  # in from touch


def jump_test(quality: str, pack: list[Athlete], rival_pack: list[Athlete]) -> Contest:
    lift = joint_strength("props' strength", pack[::2], rival_pack[::2])
    leap = versus("jumping", pack[1].jumping, rival_pack[1].jumping)
    return either_or_neither("Line-out", laws.SET_PIECE[quality], lift, leap)


def line_out(passage: Passage) -> Play | None:
    state = passage.state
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
    passage.tell(LinedUp(side, "line-out"))
    passage.spend("line-out")

    quality = passage.roll(quality_test("Throw-in", "handling", scrum_half.handling))
    if quality == "poor" and passage.wins(STRAIGHT):
        state.put_ball(x, touchline + laws.CROOKED_THROW_SCRUM_METRES * inwards)
        passage.tell(ThrownIn(side, scrum_half.id, Quality(quality), False, None))
        state.award_against(scrum_half)
        return Play.SCRUM

    winner = state.side_called(passage.roll(jump_test(quality, pack, rival_pack)))
    passage.exert("line-out", *pack, *rival_pack)
    place(scrum_half, x - 5, y)
    place(rival_half, x + 5, y)
    state.put_ball(x, y + 7 * inwards if winner is None else y)
    passage.tell(ThrownIn(side, scrum_half.id, Quality(quality), True, winner))
    hooker, half = (pack[1], scrum_half) if winner is side else (rival_pack[1], rival_half)
    outcome = "loose" if winner is None else handle(passage, hooker, towards=half)

    if whistle_goes(passage, "line-out", pack, rival_pack):
        return Play.PENALTY
    if outcome == "caught":
        return catch(passage, half)
    if outcome == "knocked on":
        state.award_against(hooker)
        return Play.SCRUM
    return Play.LOOSE_BALL

"""SCRUM: the Scrum Half feeds, and the two packs push."""

from rugby.engine.athlete import Athlete
from rugby.engine.chance.contest import Contest, Reason, either_or_neither, worth_of
from rugby.engine.chance.quality import quality_test
from rugby.engine.events import LinedUp, Quality, Scrummed
from rugby.engine.pitch import formation
from rugby.engine.pitch.geometry import infield, mark, place
from rugby.engine.plays.catch import catch
from rugby.engine.referee.contact import whistle_goes
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules import laws, tuning


def feed_test(scrum_half: Athlete) -> Contest:
    return quality_test("Feed", "handling", scrum_half.handling)


def joint_strength(phrase: str, own: list[Athlete], rivals: list[Athlete]) -> Reason:
    """Men who push together are worth half the difference of their totals."""
    ours, theirs = sum([man.strength for man in own]), sum([man.strength for man in rivals])
    return f"{phrase} {ours} v {theirs}", worth_of("strength", (ours - theirs) / 2)


def push_test(quality: str, pack: list[Athlete], rival_pack: list[Athlete]) -> Contest:
    return either_or_neither(
        "Scrum", laws.SET_PIECE[quality], joint_strength("pack strength", pack, rival_pack)
    )


def scrum(passage: Passage) -> Play | None:
    state = passage.state
    side = state.attacking
    pack, scrum_half = state.attack.set_piece()
    rival_pack, rival_half = state.defence.set_piece()
    x, y = mark(state.x, state.y)
    for front_row, facing in ((pack, -1), (rival_pack, 1)):
        for slot, forward in enumerate(front_row, start=-1):
            place(forward, x + facing * 1.2, y + slot * 2.4)
            forward.tied_in = True
    place(scrum_half, x - 1, y + 5 * infield(y))
    state.give_ball(scrum_half)
    formation.order_by_position(state)
    formation.form_up(state)
    passage.tell(LinedUp(side, "scrum"))
    passage.spend("scrum")

    quality = passage.roll(feed_test(scrum_half))
    won = passage.roll(push_test(quality, pack, rival_pack))
    passage.settle(won == "attack")
    passage.exert("scrum", *pack, *rival_pack)
    place(scrum_half, x - 4, y)
    place(rival_half, x + 4, y)
    winner = state.side_called(won)
    state.put_ball(x, y + 4 * infield(y) if winner is None else y)
    passage.tell(Scrummed(side, scrum_half.id, Quality(quality), winner))

    if whistle_goes(passage, "scrum", pack, rival_pack):
        return Play.PENALTY
    if winner is None:
        return Play.LOOSE_BALL
    return catch(passage, scrum_half if winner is side else rival_half, tuning.SCRUM_SPACE)

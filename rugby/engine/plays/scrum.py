"""SCRUM: the Scrum Half feeds, and the two packs push."""

from rugby.engine.athlete import Athlete
from rugby.engine.chance.contest import Contest, either_or_neither
from rugby.engine.chance.names import Name
from rugby.engine.chance.quality import quality_test
from rugby.engine.chance.reasons import Cause, Reason, worth_of
from rugby.engine.events import LinedUp, Scrummed
from rugby.engine.outcomes import Field, Formation, Offence, Party, Quality
from rugby.engine.pitch import formation
from rugby.engine.pitch.geometry import infield, mark, place
from rugby.engine.plays.catch import catch
from rugby.engine.referee.contact import whistle_goes
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Edition


def feed_test(rules: Edition, scrum_half: Athlete) -> Contest[Quality]:
    return quality_test(rules, Name.FEED, "handling", scrum_half.handling)


def joint_strength(rules: Edition, cause: Cause, own: list[Athlete], rivals: list[Athlete]) -> Reason:
    """Players who push together are worth half the difference of their totals."""
    ours, theirs = sum([player.strength for player in own]), sum([player.strength for player in rivals])
    return Reason(cause, worth_of(rules, "strength", (ours - theirs) / 2), (ours, theirs))


def push_test(
    rules: Edition, quality: Quality, pack: list[Athlete], rival_pack: list[Athlete]
) -> Contest[Party]:
    return either_or_neither(
        rules,
        Name.SCRUM,
        laws.SET_PIECE[quality],
        joint_strength(rules, Cause.PACK_STRENGTH, pack, rival_pack),
    )


def scrum(passage: Passage) -> Play | None:
    state, rules = passage.state, passage.rules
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
    passage.record(LinedUp(side, Formation.SCRUM))
    passage.spend(rules.seconds.scrum)

    quality = passage.roll(feed_test(rules, scrum_half))
    won = passage.roll(push_test(rules, quality, pack, rival_pack))
    passage.settle(won is Party.ATTACK)
    passage.exert(rules.effort.scrum, *pack, *rival_pack)
    place(scrum_half, x - 4, y)
    place(rival_half, x + 4, y)
    winner = state.side_of_party(won)
    state.put_ball(x, y + 4 * infield(y) if winner is None else y)
    passage.record(Scrummed(side, scrum_half.id, quality, winner))

    if whistle_goes(passage, Offence.SCRUM, pack, rival_pack):
        return Play.PENALTY
    if winner is None:
        return Play.LOOSE_BALL
    if winner is not side:  # whose backs were lined up to defend, and have no move ready
        return catch(passage, rival_half, rules.scrum_space)
    return catch(passage, scrum_half, rules.scrum_space, Field.OPEN)

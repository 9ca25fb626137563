"""RUCK: the two nearest players of each side compete over the tackle."""

from functools import cache

from rugby.engine.athlete import Athlete
from rugby.engine.chance.contest import Contest, either_or_neither
from rugby.engine.chance.names import Name
from rugby.engine.chance.reasons import Cause, Reason, non_zero
from rugby.engine.events import Rucked
from rugby.engine.outcomes import Offence, Party
from rugby.engine.pitch.geometry import by_distance, distance, infield, place
from rugby.engine.plays.catch import catch
from rugby.engine.plays.scrum import joint_strength
from rugby.engine.referee.contact import whistle_goes
from rugby.engine.referee.discipline import aggression_bonus, aggression_of
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules.edition import Edition


def ruck_test(
    rules: Edition,
    attackers: list[Athlete],
    defenders: list[Athlete],
    support_metres: float,
    smothered: bool = False,
) -> Contest[Party]:
    isolated = max(support_metres - rules.close_support_metres, 0) / rules.support_metres_per_point
    fiercer = aggression_bonus(rules, aggression_of(attackers)) - aggression_bonus(
        rules, aggression_of(defenders)
    )
    extras = non_zero(
        Reason(Cause.RUCK_AGGRESSION, fiercer),
        Reason(Cause.SUPPORT_AWAY, -round(isolated), (round(support_metres),)),
        Reason(Cause.SMOTHERED, -rules.smothered_ruck_points * smothered),
    )
    strength = joint_strength(rules, Cause.RUCK_STRENGTH, attackers, defenders)
    return either_or_neither(rules, Name.RUCK, rules.ruck_percent, strength, *extras)


@cache
def chance_of_a_turnover(rules: Edition, smothered: bool) -> float:
    """That the defence wins a ruck outright, between equal players with support at hand."""
    reason = Reason(Cause.SMOTHERED, -rules.smothered_ruck_points * smothered)
    return float(either_or_neither(rules, Name.RUCK, rules.ruck_percent, reason).chance(Party.DEFENCE))


def ruck(passage: Passage, smothered: bool = False) -> Play | None:
    """The tackled player and the tackler are already on the ground, and take no part."""
    state, rules = passage.state, passage.rules
    side, x, y = state.attacking, state.x, state.y
    attackers = by_distance(state.attack.free(), x, y)[:2]
    defenders = by_distance(state.defence.free(), x, y)[:2]
    contest = ruck_test(rules, attackers, defenders, distance(attackers[0], x, y), smothered)
    winner = state.side_of_party(passage.roll(contest))
    for pair, behind in ((attackers, -2.5), (defenders, 3.5)):
        for player, across in zip(pair, (-1.3, 1.3), strict=True):
            place(player, x + behind, y + across)
            player.tied_in = True
    passage.exert(rules.effort.ruck, *attackers, *defenders)
    passage.spend(rules.seconds.ruck)
    state.put_ball(x, y + 4 * infield(y) if winner is None else y)
    passage.record(Rucked(side, winner))

    if whistle_goes(passage, Offence.RUCK, attackers, defenders):
        return Play.PENALTY
    if winner is None:
        return Play.LOOSE_BALL
    # The stronger man holds the ruck, and the weaker comes away with the ball.
    weaker = min(attackers if winner is side else defenders, key=lambda player: player.strength)
    place(weaker, weaker.x, y)
    return catch(passage, weaker, 0.0 if winner is side else rules.broken_field_space)

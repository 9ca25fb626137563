"""RUCK: the two nearest players of each side compete over the tackle."""

from rugby.engine.athlete import Athlete
from rugby.engine.chance.contest import Contest, counting, either_or_neither
from rugby.engine.events import Rucked
from rugby.engine.pitch.geometry import by_distance, distance, infield, place
from rugby.engine.plays.catch import catch
from rugby.engine.plays.scrum import joint_strength
from rugby.engine.referee.contact import whistle_goes
from rugby.engine.referee.discipline import aggression_of, bite
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules import tuning


def ruck_test(attackers: list[Athlete], defenders: list[Athlete], support_metres: float) -> Contest:
    isolated = max(support_metres - tuning.CLOSE_SUPPORT_METRES, 0) / tuning.SUPPORT_METRES_PER_POINT
    extras = counting(
        ("aggression", bite(aggression_of(attackers)) - bite(aggression_of(defenders))),
        (f"support {round(support_metres)} m away", -round(isolated)),
    )
    return either_or_neither(
        "Ruck", tuning.RUCK_PERCENT, joint_strength("strength", attackers, defenders), *extras
    )


def ruck(passage: Passage) -> Play | None:
    """The tackled player and the tackler are already on the ground, and take no part."""
    state = passage.state
    side, x, y = state.attacking, state.x, state.y
    attackers = by_distance(state.attack.free(), x, y)[:2]
    defenders = by_distance(state.defence.free(), x, y)[:2]
    winner = state.side_called(passage.roll(ruck_test(attackers, defenders, distance(attackers[0], x, y))))
    for pair, behind in ((attackers, -2.5), (defenders, 3.5)):
        for player, across in zip(pair, (-1.3, 1.3), strict=True):
            place(player, x + behind, y + across)
            player.tied_in = True
    passage.exert("ruck", *attackers, *defenders)
    passage.spend("ruck")
    state.put_ball(x, y + 4 * infield(y) if winner is None else y)
    passage.tell(Rucked(side, winner))

    if whistle_goes(passage, "ruck", attackers, defenders):
        return Play.PENALTY
    if winner is None:
        return Play.LOOSE_BALL
    # The stronger man holds the ruck, and the weaker comes away with the ball.
    weaker = min(attackers if winner is side else defenders, key=lambda player: player.strength)
    place(weaker, weaker.x, y)
    return catch(passage, weaker, 0.0 if winner is side else tuning.BROKEN_FIELD_SPACE)

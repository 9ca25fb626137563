"""The break before each tournament: some train, and some rest."""

from collections.abc import Iterable
from random import Random

from msgspec.structs import replace

from rugby.engine.squad import MAX_ATTRIBUTE, TYPICAL_ATTRIBUTES
from rugby.series.world import numbers, selection
from rugby.series.world.changes import Cause, Change, attribute_moves, condition_moves
from rugby.series.world.club import Changed, Club
from rugby.series.world.pro import Pro, point_worth
from rugby.series.world.styles import Focus


def plan(club: Club, focus: Focus | None, resting: Iterable[int] = ()) -> Club:
    return replace(club, focus=focus, resting=tuple(club.player(each).id for each in sorted(set(resting))))


def chances(pro: Pro, focus: Focus) -> dict[str, float]:
    """Of a point in each attribute that the focus trains, in one break."""
    quickness = next(share for oldest, share in numbers.TRAINING_BY_AGE if pro.age <= oldest)
    worth = numbers.TRAINING_WORTH * quickness / len(focus.attributes)
    typical = TYPICAL_ATTRIBUTES[pro.player.position]
    found = {}
    for name in focus.attributes:
        if pro.rating(name) < MAX_ATTRIBUTE and not pro.injured_for:
            above = max(pro.rating(name) - getattr(typical, name), 0)
            slowed = 0.5 ** (above / numbers.TRAINING_HALVES_EVERY)
            found[name] = (
                min(worth / point_worth(name, pro.rating(name)), numbers.TRAINING_BEST_CHANCE) * slowed
            )
    return found


def train(club: Club, rng: Random) -> Changed:
    """Once in each break. Afterwards twelve can travel, if the club has that many."""
    players, changes = [], list[Change]()
    for before in club.players:
        rests = before.id in club.resting or bool(before.injured_for)
        recovery = numbers.RECOVERY_AT_REST if rests else numbers.RECOVERY_IN_TRAINING
        pro = replace(before, tiredness=max(before.tiredness - recovery, 0), knocks=0)
        changes += condition_moves(before, pro, Cause.REST if rests else Cause.RECOVERY)
        if club.focus and not rests:
            for attribute, chance in chances(pro, club.focus).items():
                pro = pro.moved(attribute, int(rng.random() < chance))
                changes += attribute_moves(before, pro, Cause.TRAINING, attribute)
        players.append(pro)
    club = replace(club, players=tuple(players), resting=())
    club, recalls = selection.make_up_numbers(club, club.contracted, numbers.TRAVELLING)
    return club, changes + recalls

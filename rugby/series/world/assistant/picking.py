"""The twelve for a tournament and the seven for a match, allowing for tiredness."""

from collections.abc import Sequence
from functools import lru_cache

from rugby.engine.rules.editions import LATEST
from rugby.engine.selection import fit
from rugby.engine.squad import LINE_UP, STARTERS, Player
from rugby.series.world import numbers, selection
from rugby.series.world.club import Club
from rugby.series.world.dilemmas import promises
from rugby.series.world.player import SeriesPlayer
from rugby.series.world.refusals import SquadTooSmallError

_WORTH_OF_AN_ABILITY_POINT = 28  # in worth


def current_worth(player: SeriesPlayer) -> float:
    """Worth, less knocks and tiredness. Part of a point counts too, since the match will add to it."""
    lost = player.tiredness / LATEST.fatigue_per_point + player.knocks * LATEST.knock_points
    return player.worth - _WORTH_OF_AN_ABILITY_POINT * lost


def pick(club: Club) -> Club:
    able = [player for player in club.contracted if player.available]
    if len(able) < numbers.TRAVELLING:
        raise SquadTooSmallError(len(able), numbers.TRAVELLING)
    seven = best_seven(able, promises.owed_a_start(club))
    bench = sorted((player for player in able if player.id not in seven), key=current_worth, reverse=True)
    return selection.pick(club, [*seven, *(player.id for player in bench)][: numbers.TRAVELLING])


def line_up(club: Club) -> Club:
    able = [player for player in selection.travellers(club) if player.available]
    if len(able) < STARTERS:
        raise SquadTooSmallError(len(able), STARTERS)
    return selection.start(club, best_seven(able, promises.owed_a_start(club)))


def best_seven(players: Sequence[SeriesPlayer], promised: int | None = None) -> list[int]:
    """Ids in the order of `LINE_UP`. The best pairing of a player and a place is settled first, and so on.

    A player who was `promised` a start is placed before anyone else.
    """
    pairings = sorted(
        (player.id != promised, -worth - 2 * suited, player.id, place)
        for player, worth in zip(players, map(current_worth, players), strict=True)
        for place, suited in enumerate(_fits(player.profile))
    )
    picked: dict[int, int] = {}
    for _, _, player_id, place in pairings:
        if place not in picked and player_id not in picked.values():
            picked[place] = player_id
    return [picked[place] for place in range(STARTERS)]


@lru_cache(maxsize=4096)
def _fits(profile: Player) -> tuple[int, ...]:
    return tuple(fit(profile, position) for position in LINE_UP)

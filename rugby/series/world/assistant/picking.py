"""The twelve for a tournament and the seven for a match, allowing for tiredness."""

from collections.abc import Sequence

from rugby.engine.rules.editions import LATEST
from rugby.engine.selection import fit
from rugby.engine.squad import LINE_UP, STARTERS
from rugby.series.world import numbers, selection
from rugby.series.world.club import Club
from rugby.series.world.pro import Pro
from rugby.series.world.refusals import SquadTooSmallError

_A_POINT_OF_EVERYTHING = 28  # in worth


def form(pro: Pro) -> float:
    """Worth today. Tiredness short of a whole point counts too, as the match will soon make it one."""
    lost = pro.tiredness / LATEST.fatigue_per_point + pro.knocks * LATEST.knock_points
    return pro.worth - _A_POINT_OF_EVERYTHING * lost


def pick(club: Club) -> Club:
    able = [pro for pro in club.contracted if pro.available]
    if len(able) < numbers.TRAVELLING:
        raise SquadTooSmallError(len(able), numbers.TRAVELLING)
    seven = _best_seven(able)
    bench = sorted((pro for pro in able if pro.id not in seven), key=form, reverse=True)
    return selection.pick(club, [*seven, *(pro.id for pro in bench)][: numbers.TRAVELLING])


def line_up(club: Club) -> Club:
    able = [pro for pro in selection.travellers(club) if pro.available]
    if len(able) < STARTERS:
        raise SquadTooSmallError(len(able), STARTERS)
    return selection.start(club, _best_seven(able))


def _best_seven(players: Sequence[Pro]) -> list[int]:
    """Ids in the order of `LINE_UP`. The best pairing of a player and a place is settled first, and so on."""
    pairings = sorted(
        (-form(pro) - 2 * fit(pro.player, position), pro.id, place)
        for pro in players
        for place, position in enumerate(LINE_UP)
    )
    picked: dict[int, int] = {}
    for _, player_id, place in pairings:
        if place not in picked and player_id not in picked.values():
            picked[place] = player_id
    return [picked[place] for place in range(STARTERS)]

"""Who travels, who starts, and the squad that the engine is given."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rugby.engine.selection import fit, with_best_jobs
from rugby.engine.squad import LINE_UP, STARTERS, Condition, Squad
from rugby.series.world import numbers
from rugby.series.world.changes import Cause, Change, condition_moves
from rugby.series.world.club import Changed, Club
from rugby.series.world.pro import Pro
from rugby.series.world.refusals import (
    NotTravellingError,
    SquadTooSmallError,
    UnavailableError,
    WrongNumberError,
)


class TeamSheet(Struct, frozen=True):
    squad: Squad
    ids: tuple[int, ...]  # in the squad's order


def pick(club: Club, ids: Sequence[int]) -> Club:
    """The twelve for a tournament. The first seven start, in the order of `LINE_UP`."""
    if len(club.contracted) < numbers.TRAVELLING:
        raise SquadTooSmallError(len(club.contracted), numbers.TRAVELLING)
    _check(club, ids, numbers.TRAVELLING)
    return replace(club, travelling=tuple(ids))


def start(club: Club, ids: Sequence[int]) -> Club:
    """Another seven from those who travelled."""
    _check(club, ids, STARTERS)
    for player_id in ids:
        if player_id not in club.travelling:
            raise NotTravellingError(club.player(player_id))
    return replace(club, travelling=(*ids, *(other for other in club.travelling if other not in ids)))


def _check(club: Club, ids: Sequence[int], needed: int) -> None:
    for pro in map(club.player, ids):
        if not (pro.available and pro.seasons_left):
            raise UnavailableError(pro)
    if not len(ids) == len(set(ids)) == needed:
        raise WrongNumberError(len(set(ids)) if len(ids) == needed else len(ids), needed)


def travellers(club: Club) -> list[Pro]:
    by_id = {pro.id: pro for pro in club.players}
    return [by_id[player_id] for player_id in club.travelling if player_id in by_id]


def team_sheet(club: Club) -> TeamSheet:
    """For the next match. The best fit on the bench starts for anyone injured or banned."""
    party = travellers(club)
    if (able := sum(pro.available for pro in party)) < STARTERS:
        raise SquadTooSmallError(able, STARTERS)
    sheet, bench = party[:STARTERS], [pro for pro in party[STARTERS:] if pro.available]
    for place, position in enumerate(LINE_UP):
        if not sheet[place].available:
            cover = [fit(pro.player, position) for pro in bench]
            sheet[place] = bench.pop(cover.index(max(cover)))
    sheet += bench
    squad = with_best_jobs(club.name, [pro.player for pro in sheet])
    conditions = tuple(Condition(pro.tiredness, pro.knocks) for pro in sheet)
    return TeamSheet(replace(squad, conditions=conditions), tuple(pro.id for pro in sheet))


def make_up_numbers(club: Club, among: Sequence[Pro], needed: int) -> Changed:
    """A club that is short plays those nearest to fitness, each with a knock; failing them, the banned."""
    out = sorted(
        (pro for pro in among if not pro.available), key=lambda pro: (pro.banned_for, pro.injured_for)
    )
    changes: list[Change] = []
    for pro in out[: max(needed - (len(among) - len(out)), 0)]:
        back = replace(pro, injured_for=0, banned_for=0, knocks=max(pro.knocks, 1))
        club = club.with_players([back])
        changes += condition_moves(pro, back, Cause.SHORT_HANDED)
    return club, changes

"""Who travels, who starts, and the squad that the engine is given."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rugby.engine.selection import fit, with_best_jobs
from rugby.engine.squad import LINE_UP, STARTERS, Condition, Squad
from rugby.series.world import numbers
from rugby.series.world.changes import Cause, Change, condition_changes
from rugby.series.world.club import Club, ClubUpdate
from rugby.series.world.player import SeriesPlayer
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
    """Pick another starting seven from those who travelled."""
    _check(club, ids, STARTERS)
    for player_id in ids:
        if player_id not in club.travelling:
            raise NotTravellingError(club.player(player_id))
    return replace(club, travelling=(*ids, *(other for other in club.travelling if other not in ids)))


def _check(club: Club, ids: Sequence[int], needed: int) -> None:
    for player in map(club.player, ids):
        if not (player.available and player.seasons_left):
            raise UnavailableError(player)
    if not len(ids) == len(set(ids)) == needed:
        raise WrongNumberError(len(set(ids)) if len(ids) == needed else len(ids), needed)


def travellers(club: Club) -> list[SeriesPlayer]:
    by_id = {player.id: player for player in club.players}
    return [by_id[player_id] for player_id in club.travelling if player_id in by_id]


def team_sheet(club: Club) -> TeamSheet:
    """The team for the next match. The best fit on the bench starts for anyone injured or banned."""
    party = travellers(club)
    if (able := sum(player.available for player in party)) < STARTERS:
        raise SquadTooSmallError(able, STARTERS)
    sheet, bench = party[:STARTERS], [player for player in party[STARTERS:] if player.available]
    for place, position in enumerate(LINE_UP):
        if not sheet[place].available:
            cover = [fit(player.profile, position) for player in bench]
            sheet[place] = bench.pop(cover.index(max(cover)))
    sheet += bench
    squad = with_best_jobs(club.name, [player.profile for player in sheet])
    conditions = tuple(Condition(player.tiredness, player.knocks) for player in sheet)
    return TeamSheet(replace(squad, conditions=conditions), tuple(player.id for player in sheet))


def recall_if_short(club: Club, among: Sequence[SeriesPlayer], needed: int) -> ClubUpdate:
    """A club with too few fit players recalls those nearest to fitness, with a knock, and then the banned."""
    out = sorted(
        (player for player in among if not player.available),
        key=lambda player: (player.banned_for, player.injured_for),
    )
    changes: list[Change] = []
    for player in out[: max(needed - (len(among) - len(out)), 0)]:
        back = replace(player, injured_for=0, banned_for=0, left_out_for=0, knocks=max(player.knocks, 1))
        club = club.with_players([back])
        changes += condition_changes(player, back, Cause.SHORT_HANDED)
    return club, changes

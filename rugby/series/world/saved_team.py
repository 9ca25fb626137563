"""The team that a manager saved, and who plays while some of it can't.

A saved starter keeps their place while they are injured, banned or left at home. A stand-in covers it, and
gives it back as soon as they can play.
"""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rugby.engine.selection import fit
from rugby.engine.squad import LINE_UP, STARTERS, Position
from rugby.series.world import assistant, numbers, selection
from rugby.series.world.assistant.picking import current_worth
from rugby.series.world.club import Club, SavedTeam
from rugby.series.world.player import SeriesPlayer


def of(club: Club) -> SavedTeam:
    """A manager who has taken the job over, but has saved no team, keeps the last one that was picked."""
    return club.saved_team or SavedTeam(club.travelling[:STARTERS], club.travelling[STARTERS:])


def save(club: Club, seven: Sequence[int], bench: Sequence[int], among: Sequence[SeriesPlayer]) -> Club:
    """`among` are those who could have been picked. The saved team's other players keep their places."""
    before, pickable = of(club), {player.id for player in among}
    absent = {player.id for player in club.players} - pickable
    promoted = [club.player(player_id) for player_id in seven if player_id not in before.starters]
    stand_ins: dict[int, int] = {}
    for player_id in before.starters:
        if player_id in absent:
            cover = _best_fit(promoted, club.player(player_id).profile.position)
            promoted.remove(cover)
            stand_ins[player_id] = cover.id
    starters = (*(each for each in seven if each not in stand_ins.values()), *stand_ins)
    # Only five of these travel. Those who were in the team before come first, so they get their places back.
    picked = [*bench, *stand_ins.values()]
    kept = [each for each in (*before.starters, *before.reserves) if each in absent or each in picked]
    reserves = tuple(each for each in dict.fromkeys([*kept, *picked]) if each not in starters)
    return replace(club, saved_team=SavedTeam(starters, reserves, stand_ins))


def pick(club: Club) -> Club:
    """The twelve for a tournament. The best of the rest make up for any who are out or have left."""
    team = of(club)
    able = [player for player in sorted(club.contracted, key=current_worth, reverse=True) if player.available]
    able_ids = [player.id for player in able]
    reserves = [player_id for player_id in team.reserves if player_id in able_ids]
    twelve = dict.fromkeys([*in_position(club, _seven(team, able)), *reserves, *able_ids])
    return selection.pick(replace(club, saved_team=team), list(twelve)[: numbers.TRAVELLING])


def line_up(club: Club) -> Club:
    """The seven for the next match, from those who travelled."""
    team = of(club)
    seven = _seven(team, [player for player in selection.travellers(club) if player.available])
    if set(seven) == set(club.travelling[:STARTERS]):
        return club
    return selection.start(replace(club, saved_team=team), in_position(club, seven))


def in_position(club: Club, seven: Sequence[int]) -> tuple[int, ...]:
    """Seven who can play, each in the place that suits them best."""
    return assistant.line_up(replace(club, travelling=tuple(seven))).travelling


def _seven(team: SavedTeam, able: Sequence[SeriesPlayer]) -> list[int]:
    """Each starter or else their stand-in, and then the best fit for any position that has nobody."""
    by_id = {player.id: player for player in able}
    wanted = [each if each in by_id else team.stand_ins.get(each) for each in team.starters]
    seven = [by_id[player_id] for player_id in wanted if player_id in by_id]
    vacant = Counter(LINE_UP) - Counter(player.profile.position for player in seven)
    for position in list(vacant.elements())[: STARTERS - len(seven)]:
        seven.append(_best_fit([player for player in able if player not in seven], position))
    return [player.id for player in seven]


def _best_fit(players: Sequence[SeriesPlayer], position: Position) -> SeriesPlayer:
    return max(players, key=lambda player: fit(player.profile, position))

"""Combines the manager's own decisions with the assistant's, which cover the duties that were left to it."""

from collections import Counter
from collections.abc import Collection, Sequence
from random import Random

from msgspec.structs import replace

from rugby.engine.selection import fit
from rugby.engine.squad import LINE_UP, STARTERS
from rugby.series.models import Duty
from rugby.series.world import assistant, numbers, seasons, selection, training
from rugby.series.world.assistant.picking import current_worth
from rugby.series.world.changes import Change
from rugby.series.world.club import Club, ClubUpdate, World
from rugby.series.world.creation import MANAGERS_CLUB


def prepare(club: Club, duties: Collection[str], rng: Random) -> ClubUpdate:
    """Spend experience, train and pick the twelve, as a club does before each tournament."""
    club, learnt = assistant.spend(club) if Duty.SKILLS in duties else (club, [])
    club, trained = training.train(planned(club, duties), rng)
    return assistant.pick(club) if Duty.TEAM in duties else _keep_selection(club), learnt + trained


def planned(club: Club, duties: Collection[str]) -> Club:
    """The club with the focus of its next training set, and everyone who will rest."""
    advised = assistant.plan(club)
    resting = [*club.resting, *(advised.resting if Duty.REST in duties else ())]
    return training.plan(club, advised.focus, resting)


def in_position(club: Club, seven: Sequence[int]) -> tuple[int, ...]:
    """Seven who can play, each in the place that suits them best."""
    return assistant.line_up(replace(club, travelling=tuple(seven))).travelling


def begin_season(world: World, duties: Collection[str], rng: Random) -> tuple[World, list[Change]]:
    signed: list[Change] = []
    if Duty.CONTRACTS in duties:
        club, free, signed = assistant.sign(world.clubs[MANAGERS_CLUB], world.free)
        world = replace(world.with_club(club), free=free)
    world, news = seasons.start_season(world, rng, managed={MANAGERS_CLUB})
    return world, signed + news[MANAGERS_CLUB]


def _keep_selection(club: Club) -> Club:
    """The manager's last twelve. The best of the rest make up for any who are out or have left."""
    able = [
        player.id for player in sorted(club.contracted, key=current_worth, reverse=True) if player.available
    ]
    kept = [player_id for player_id in club.travelling if player_id in able]
    # The list closes up when a player leaves the club, so only this many are known to have started.
    known = max(STARTERS - (numbers.TRAVELLING - len(club.travelling)), 0)
    seven = _fill_vacancies(
        club, [player_id for player_id in club.travelling[:known] if player_id in able], able
    )
    twelve = dict.fromkeys([*in_position(club, seven), *kept, *able])
    return selection.pick(club, list(twelve)[: numbers.TRAVELLING])


def _fill_vacancies(club: Club, starters: Sequence[int], able: Sequence[int]) -> list[int]:
    """Made up to seven, with the best fit for each position that has nobody."""
    seven = [club.player(player_id) for player_id in starters]
    vacant = Counter(LINE_UP) - Counter(player.profile.position for player in seven)
    for position in list(vacant.elements())[: STARTERS - len(seven)]:
        others = [player for player in map(club.player, able) if player not in seven]
        fits = [fit(player.profile, position) for player in others]
        seven.append(others[fits.index(max(fits))])
    return [player.id for player in seven]

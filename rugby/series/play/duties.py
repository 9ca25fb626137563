"""The manager's club between matches: what they have decided, and the assistant's answer to the rest."""

from collections.abc import Collection, Sequence
from random import Random

from msgspec.structs import replace

from rugby.engine.squad import STARTERS
from rugby.series.models import Duty
from rugby.series.world import assistant, numbers, seasons, selection, training
from rugby.series.world.assistant.picking import form
from rugby.series.world.changes import Change
from rugby.series.world.club import Changed, Club, World
from rugby.series.world.founding import MANAGERS_CLUB


def prepare(club: Club, duties: Collection[str], rng: Random) -> Changed:
    """The break before a tournament."""
    club, learnt = assistant.spend(club) if Duty.SKILLS in duties else (club, [])
    club, trained = training.train(planned(club, duties), rng)
    return assistant.pick(club) if Duty.TEAM in duties else _same_again(club), learnt + trained


def planned(club: Club, duties: Collection[str]) -> Club:
    """With the focus of its next training, and all who will rest."""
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


def _same_again(club: Club) -> Club:
    """The manager's last twelve. The best of the rest make up for any who are out or have left."""
    able = [pro.id for pro in sorted(club.contracted, key=form, reverse=True) if pro.available]
    kept = [player_id for player_id in club.travelling if player_id in able]
    twelve = [*kept, *(player_id for player_id in able if player_id not in kept)][: numbers.TRAVELLING]
    return selection.pick(club, [*in_position(club, twelve[:STARTERS]), *twelve[STARTERS:]])

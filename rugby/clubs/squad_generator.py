"""Invented clubs and players, for a manager who starts from nothing."""

from random import Random

from msgspec.structs import astuple, replace

from rugby.clubs import invented_names, prices
from rugby.engine.selection import with_best_jobs
from rugby.engine.squad import (
    BASIC_SKILLS,
    LINE_UP,
    MAX_ATTRIBUTE,
    MIN_ATTRIBUTE,
    TYPICAL_ATTRIBUTES,
    Attributes,
    Player,
    Position,
    Pronoun,
    Skill,
    Squad,
)

# A generated squad leaves between these shares of the cap unspent, for its manager to play with.
UNSPENT = (0.0, 0.03)

_BENCH = (Position.PROP, Position.HOOKER, Position.SCRUM_HALF, Position.CENTRE, Position.WING)
_EXTRA_SKILLS = [skill for skill in Skill if skill not in (*BASIC_SKILLS, Skill.STUNTY)]
_EXTRA_SKILL_CHANCE = 0.2
_VARIATION = 2

_KITS = (
    ("#b3202c", "#ffffff"),
    ("#14532d", "#f5d547"),
    ("#4c1d95", "#f0abfc"),
    ("#f59e0b", "#111827"),
    ("#0c4a6e", "#7dd3fc"),
    ("#ffffff", "#b3202c"),
)


def club_name(rng: Random) -> str:
    return invented_names.club_names(1, rng)[0]


def kit(rng: Random) -> tuple[str, str]:
    return rng.choice(_KITS)


def recruit(number: int, position: Position, pronoun: Pronoun, rng: Random) -> Player:
    return _typical(number, invented_names.player_name(pronoun, rng), position, pronoun)


def squad(name: str, rng: Random, pronoun: Pronoun = Pronoun.THEY) -> Squad:
    """Twelve players, each near what is typical of the position, who together just fit the cap."""
    players: list[Player] = []
    for number, position in enumerate((*LINE_UP, *_BENCH), start=1):
        own_name = invented_names.player_name(pronoun, rng, unlike=[player.name for player in players])
        players.append(_varied(_typical(number, own_name, position, pronoun), rng))
    while not UNSPENT[0] <= (unspent := 1 - prices.squad_cost(players) / prices.CAP) <= UNSPENT[1]:
        index = rng.randrange(len(players))
        players[index] = _nudged(players[index], 1 if unspent > 0 else -1, rng)
    return with_best_jobs(name, players)


def _typical(number: int, name: str, position: Position, pronoun: Pronoun) -> Player:
    return Player(number, name, position, TYPICAL_ATTRIBUTES[position], BASIC_SKILLS, pronoun)


def _varied(player: Player, rng: Random) -> Player:
    ratings = [value + rng.randint(-_VARIATION, _VARIATION) for value in astuple(player.attributes)]
    extra = [rng.choice(_EXTRA_SKILLS)] * (rng.random() < _EXTRA_SKILL_CHANCE)
    return _with(player, ratings, (*player.skills, *extra))


def _nudged(player: Player, step: int, rng: Random) -> Player:
    ratings = list(astuple(player.attributes))
    ratings[rng.randrange(len(ratings) - 1)] += step  # aggression, the last, is no better for being higher
    return _with(player, ratings, player.skills)


def _with(player: Player, ratings: list[int], skills: tuple[Skill, ...]) -> Player:
    attributes = Attributes(*(min(max(value, MIN_ATTRIBUTE), MAX_ATTRIBUTE) for value in ratings))
    return replace(player, attributes=attributes, skills=skills)

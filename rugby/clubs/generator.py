"""Invented clubs and players, for a manager who starts from nothing."""

from random import Random

from msgspec.structs import astuple, replace

from rugby.clubs import prices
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

_WOMENS_NAMES = """Adaeze Ailsa Amara Aroha Beatriz Bronwen Carys Chiara Dalia Efua Elodie Freya Hana
    Imogen Ines Isla Keira Lani Leila Maeve Marisol Mere Nadia Niamh Priya Rhiannon Sanne Siân Tamsin Thandi
    Yuki Zofia""".split()  # noqa: SIM905
_MENS_NAMES = """Aled Amadou Arlo Bastien Caleb Dario Davit Eamon Enzo Ewan Felix Gethin Hugo Ilan Isak Jory
    Kaito Kwame Leon Lorcan Manu Mateo Nico Oisín Pita Rafa Rory Sami Sipho Tane Tiago Yusuf""".split()  # noqa: SIM905
_FIRST_NAMES = {
    Pronoun.SHE: _WOMENS_NAMES,
    Pronoun.HE: _MENS_NAMES,
    Pronoun.THEY: _WOMENS_NAMES + _MENS_NAMES,
}
_SURNAMES = """Abernay Aldecott Barrowby Belmonde Carrow Dalgety Dunmarra Elvery Fenwright Galvane Harkaway
    Imbrie Jessamy Kerrow Lathbray Lindqvar Maddern Morvane Nakemba Norrell Okandu Orsolo Penhallow Quarrie
    Ravenal Rensmere Sandoro Tamarua Tregale Ulverly Vantori Wexcombe Yarwell Zabrano""".split()  # noqa: SIM905
_PLACES = """Alder Amber Bracken Cinder Copper Elder Fallow Flint Gorse Hazel Heather Lark Marble Otter Raven
    Rowan Silver Sorrel Thistle Willow""".split()  # noqa: SIM905
_PLACE_ENDINGS = ("brook", "cliff", "field", "gate", "haven", "mere", "mouth", "wick")
_NICKNAMES = ("Badgers", "Comets", "Corsairs", "Foxes", "Harriers", "Nomads", "Rovers", "Swifts", "Wanderers")
_KITS = (
    ("#b3202c", "#ffffff"),
    ("#14532d", "#f5d547"),
    ("#4c1d95", "#f0abfc"),
    ("#f59e0b", "#111827"),
    ("#0c4a6e", "#7dd3fc"),
    ("#ffffff", "#b3202c"),
)


def club_name(rng: Random) -> str:
    return f"{rng.choice(_PLACES)}{rng.choice(_PLACE_ENDINGS)} {rng.choice(_NICKNAMES)}"


def kit(rng: Random) -> tuple[str, str]:
    return rng.choice(_KITS)


def recruit(number: int, position: Position, pronoun: Pronoun, rng: Random) -> Player:
    name = f"{rng.choice(_FIRST_NAMES[pronoun])} {rng.choice(_SURNAMES)}"
    return _typical(number, name, position, pronoun)


def squad(name: str, rng: Random, pronoun: Pronoun = Pronoun.THEY) -> Squad:
    """Twelve players, each near what is typical of the position, who together just fit the cap."""
    positions = (*LINE_UP, *_BENCH)
    firsts, lasts = rng.sample(_FIRST_NAMES[pronoun], len(positions)), rng.sample(_SURNAMES, len(positions))
    players = [
        _varied(_typical(index + 1, f"{firsts[index]} {lasts[index]}", position, pronoun), rng)
        for index, position in enumerate(positions)
    ]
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

"""Invented names for clubs and players."""

from collections.abc import Iterable
from random import Random

from rugby.engine.squad import Pronoun
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.womens_clubs import WOMENS_CLUBS

_WOMENS_NAMES = """Abeni Adaeze Ailsa Alba Amara Anika Aroha Asha Ayla Bea Beatriz Bronwen
    Camila Carys Chiara Cleo Dalia Dervla Efua Eira Elif Elodie Esme Farah Femke Freya Gaia
    Greta Hana Hinewai Ife Ilka Imogen Ines Isla Jade Juno Kaia Keira Kenza Lani Leila Lena
    Losa Lucía Maeve Marisol Mei Mere Mina Nadia Nell Niamh Noor Odile Orla Paloma Pia Priya
    Rhiannon Rina Rosa Sade Sanne Selin Sina Siân Talia Tamsin Tess Thandi Una Vera Wren Xenia
    Yara Yuki Zara Zofia Zuri""".split()  # noqa: SIM905
_MENS_NAMES = """Abel Aled Amadou Anton Ari Arlo Bastien Bram Bruno Cai Caleb Cormac Dario
    Davit Dev Diego Eamon Efe Elias Emre Enzo Ewan Felix Finn Florin Gethin Gus Haru Hemi Hugo
    Idris Ilan Isak Ivo Jalen Joel Jory Kai Kaito Kenji Kofi Kwame Lasse Leon Lorcan Luca
    Malik Manu Mateo Milo Nico Nils Noam Oisín Omar Otis Pablo Piet Pita Quinn Rafa Ravi Remi
    Rory Ruben Sami Sefa Sipho Sven Tane Tariq Teo Tiago Timo Umar Viktor Wim Xavi Yusuf
    Zane""".split()  # noqa: SIM905
_FIRST_NAMES = {
    Pronoun.SHE: _WOMENS_NAMES,
    Pronoun.HE: _MENS_NAMES,
    Pronoun.THEY: _WOMENS_NAMES + _MENS_NAMES,
}
_STEMS = """Aber Alde Ash Bal Barra Bel Bran Cal Carra Cor Dal Del Dor Dun Ell Esker Fal Fen
    Gal Gar Hal Har Hol Ister Jar Kel Ker Kor Lan Lind Lor Mal Mar Mor Nak Nor Oka Or Pel Pen
    Quen Rav Ren Ros Sal Sel Tal Tam Tor Tre Ul Val Van Ver Wen Yar Zan""".split()  # noqa: SIM905
_ENDINGS = """aby ado aki ale ani aro ava beck by combe dane den esco etti ford gren ika ley
    low mere mont ola oru ova rick sen stad ton umba wick""".split()  # noqa: SIM905
# A surname is a stem and an ending that don't run two vowels, or the same letter, together.
_SURNAMES = [
    stem + ending
    for stem in _STEMS
    for ending in _ENDINGS
    if stem[-1] != ending[0] and not {stem[-1], ending[0]} <= set("aeiou")
]
_PLACES = """Alder Amber Aspen Birch Bracken Briar Cinder Cobalt Copper Crane Elder Fallow
    Fern Flint Garnet Gorse Granite Hazel Heather Holly Juniper Kestrel Lark Linden Maple
    Marble Osprey Otter Pebble Quartz Raven Reed Rowan Saffron Silver Slate Sorrel Tansy
    Thistle Willow""".split()  # noqa: SIM905
_PLACE_ENDINGS = ("brook", "cliff", "field", "gate", "haven", "mere", "mouth", "wick")
_NICKNAMES = """Badgers Bison Comets Corsairs Cyclones Drakes Foxes Gannets Harriers Hornets
    Ibexes Jackals Kestrels Lancers Mariners Marlins Nomads Otters Pilgrims Puffins Rangers
    Rovers Stags Swifts Titans Vipers Wanderers Wolves""".split()  # noqa: SIM905
_STARTER_PLAYERS = {p.name for club in (*STARTER_CLUBS, *WOMENS_CLUBS) for p in club.squad.players}


def player_name(pronoun: Pronoun, rng: Random, unlike: Iterable[str] = ()) -> str:
    """It shares no word with the names in `unlike`, so that team-mates are easy to tell apart."""
    taken = _words(unlike)
    return f"{_unused_word(_FIRST_NAMES[pronoun], taken, rng)} {_unused_word(_SURNAMES, taken, rng)}"


def is_invented(name: str) -> bool:
    """Whether the game made the name up: for a generated player, or for one of a starter club."""
    first_name, _, surname = name.partition(" ")
    return name in _STARTER_PLAYERS or (first_name in _FIRST_NAMES[Pronoun.THEY] and surname in _SURNAMES)


def club_names(count: int, rng: Random, unlike: Iterable[str] = ()) -> list[str]:
    """No two have the same place or nickname, and none has a nickname from `unlike`, while the words last."""
    taken = _words(unlike)
    names = []
    for _ in range(count):
        place, nickname = _unused_word(_PLACES, taken, rng), _unused_word(_NICKNAMES, taken, rng)
        taken |= {place, nickname}
        names.append(f"{place}{rng.choice(_PLACE_ENDINGS)} {nickname}")
    return names


def _words(names: Iterable[str]) -> set[str]:
    return {word for name in names for word in name.split()}


def _unused_word(words: list[str], taken: set[str], rng: Random) -> str:
    return rng.choice([word for word in words if word not in taken] or words)

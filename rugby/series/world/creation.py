"""A new world: twenty-four invented clubs, ready for the first tournament."""

from collections.abc import Sequence
from itertools import cycle
from random import Random

from msgspec.structs import replace

from rugby.clubs import invented_names
from rugby.engine.squad import Pronoun
from rugby.engine.starter_clubs import STARTER_CLUBS, StarterClub
from rugby.engine.womens_clubs import WOMENS_CLUBS
from rugby.series.world import assistant, budgets, contracts, numbers, seasons
from rugby.series.world.club import Club, Division, World
from rugby.series.world.new_players import PlayerGenerator
from rugby.series.world.player import SeriesPlayer
from rugby.series.world.styles import TRAITS, Policy, Signing, Style, style_of

CLUBS = len(Division) * numbers.DIVISION_SIZE
FIRST_CLUB = CLUBS - 1  # the one that a manager starts with


def create_world(
    seed: str, pronoun: Pronoun, own: Sequence[StarterClub] = (), *, vary: bool = False
) -> World:
    """Copies of the clubs in `own` take the last places of the second division, from `FIRST_CLUB` back.

    With `vary` their players are made to differ more. That is for a starter club, not a manager's own.
    """
    rng = Random(f"founding:{seed}")
    generator = PlayerGenerator(1, rng)
    clubs = _invented(pronoun, [model.squad.name for model in own], rng)
    for behind, model in enumerate(own):
        profiles = generator.varied(model.squad.players) if vary else model.squad.players
        players = tuple(map(generator.copy_of, profiles))
        clubs[FIRST_CLUB - behind] = _copied(clubs[FIRST_CLUB - behind], model, players)
    for club in clubs:
        recruit = generator.youngster if club.players else generator.established_player
        while len(club.players) < numbers.USUAL_SQUAD:
            club = club.joined_by(recruit(club))
        clubs[club.id] = assistant.pick(_under_contract(club, rng))
    free = tuple(generator.free_player(pronoun) for _ in range(2 * numbers.NEW_FREE_PLAYERS))
    return seasons.with_targets(World(tuple(clubs), free, generator.next_id))


def _invented(pronoun: Pronoun, taken: Sequence[str], rng: Random) -> list[Club]:
    """Each division has every style once, and the two clubs of a style sign differently."""
    club_names = invented_names.club_names(CLUBS, rng, unlike=taken)
    kits = rng.sample([*STARTER_CLUBS, *WOMENS_CLUBS], CLUBS)
    shuffled = rng.sample(list(Style), len(Style))
    rules = list(Signing)
    clubs: list[Club] = []
    for division in Division:
        signing = dict(zip(shuffled, cycle(rules[division:] + rules[:division]), strict=False))
        for style in rng.sample(shuffled, numbers.DIVISION_SIZE):
            at = len(clubs)
            budget = budgets.for_rank(division, at + 1)
            club = Club(
                at, club_names[at], kits[at].colour, kits[at].trim, style, pronoun, division, at + 1, budget
            )
            clubs.append(replace(club, policy=Policy(TRAITS[style].focus, signing[style])))
    return clubs


def _copied(club: Club, model: StarterClub, players: tuple[SeriesPlayer, ...]) -> Club:
    return replace(
        club,
        name=model.squad.name,
        colour=model.colour,
        trim=model.trim,
        style=style_of(model.squad.players),
        players=players,
        policy=Policy(),
    )


def _under_contract(club: Club, rng: Random) -> Club:
    """Contracts end in different seasons. A squad that would ask for more than the budget shares it out."""
    above_lowest = [contracts.asking_wage(player) - numbers.LOWEST_WAGE for player in club.players]
    share = min((club.budget - numbers.LOWEST_WAGE * len(club.players)) / max(sum(above_lowest), 1), 1)
    terms = [contracts.LENGTHS[at % len(contracts.LENGTHS)] for at in range(len(club.players))]
    rng.shuffle(terms)
    return club.with_players(
        replace(player, wage=numbers.LOWEST_WAGE + int(share * extra), seasons_left=term)
        for player, extra, term in zip(club.players, above_lowest, terms, strict=True)
    )

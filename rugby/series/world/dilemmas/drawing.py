"""Finding a dilemma in the state of the squad."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from rugby.competitions.formats.ties import Tie
from rugby.engine.squad import STARTERS
from rugby.series.world import contracts, numbers, selection, table
from rugby.series.world.club import Club, World
from rugby.series.world.dilemmas.kinds import Dilemma, Topic
from rugby.series.world.player import Mood, SeriesPlayer

_STARS = 4  # the best players, whose knocks are worth asking about
_ABOUT_A_PLAYER = 3  # times likelier than a dilemma that any club might have


def pending(club: Club) -> Dilemma | None:
    """A dilemma lapses if its player leaves, or if the club can no longer pay what they ask."""
    dilemma = club.dilemma
    if dilemma is None or dilemma.player is None:
        return dilemma
    stands = club.has(dilemma.player) and _affords(club, club.player(dilemma.player), dilemma.wage)
    return dilemma if stands else None


def after_match(club: Club, tie: Tie, *, won: bool) -> Club:
    """Before the Cup's semi-final or final, raise a dilemma if one of the best players has a knock."""
    if not won or tie.for_place != 1 or tie.is_final:
        return club
    able = [player for player in selection.travellers(club) if player.available]
    hurt = [player for player in _best(club)[:_STARS] if player.knocks and player in able]
    if not hurt or len(able) <= STARTERS:
        return club
    return replace(club, dilemma=Dilemma(Topic.KNOCK, hurt[0].id, place=tie.places_open // 2))


def for_the_break(club: Club, world: World, rng: Random) -> Club:
    found = [*_about_players(club, world), *_about_the_club(club, world)]
    fresh = [dilemma for dilemma in found if dilemma.topic not in club.past_topics] or found
    (dilemma,) = rng.choices(fresh, [1 if each.player is None else _ABOUT_A_PLAYER for each in fresh])
    topics = (*club.past_topics, dilemma.topic)[-numbers.DILEMMAS_REMEMBERED :]
    return replace(club, dilemma=dilemma, past_topics=topics)


def pupils(club: Club) -> list[SeriesPlayer]:
    return [player for player in club.contracted if player.age <= numbers.YOUNG_UNTIL]


def _about_players(club: Club, world: World) -> Iterator[Dilemma]:
    """At most one of each topic, about the best player whom it fits."""
    found: dict[Topic, Dilemma] = {}
    can_spare_one = sum(player.available for player in club.contracted) > numbers.TRAVELLING
    for rank, player in enumerate(_best(club)):
        topics = _for_a_starter(club, player, world) if rank < STARTERS else _for_a_reserve(player)
        for dilemma in (*topics, *(_for_anyone(club, player) if can_spare_one and player.available else ())):
            found.setdefault(dilemma.topic, dilemma)
    yield from found.values()


def _for_a_starter(club: Club, player: SeriesPlayer, world: World) -> Iterator[Dilemma]:
    if player.injured_for > 1 and not player.banned_for:
        yield Dilemma(Topic.INJURY, player.id)
    if player.mood is not Mood.CONTENT:
        return
    asked = contracts.asking_wage(player)
    if player.seasons_left == 1 and player.age < numbers.VETERAN_FROM:
        wage = max(round(asked * numbers.EXTENSION_PREMIUM), player.wage)
        if _affords(club, player, wage):
            others = (other for other in world.clubs if other.id != club.id)
            suitor = max(others, key=lambda other: (contracts.appeal(other, player), other.spendable))
            yield Dilemma(Topic.SUITOR, player.id, wage, suitor=suitor.id)
    elif player.wage < numbers.UNDERPAID_BELOW * asked and _affords(club, player, asked):
        yield Dilemma(Topic.PAY_RISE, player.id, asked)


def _for_a_reserve(player: SeriesPlayer) -> Iterator[Dilemma]:
    if player.age <= numbers.YOUNG_UNTIL and player.available and player.mood is Mood.CONTENT:
        yield Dilemma(Topic.YOUNGSTER, player.id)


def _for_anyone(club: Club, player: SeriesPlayer) -> Iterator[Dilemma]:
    """These dilemmas each have an answer that leaves the player out, so the club must have one to spare."""
    if player.age >= numbers.VETERAN_FROM and player.tournament.matches and len(pupils(club)) > 1:
        yield Dilemma(Topic.MENTOR, player.id)
    carded = player.tournament.yellow_cards or player.tournament.red_cards
    if carded and player.rating("aggression") >= numbers.HOT_HEADED_FROM:
        yield Dilemma(Topic.HOTHEAD, player.id)


def _about_the_club(club: Club, world: World) -> Iterator[Dilemma]:
    yield Dilemma(Topic.TOUR)
    yield Dilemma(Topic.CAMP)
    if table.place_of(club, world.division(club.division)) > club.target:
        yield Dilemma(Topic.ASSURANCE, place=min(max(club.target, numbers.GOOD_PLACE), numbers.CUP_PLACES))


def _best(club: Club) -> list[SeriesPlayer]:
    return sorted(club.contracted, key=lambda player: -player.worth)


def _affords(club: Club, player: SeriesPlayer, wage: int) -> bool:
    return wage - player.wage <= max(club.budget - club.wages, 0)

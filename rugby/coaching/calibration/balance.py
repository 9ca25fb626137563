"""Whether the game is worth playing: who takes what share of the points from whom."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from math import sqrt

from msgspec import Struct
from msgspec.structs import replace

from rugby.coaching.coaches import COUNTERS, FIXED_PLANS
from rugby.coaching.simulation import Fixture, Result
from rugby.engine.rules.edition import Length
from rugby.engine.squad import ATTRIBUTE_NAMES, MAX_ATTRIBUTE, MIN_ATTRIBUTE, Squad
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.team import Side

TALENTS = tuple(name for name in ATTRIBUTE_NAMES if name != "aggression")
SQUADS = tuple(club.squad for club in STARTER_CLUBS)
CLUB_BAND = (42, 58)
HOME_BAND = (47, 53)  # with the same club and manager on both sides
COUNTING_BAND = (10, 100)  # the points that a coach gains from Medium by counting its calls
MASTER, MEDIUM, EASY = "computer:master", "computer:medium", "computer:easy"


class Trial(Struct, frozen=True):
    """A challenger against the computer in charge of the plain squad, or of whoever `rival_coach` names."""

    name: str
    band: tuple[float, float]  # for the challenger's share, in percent
    coach: str = "computer"
    rival_coach: str = "computer"
    boosted: tuple[str, ...] = ()
    boost: int = 0

    def fixtures(self, matches: int, seed: int) -> Iterator[Fixture]:
        """Going round the starter clubs, each against itself, with the challenger at home in even matches."""
        pairs = [(improved(squad, self.boosted, self.boost), squad) for squad in SQUADS]
        for number in range(matches):
            challenger, plain = pairs[number // 2 % len(pairs)]
            fixture = Fixture(challenger, plain, f"{seed}:{self.name}:{number}", self.coach, self.rival_coach)
            yield fixture.swapped() if number % 2 else fixture


def trials(matches: int) -> list[Trial]:
    measurably = round(50 + 2 * 50 / sqrt(matches), 2)  # two standard errors
    return [
        Trial("mindreader against master", (95, 100), "mindreader", MASTER),
        *(Trial(f"{plan} against master", (0, 30), plan, MASTER) for plan in FIXED_PLANS),
        Trial("exploiter against master", (0, 57), "exploiter", MASTER),
        Trial("master against hard", (57, 100), MASTER),
        Trial("hard against medium", (57, 100), rival_coach=MEDIUM),
        Trial("medium against easy", (57, 100), MEDIUM, EASY),
        Trial("buttons against easy", (65, 100), "buttons", EASY),
        Trial("hard against players", (65, 100), rival_coach="players"),
        Trial("hard against random", (80, 100), rival_coach="random"),
        Trial("+2 on every attribute", (62, 80), boosted=TALENTS, boost=2),
        *(Trial(f"+4 {talent}", (measurably, 100), boosted=(talent,), boost=4) for talent in TALENTS),
    ]


def counting_fixtures(matches: int, seed: int) -> Iterator[Fixture]:
    """One coach against Medium: that many matches counting its calls, and then as many without."""
    for coach in COUNTERS:
        yield from Trial(coach, (0, 100), coach, MEDIUM).fixtures(matches, seed)


def improved(squad: Squad, attributes: tuple[str, ...], by: int) -> Squad:
    players = []
    for player in squad.players:
        raised = {
            name: max(min(getattr(player.attributes, name) + by, MAX_ATTRIBUTE), MIN_ATTRIBUTE)
            for name in attributes
        }
        players.append(replace(player, attributes=replace(player.attributes, **raised)))
    return replace(squad, players=tuple(players))


def equal_fixtures(matches: int, seed: int, length: Length = Length.FULL) -> Iterator[Fixture]:
    """Each starter club in turn against itself, under the computer."""
    for number in range(matches):
        squad = SQUADS[number % len(SQUADS)]
        yield Fixture(squad, squad, f"{seed}:equal:{number}", length=length)


def round_robin(matches_each: int, seed: int) -> list[Fixture]:
    """Whole rounds, home and away, until every club has played at least that many."""
    rounds = -(-matches_each // (2 * (len(SQUADS) - 1)))
    fixtures = []
    for number in range(rounds):
        for a, b in combinations(SQUADS, 2):
            fixtures += [Fixture(a, b, f"{seed}:{a.name}:{b.name}:{number}")]
            fixtures += [Fixture(b, a, f"{seed}:{b.name}:{a.name}:{number}")]
    return fixtures


def club_shares(fixtures: list[Fixture], results: Iterable[Result]) -> dict[str, float]:
    shares: dict[str, list[float]] = {squad.name: [] for squad in SQUADS}
    for fixture, result in zip(fixtures, results, strict=True):
        shares[fixture.home.name].append(result.share(Side.HOME))
        shares[fixture.away.name].append(result.share(Side.AWAY))
    return {name: sum(taken) / len(taken) for name, taken in shares.items()}

"""Starting a competition: fix the squads, fill the field, seed it and write the fixtures."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random

from rugby.clubs.line_up import CannotFieldError, team_sheet
from rugby.clubs.models import Club
from rugby.competitions.invented_clubs import invented_clubs
from rugby.competitions.models import Competition, Entrant, Fixture, Status
from rugby.competitions.running.working_copy import LockedCompetition
from rugby.engine.squad import Pronoun
from rugby.lobby.models import Rating
from rugby.lobby.ratings import STARTING_RATING


def draw(locked: LockedCompetition, size: int) -> None:
    """Fill the field to `size`, which the format must accept, then seed it and begin."""
    competition, rng = locked.competition, Random(f"draw:{locked.competition.seed}")
    for entrant in locked.entrants:
        _take_latest_side(competition, entrant)
    locked.add_entrants(list(islice(spare_entrants(locked.entrants, rng), size - len(locked.entrants))))
    rng.shuffle(locked.entrants)
    if competition.seeded_by_rating:
        managers = [entrant.manager_id for entrant in locked.entrants]
        ratings = dict(Rating.objects.filter(manager__in=managers).values_list("manager", "mu"))
        locked.entrants.sort(key=lambda e: (e.is_computer, -ratings.get(e.manager_id or 0, STARTING_RATING)))
    begin(locked)


def begin(locked: LockedCompetition) -> None:
    """Start the competition and write its fixtures. The entrants are seeded in their present order."""
    competition = locked.competition
    competition.status, competition.started_at = Status.RUNNING, locked.now
    competition.size = len(locked.entrants)
    for number, entrant in enumerate(locked.entrants):
        entrant.number = number
    fixtures = []
    for tie in locked.format.ties:
        home, away = (
            None if club is None else locked.entrants[club] for club in locked.progress.sides[tie.key]
        )
        fixtures.append(Fixture(competition=competition, key=tie.key, round=tie.round, home=home, away=away))
    locked.add_fixtures(fixtures)


def spare_entrants(entrants: list[Entrant], rng: Random) -> Iterator[Entrant]:
    """Yield unsaved entrants without end: the starter clubs that nobody has, and then invented ones.

    Women's clubs come first if most of the field is women's, and otherwise men's do.
    """
    taken = [entrant.club_name for entrant in entrants]
    pronouns = Counter(entrant.squad.players[0].pronoun for entrant in entrants)
    pronoun = Pronoun.SHE if pronouns[Pronoun.SHE] > pronouns[Pronoun.HE] else Pronoun.HE
    starters = list(Club.objects.starters().exclude(name__in=taken))
    rng.shuffle(starters)
    for club in sorted(starters, key=lambda club: club.pronoun != pronoun):
        with suppress(CannotFieldError):
            entrant = Entrant()
            entrant.copy_club(club, team_sheet(club))
            yield entrant
    for invented in invented_clubs(rng, [*taken, *(club.name for club in starters)], pronoun):
        entrant = Entrant()
        entrant.copy_squad(invented.squad, invented.colour, invented.trim)
        yield entrant


def _take_latest_side(competition: Competition, entrant: Entrant) -> None:
    """Copy the club as it is now. If it has gone or is no longer allowed, keep the copy made on joining."""
    if (club := entrant.club) and not club.is_hidden:
        with suppress(CannotFieldError):
            if competition.admits(club, sheet := team_sheet(club)):
                entrant.copy_club(club, sheet)

"""What an import would cost a club, to be said before it is confirmed."""

from collections.abc import Iterator
from copy import copy

from rugby.clubs import prices
from rugby.clubs.line_up import team_sheet
from rugby.clubs.models import Player
from rugby.clubs.rosters.messages import listed
from rugby.clubs.rosters.plan import ClubPlan, Plan
from rugby.engine.squad import MAX_SQUAD, STARTERS

_ABOVE_ANY_KEY = 2**63


def warnings_for(plan: Plan, importer_id: int | None = None) -> list[str]:
    """Call this before the plan is applied. Nobody is warned that a club has an owner if it is their own."""
    parts = [part for part in plan.clubs if part.changes_anything]
    careers = _with_careers([player for part in parts for player in part.removed])
    return [warning for part in parts for warning in _warnings(part, careers, importer_id)]


def _with_careers(players: list[Player]) -> set[int]:
    # The lobby keeps the careers, and they are deleted with their players.
    clubs = {player.club_id for player in players}
    return set(Player.objects.filter(club__in=clubs, career__matches__gt=0).values_list("pk", flat=True))


def _warnings(part: ClubPlan, careers: set[int], importer_id: int | None) -> Iterator[str]:
    club = part.club
    if club.owner_id not in (None, importer_id):
        yield f"{club} belongs to the manager {club.owner}, who isn't asked."
    if lost := [player for player in part.removed if player.pk in careers]:
        yield f"Removing {listed(lost, MAX_SQUAD)} deletes their career statistics for good."
    if part.size < STARTERS:
        yield f"With {part.size} player{'s' * (part.size != 1)}, {club} can't play: a side needs {STARTERS}."
    elif over := _over_the_cap(part):
        yield (
            f"At {over:,} over the cap of {prices.CAP}, {club} can play only friendlies. "
            '"Fit to the cap" on the club\'s page mends that.'
        )


def _over_the_cap(part: ClubPlan) -> int:
    # Picking a side is slow, so skip it if even the whole club is within the cap.
    if prices.squad_cost([player.to_engine() for player in part.selectable]) <= prices.CAP:
        return 0
    # A team sheet knows players by their keys, which the new ones don't have yet.
    players = sorted(map(copy, part.selectable), key=lambda player: player.number)
    for temporary_pk, player in enumerate(players, start=_ABOVE_ANY_KEY):
        player.pk = player.pk or temporary_pk
    return max(team_sheet(part.club, players).cost - prices.CAP, 0)

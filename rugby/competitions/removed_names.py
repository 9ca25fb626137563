"""Taking a deleted manager's name, or a hidden club's, out of the matches and competitions that copied it."""

from django.db import transaction
from django.db.models import F, Q, QuerySet

from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from rugby.competitions.models import NOT_OVER, Competition
from rugby.engine.squad import Squad
from rugby.engine.team import SIDES
from rugby.lobby.models import DownloadPart
from rugby.matches.models import Match, Occasion, Seat
from rugby.matches.models.match import FORMER_MANAGER, HIDDEN_CLUB
from rugby.matches.models.packing import SQUAD


def remove_manager(manager: Manager) -> None:
    """Call it before the deletion, while the rows still link to the manager."""
    seats = Seat.objects.filter(Q(manager=manager) | Q(simulated_for=manager))
    _refresh_matches(seats)
    seats.update(manager_name=FORMER_MANAGER)
    on_one_device = manager.seats.filter(match__occasion=Occasion.ONE_DEVICE).values("match")
    Seat.objects.filter(match__in=on_one_device).update(manager_name=FORMER_MANAGER)
    manager.entries.update(manager_name=FORMER_MANAGER)
    # One that isn't over is locked and changed after the commit, by `account_changes.withdraw`.
    over = Competition.objects.filter(entrants__manager=manager).exclude(status__in=NOT_OVER)
    over.update(revision=F("revision") + 1)


@transaction.atomic
def update_club(club: Club) -> None:
    """Show each copy of the club as hidden, or by the name that it had when it was copied."""

    def name(packed_squad: bytes | memoryview) -> str:
        return HIDDEN_CLUB if club.is_hidden else SQUAD.unpack(packed_squad, Squad).name

    # This also locks the competitions, which must come before locking their matches.
    Competition.objects.filter(pk__in=club.entries.values("competition")).update(revision=F("revision") + 1)
    for entrant in club.entries.all():
        club.entries.filter(pk=entrant.pk).update(club_name=name(entrant.packed_squad))
    seats = Seat.objects.filter(pk__in=_seats_of(club))
    _refresh_matches(seats)
    for pk, packed_squad in seats.values_list("pk", "packed_squad"):
        Seat.objects.filter(pk=pk).update(club_name=name(packed_squad))


def _seats_of(club: Club) -> set[int]:
    """The seats of simulated fixtures and of retries have no link to their club."""
    found: set[int] = set()
    for side in SIDES:
        seats = Seat.objects.filter(side=side)
        in_fixtures = seats.filter(**{f"match__fixture__{side.name.lower()}__club": club})
        latest = [*seats.filter(club=club), *in_fixtures]
        while latest:
            found.update(seat.pk for seat in latest)
            latest = list(seats.filter(match__retry_of__in=[seat.match_id for seat in latest]))
    return found


def _refresh_matches(seats: QuerySet[Seat]) -> None:
    """Open pages read the matches again, and rivals' CSV files are written again when next asked for."""
    Match.objects.filter(pk__in=seats.values("match")).update(revision=F("revision") + 1)
    DownloadPart.objects.filter(seat__match__in=seats.values("match")).delete()

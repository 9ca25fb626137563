"""Starting a series. It takes a copy of the club, so nothing that happens in it touches the original."""

from django.db import transaction

from rugby.accounts.models import Manager
from rugby.clubs.line_up import CannotFieldError, team_sheet
from rugby.clubs.models import Club
from rugby.coaching.computer import Level
from rugby.engine.squad import Pronoun
from rugby.engine.starter_clubs import StarterClub
from rugby.matches.play import capacity
from rugby.matches.play.starting import new_seed
from rugby.matches.refusal import RefusedError
from rugby.series import limits
from rugby.series.models import Series
from rugby.series.play.locking import lock_series
from rugby.series.play.transitions import TournamentStart
from rugby.series.world.creation import FIRST_CLUB, create_world


def start(manager: Manager, club: Club, pronoun: Pronoun, level: Level) -> Series:
    """Returns the series, ready for its first match."""
    capacity.check_for_room()
    _check_room(manager)
    series = Series(manager=manager, pronoun=pronoun, level=level, seed=new_seed())
    world = create_world(series.seed, pronoun, [_copy(club)], vary=club.is_starter)
    series.manage(world.clubs[FIRST_CLUB])
    tournament_start = TournamentStart(series, world)
    with transaction.atomic():
        # With the manager's row locked, two devices can't both take the last place.
        if not Manager.objects.select_for_update(no_key=True).filter(pk=manager.pk).first():
            raise RefusedError("Your account has been deleted.")
        _check_room(manager)
        series.save(force_insert=True)
        with lock_series(series.pk) as locked:
            tournament_start.save(locked)
    return locked


def has_room(manager: Manager) -> bool:
    return manager.series.count() < limits.SERIES_A_MANAGER


def _check_room(manager: Manager) -> None:
    if not has_room(manager):
        raise RefusedError(f"You can keep {limits.SERIES_A_MANAGER} series. Delete one to start another.")


def _copy(club: Club) -> StarterClub:
    try:
        sheet = team_sheet(club)
    except CannotFieldError as error:
        raise RefusedError(str(error)) from None
    if not sheet.within_cap:
        raise RefusedError(
            f"{club.name} is over the points cap. Bring it within the cap, or pick another club."
        )
    return StarterClub(club.style, club.colour, club.trim, sheet.squad)

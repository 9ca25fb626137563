"""What a league's manager can do. A refusal is a `RefusedError`, and changes nothing.

`round` is the one that their page showed, so that an old page can't start a fixture that it never named.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from rugby.accounts.models import Manager
from rugby.competitions import announcements
from rugby.competitions.leagues import ready_check
from rugby.competitions.leagues.play_options import PlayOptions
from rugby.competitions.models import Competition, Entrant, Fixture, Kind, LeagueSeason, Status
from rugby.competitions.running import live_fixtures
from rugby.competitions.running.change_under_lock import lock_or_refuse
from rugby.competitions.running.working_copy import LockedCompetition
from rugby.matches.refusal import RefusedError, Why


def play_live(competition_id: str, manager: Manager | None, round: int | None = None) -> Fixture:
    """Kick off if the rival is waiting, or else start waiting for them. Returns the fixture."""
    with managing(competition_id, manager) as (locked, mine):
        options = _play_options(locked, mine, round)
        if options.fixture.stage == Fixture.Stage.TO_COME:
            if options.why_not_live:
                raise RefusedError(options.why_not_live)
            if ready_check.is_there(options.rival, locked.now):
                live_fixtures.kick_off(locked, options.fixture)
            else:
                ready_check.set_waiting(options.rival, None)
                ready_check.set_waiting(mine, locked.now)
                rival, topic = [options.rival.manager_id], announcements.Topic.NEXT_MATCH
                announcements.tell(locked.competition, rival, topic, "push-rival-waiting", mine.manager_id)
    return options.fixture


def stop_waiting(competition_id: str, manager: Manager | None) -> None:
    with managing(competition_id, manager) as (_, mine):
        ready_check.set_waiting(mine, None)


def play_alone(competition_id: str, manager: Manager | None, round: int | None = None) -> Fixture:
    """Kick off with no countdown, against the computer's club or the visitors' game plan."""
    with managing(competition_id, manager) as (locked, mine):
        options = _play_options(locked, mine, round)
        if (fixture := options.fixture).stage == Fixture.Stage.TO_COME:
            if options.why_not_alone:
                raise RefusedError(options.why_not_alone)
            live_fixtures.kick_off(locked, fixture, absent=[options.rival], timed=False)
    return fixture


@contextmanager
def managing(competition_id: str, manager: Manager | None) -> Iterator[tuple[LockedCompetition, Entrant]]:
    with lock_or_refuse(competition_id) as locked:
        season_of(locked.competition)
        if manager is None or (mine := locked.entrant_of(manager.pk)) is None:
            raise RefusedError("You aren’t in this league.", Why.SPECTATOR)
        yield locked, mine


def season_of(competition: Competition) -> LeagueSeason:
    if competition.kind != Kind.LEAGUE:
        raise RefusedError("That is only for a league.")
    return competition.league_season


def open_round(locked: LockedCompetition) -> LeagueSeason:
    season = season_of(locked.competition)
    if locked.competition.status != Status.RUNNING:
        raise RefusedError("The league hasn’t started.")
    if season.is_closed or season.deadline_of(season.round) <= locked.now:
        raise RefusedError(
            "The deadline has passed, and the game plans are playing what was left.", Why.STALE
        )
    return season


def _play_options(locked: LockedCompetition, mine: Entrant, round: int | None) -> PlayOptions:
    """How the manager may play this round's fixture. Refuses if there is none, or it has been played."""
    season = open_round(locked)
    if round not in (None, season.round):
        raise RefusedError("That round is over. Here is the next.", Why.STALE)
    in_round = (fixture for fixture in locked.fixtures.values() if fixture.round == season.round)
    if (fixture := next((each for each in in_round if mine in each.sides), None)) is None:
        raise RefusedError("You have no fixture in this round.")
    if fixture.stage not in (Fixture.Stage.TO_COME, Fixture.Stage.LIVE):
        raise RefusedError("That fixture has been played. Each has one attempt.", Why.REPEATED)
    return PlayOptions(season, fixture, locked.tie(fixture).knock_out, mine, locked.now)

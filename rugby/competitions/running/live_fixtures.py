"""Fixtures that are played as live matches."""

from collections.abc import Container
from contextlib import suppress
from dataclasses import replace

from rugby.competitions.models import Competition, Entrant, Fixture, Status
from rugby.competitions.running import results, simulated_fixtures
from rugby.competitions.running.change_under_lock import lock_competition
from rugby.competitions.running.scheduler import scheduler_of
from rugby.competitions.running.working_copy import LockedCompetition
from rugby.engine.rules.edition import Length
from rugby.engine.team import Side
from rugby.matches.models import Assistance, Ending, Match, Occasion, Terms
from rugby.matches.play import queries, rulings, starting


def kick_off(
    locked: LockedCompetition,
    fixture: Fixture,
    *,
    absent: Container[Entrant] = (),
    assistant: Assistance | None = None,
    timed: bool = True,
) -> Match:
    """Start one of `locked.ready()`.

    A stand-in plays for whoever is `absent`. With `assistant`, the assistant makes a manager's calls.
    """
    assert fixture.stage == Fixture.Stage.TO_COME
    competition = locked.competition
    home, away = (
        replace(scheduler_of(competition).side(fixture, entrant), absent=entrant in absent)
        for entrant in fixture.sides
    )
    home, away = (replace(side, assistant=assistant) if side.manager else side for side in (home, away))
    terms = Terms(
        pace=competition.pace if timed else None,
        knock_out=locked.tie(fixture).knock_out,
        length=Length(competition.length),
        occasion=Occasion(competition.kind),
    )
    fixture.stage, fixture.match = Fixture.Stage.LIVE, starting.start(home, away, terms)
    return fixture.match


def count_ended(competition_id: str) -> None:
    """Count the fixtures whose matches have ended, and start whatever is due. It is safe to call twice."""
    ended = Match.objects.finished().filter(
        fixture__competition=competition_id, fixture__stage=Fixture.Stage.LIVE
    )
    # Read before the lock is taken, since a finished match never changes.
    read = {match.pk: (match, match.state, match.tally, queries.tries(match)) for match in ended}
    with suppress(Competition.DoesNotExist), lock_competition(competition_id) as locked:
        for fixture in [each for each in locked.fixtures.values() if each.stage == Fixture.Stage.LIVE]:
            if fixture.match_id is None:
                simulated_fixtures.send_to_worker(locked, [fixture])  # An admin has deleted its match.
            elif fixture.match_id in read:
                match, state, tally, tries = read[fixture.match_id]
                if match.has_result:
                    results.count(locked, fixture, state, tally, tries, _conceded_by(match))
                else:
                    simulated_fixtures.send_to_worker(locked, [fixture])  # An admin has stopped it.


def cancel(locked: LockedCompetition) -> None:
    """End the competition with no places, and its live matches with no result."""
    locked.competition.status, locked.competition.finished_at = Status.CANCELLED, locked.now
    for fixture in locked.fixtures.values():
        if fixture.stage == Fixture.Stage.LIVE and fixture.match_id:
            rulings.stop(fixture.match_id)
        if fixture.stage != Fixture.Stage.PLAYED:
            fixture.stage, fixture.due_at = Fixture.Stage.TO_COME, None


def _conceded_by(match: Match) -> Side | None:
    return None if match.ending == Ending.FULL_TIME else Side(match.winner or 0).other

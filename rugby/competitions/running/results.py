"""Counting a result, and what follows from it."""

from collections.abc import Iterable

from rugby.coaching.tally import Tally
from rugby.coaching.tries import Try
from rugby.competitions.formats.scores import Score
from rugby.competitions.models import Fixture, Status
from rugby.competitions.running.scheduler import scheduler_of
from rugby.competitions.running.working_copy import LockedCompetition
from rugby.engine.state import State
from rugby.engine.team import Side


def score_of(state: State, tally: Tally, conceded_by: Side | None = None) -> Score:
    tries = tally.teams[Side.HOME].tries, tally.teams[Side.AWAY].tries
    if conceded_by is not None:
        return Score.conceded(conceded_by, state.score, tries)
    return Score.of_match(state.score, tries, state.winner)


def count(
    locked: LockedCompetition,
    fixture: Fixture,
    state: State,
    tally: Tally,
    tries: Iterable[Try],
    conceded_by: Side | None = None,
) -> None:
    """Store a result and fill in later fixtures and places. The fixture must have no result yet."""
    fixture.set_result(score_of(state, tally, conceded_by), tries)
    scheduler_of(locked.competition).after_result(locked, fixture, state, tally)
    progress = locked.progress
    for key, clubs in progress.sides.items():
        later = locked.fixtures[key]
        if later.home_id is None or later.away_id is None:
            later.home, later.away = (None if club is None else locked.entrants[club] for club in clubs)
    if progress.places:
        for place, club in enumerate(progress.places, start=1):
            locked.entrants[club].place = place
        locked.competition.status, locked.competition.finished_at = Status.FINISHED, locked.now
        scheduler_of(locked.competition).after_last_result(locked)

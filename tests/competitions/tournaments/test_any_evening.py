"""Whole tournaments through the real tables, with random results, absences, removals and pauses."""

from collections import Counter
from contextlib import suppress
from itertools import combinations
from random import Random

import pytest
from django.utils import timezone

from rugby.accounts.models import Manager
from rugby.competitions import entries, organiser
from rugby.competitions.models import Fixture, Shape, Status
from rugby.competitions.presentation.overview import Overview
from rugby.competitions.tournaments import actions
from rugby.competitions.tournaments.next_step import next_step
from rugby.engine.state import Moment
from rugby.matches.models import Ending, Match
from rugby.matches.models.packing import pack
from rugby.matches.refusal import RefusedError
from tests.competitions.evenings import fresh, run_out_the_wait, started, tick
from tests.support.tasks import run_tasks

MOST_STEPS = 400
POOLS, KNOCK_OUT = Shape.POOLS_AND_CUP, Shape.KNOCK_OUT


def end_at_random(match, rng):
    state = match.state
    home, away = rng.sample(range(5), 2) if match.knock_out else rng.choices(range(3), k=2)
    state.teams[0].points, state.teams[1].points = 7 * home, 7 * away
    state.moment = Moment.FULL_TIME
    Match.objects.filter(pk=match.pk).update(
        packed_state=pack(state), ending=Ending.FULL_TIME, winner=state.winner, finished_at=timezone.now()
    )


def meddle(tournament, managers, rng):
    """Any of these may come at the wrong moment, and is then refused."""
    boss, someone = managers[0], rng.choice(managers)
    with suppress(RefusedError):
        match rng.randrange(6):
            case 0:
                organiser.remove(tournament.pk, boss, someone.pk)
            case 1:
                gone = [each for each in managers if not each.entries.exists()] or [someone]
                entries.ask_for_a_place(tournament.pk, gone[0])
                organiser.give_place(tournament.pk, boss, gone[0].pk)
            case 2:
                actions.pause(tournament.pk, boss)
            case _:
                actions.say_ready(tournament.pk, someone)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("shape", "how_many", "field"), [(POOLS, 2, 4), (POOLS, 11, 12), (KNOCK_OUT, 7, 8), (KNOCK_OUT, 23, 24)]
)
def test_it_ends_with_every_place_filled_whatever_happens(db, shape, how_many, field):
    rng, managers = Random(how_many), [Manager.objects.create_guest() for _ in range(how_many)]
    tournament = started(managers, shape=shape, seed=f"seed {how_many}", carries_over=True)
    for _ in range(MOST_STEPS):
        if (tournament := fresh(tournament)).over:
            break
        if tournament.is_paused and rng.random() < 0.5:
            actions.resume(tournament.pk, managers[0])
        meddle(tournament, managers, rng)
        rng.choice([run_tasks, lambda: run_out_the_wait(tournament)])()
        live = list(Match.objects.live().order_by("fixture"))
        playing = Counter(seat.club_name for match in live for seat in match.seats.all())
        assert set(playing.values()) <= {1}
        overview = Overview(fresh(tournament))
        assert not (overview.competition.over and live)
        assert all(next_step(overview, entrant).headline for entrant in overview.entrants)
        for match in live:
            if rng.random() < 0.6:
                end_at_random(match, rng)
        tick()

    overview = Overview(tournament)
    assert tournament.status == Status.FINISHED
    assert sorted(entrant.place for entrant in overview.entrants) == list(range(1, field + 1))
    assert (
        Match.objects.count()
        == tournament.fixtures.filter(stage=Fixture.Stage.PLAYED).count()
        == len(overview.fixtures)
    )
    for table in overview.tables:
        met = sorted(tuple(sorted(side.entrant.pk for side in each.sides)) for each in table.fixtures)
        assert met == list(combinations(sorted(standing.entrant.pk for standing in table.standings), 2))
        assert [standing.row.played for standing in table.standings] == [3] * 4

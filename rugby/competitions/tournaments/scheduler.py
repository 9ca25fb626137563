"""What starts when in a tournament. Each fixture waits only for its own two sides."""

from dataclasses import replace
from datetime import datetime

from rugby.coaching.tally import Tally
from rugby.competitions import announcements, limits
from rugby.competitions.formats.pools_and_cup import FIELD_SIZES, field_for
from rugby.competitions.models import Entrant, Fixture
from rugby.competitions.running import live_fixtures, simulated_fixtures
from rugby.competitions.running.draw import draw
from rugby.competitions.running.scheduler import OrganisedScheduler
from rugby.competitions.running.working_copy import LockedCompetition
from rugby.competitions.tournaments import injuries_and_bans
from rugby.engine.state import State
from rugby.matches.models import Seat
from rugby.matches.play import starting
from rugby.matches.refusal import RefusedError


class TournamentScheduler(OrganisedScheduler):
    most_managers = max(FIELD_SIZES)

    def start(self, locked: LockedCompetition) -> None:
        """Even one manager gets a tournament, so that a small field is never left waiting."""
        if not locked.entrants:
            raise RefusedError("Nobody has joined yet.")
        draw(locked, field_for(max(len(locked.entrants), locked.competition.size)))

    def run(self, locked: LockedCompetition) -> datetime | None:
        if locked.competition.is_paused:
            # Nobody is expected at their phone in a break, so afterwards everyone is asked again.
            for fixture in locked.ready():
                _stop_waiting(fixture)
            return None
        unmanned = [fixture for fixture in locked.ready() if all(side.is_computer for side in fixture.sides)]
        for fixture in unmanned:
            _stop_waiting(fixture)
        simulated_fixtures.send_to_worker(locked, unmanned)
        for fixture in locked.ready():
            is_new = fixture.due_at is None
            fixture.due_at = fixture.due_at or locked.now + limits.WAIT_FOR_READY
            unready = [side for side in fixture.sides if not (side.is_computer or side.is_ready)]
            if fixture.due_at <= locked.now or all(map(_missed_last_match, unready)):
                live_fixtures.kick_off(locked, fixture, absent=unready)
                _stop_waiting(fixture)
            elif is_new:
                asked, topic = [side.manager_id for side in unready], announcements.Topic.NEXT_MATCH
                announcements.tell(locked.competition, asked, topic, "push-ready-check")
        return min((fixture.due_at for fixture in locked.ready() if fixture.due_at), default=None)

    def side(self, fixture: Fixture, entrant: Entrant) -> starting.Entrant:
        side = super().side(fixture, entrant)
        assert isinstance(side.club, starting.FixedSide)
        return replace(side, club=replace(side.club, squad=injuries_and_bans.squad_of(entrant)))

    def after_result(self, locked: LockedCompetition, fixture: Fixture, state: State, tally: Tally) -> None:
        if locked.competition.carries_over:
            for entrant, team in zip(fixture.sides, state.teams, strict=True):
                injuries_and_bans.record_match(entrant, team)

    def manager_changed(self, locked: LockedCompetition, entrant: Entrant) -> None:
        entrant.is_ready = False
        for fixture in locked.ready():
            if entrant in fixture.sides and not entrant.is_computer:
                fixture.due_at = None  # A latecomer has the whole wait to get ready in.


def _missed_last_match(entrant: Entrant) -> bool:
    """Whether the computer stood in for all of the manager's last match. If so, nobody waits for them."""
    seats = Seat.objects.filter(
        manager=entrant.manager_id, match__fixture__competition=entrant.competition_id
    )
    last = seats.order_by("match__fixture__round").values("stand_in", "has_called").last()
    return last is not None and last["stand_in"] and not last["has_called"]


def _stop_waiting(fixture: Fixture) -> None:
    fixture.due_at = None
    for side in fixture.sides:
        side.is_ready = False

"""What differs between a tournament, a league and a tournament of the World Series."""

from abc import ABC, abstractmethod
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from rugby.coaching.computer import Level
from rugby.coaching.tally import Tally
from rugby.competitions.models import Entrant, Fixture
from rugby.engine.state import State
from rugby.matches.play import starting

if TYPE_CHECKING:
    from rugby.competitions.running.held import HeldCompetition


class Director(ABC):
    """Each method but `side` is called with the competition locked."""

    @abstractmethod
    def advance(self, held: "HeldCompetition") -> datetime | None:
        """Start whatever is due at `held.now`, and say when to be called again if nothing else happens.

        It follows every change to a competition that isn't over, so it must be safe to call at any time.
        """

    def side(self, fixture: Fixture, entrant: Entrant) -> starting.Entrant:
        """How the entrant takes the field, for a live match or a simulated one."""
        club = starting.FixedSide(
            entrant.squad, entrant.colour, entrant.trim, entrant.club_id, tuple(entrant.player_ids)
        )
        return starting.Entrant(entrant.manager, club, Level(entrant.level))

    def counted(self, held: "HeldCompetition", fixture: Fixture, state: State, tally: Tally) -> None:  # noqa: B027
        """Once for each fixture, with its match as it ended."""

    def finished(self, held: "HeldCompetition") -> None:  # noqa: B027
        """Once, when every entrant has a place."""

    def give_back(self, held: "HeldCompetition", lost: timedelta) -> None:
        """The server was down for this long, which is nobody's absence."""
        for fixture in held.fixtures.values():
            if fixture.due_at and fixture.stage != Fixture.Stage.PLAYED:
                fixture.due_at += lost


directors: dict[str, Director] = {}  # by `Kind`; each kind adds its own as the app loads

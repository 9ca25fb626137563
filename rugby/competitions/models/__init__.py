"""The tables. `running.held.locked` says how they may be changed."""

from rugby.competitions.models.competition import ClubRule, Competition, Kind, Shape, Status
from rugby.competitions.models.entrant import Entrant
from rugby.competitions.models.fixture import Fixture
from rugby.competitions.models.latecomer import Latecomer

__all__ = ["ClubRule", "Competition", "Entrant", "Fixture", "Kind", "Latecomer", "Shape", "Status"]

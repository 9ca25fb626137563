"""The tables. `running.change_under_lock` says how they may be changed."""

from rugby.competitions.models.competition import (
    NOT_OVER,
    ORGANISED_KINDS,
    ClubRule,
    Competition,
    Kind,
    Shape,
    Status,
)
from rugby.competitions.models.entrant import Entrant
from rugby.competitions.models.fixture import Fixture
from rugby.competitions.models.latecomer import Latecomer
from rugby.competitions.models.league import LeagueEntry, LeagueSeason

__all__ = [
    "NOT_OVER",
    "ORGANISED_KINDS",
    "ClubRule",
    "Competition",
    "Entrant",
    "Fixture",
    "Kind",
    "Latecomer",
    "LeagueEntry",
    "LeagueSeason",
    "Shape",
    "Status",
]

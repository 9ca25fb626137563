"""A series' tables. `play.locking` says how they may be changed."""

from rugby.series.models.club import SeriesClub
from rugby.series.models.history import Career, Season
from rugby.series.models.series import Duty, MatchMode, Series, SimulationScope, Stage
from rugby.series.models.tournament import Tournament

__all__ = [
    "Career",
    "Duty",
    "MatchMode",
    "Season",
    "Series",
    "SeriesClub",
    "SimulationScope",
    "Stage",
    "Tournament",
]

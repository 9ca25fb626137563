"""A series' tables. `play.locking` says how they may be changed."""

from rugby.series.models.achievement import Achievement
from rugby.series.models.club import SeriesClub
from rugby.series.models.history import Award, Career, Season
from rugby.series.models.meeting import Meeting
from rugby.series.models.series import Duty, MatchMode, Series, SimulationScope, Stage
from rugby.series.models.tournament import Tournament

__all__ = [
    "Achievement",
    "Award",
    "Career",
    "Duty",
    "MatchMode",
    "Meeting",
    "Season",
    "Series",
    "SeriesClub",
    "SimulationScope",
    "Stage",
    "Tournament",
]

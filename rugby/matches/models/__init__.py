from rugby.matches.models.challenge import Challenge
from rugby.matches.models.match import Ending, Match, Seat, Turn
from rugby.matches.models.server import Attendance, Process, Tick
from rugby.matches.models.terms import Pace, Terms

__all__ = ["Attendance", "Challenge", "Ending", "Match", "Pace", "Process", "Seat", "Terms", "Tick", "Turn"]

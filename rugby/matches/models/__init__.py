from rugby.matches.models.challenge import Challenge
from rugby.matches.models.match import Assistance, Ending, Match, Seat
from rugby.matches.models.review import Advice, MatchReview
from rugby.matches.models.saved_plan import SavedPlan
from rugby.matches.models.script import Script
from rugby.matches.models.server import Attendance, Process, Tick
from rugby.matches.models.terms import Occasion, Pace, Terms
from rugby.matches.models.turn import Archive, Turn, stored_turns

__all__ = [
    "Advice",
    "Archive",
    "Assistance",
    "Attendance",
    "Challenge",
    "Ending",
    "Match",
    "MatchReview",
    "Occasion",
    "Pace",
    "Process",
    "SavedPlan",
    "Script",
    "Seat",
    "Terms",
    "Tick",
    "Turn",
    "stored_turns",
]

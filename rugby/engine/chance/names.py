"""The code of each contest. Records hold the values, so a value never changes."""

from enum import StrEnum


class Name(StrEnum):
    TOSS = "Toss"

    KICK = "Kick"
    TEN_METRES = "Ten metres"
    JUMP = "Jump"
    HIGH_BALL = "High ball"
    FEED = "Feed"
    SCRUM = "Scrum"
    THROW_IN = "Throw-in"
    STRAIGHT_THROW = "Straight throw"
    LINE_OUT = "Line-out"

    PACE = "Pace"
    FOOTWORK = "Footwork"
    STRENGTH = "Strength"
    CHASE = "Chase"
    CAUGHT_AFTER = "Tenths of the way to the line"
    BALL_IN_THE_TACKLE = "Ball in the tackle"
    TOUCHLINE = "Touchline"
    OVER_THE_LINE = "Over the line"
    RUCK = "Ruck"
    RACE = "Race for the ball"

    SHOOTING_OUT = "Shooting out of the line"
    INTERCEPTION = "Interception"
    SAFE_THROW = "Safe Throw"
    THROW = "Throw"
    HAIL_MARY = "Hail Mary"
    CATCH = "Catch"
    METRES_ASTRAY = "Metres astray"
    METRES_BACK = "Metres back"
    FAILED_PASS = "Failed pass"

    BOUNCE = "Bounce"
    LENGTH_OF_KICK = "Metres either way"
    FINDING_TOUCH = "Finding touch"
    KICK_AT_GOAL = "Kick at goal"
    ON_TARGET = "On target"

    INJURY = "Injury"
    WHO_IS_HURT = "Who is hurt"
    PENALTY = "Penalty against"
    WHO_GAVE_IT_AWAY = "Who gave it away"
    CARD = "Card"
    DELIBERATE_KNOCK_ON = "Deliberate knock-on"

    # Choices that are left to the players.
    KICKERS_CHOICE = "The Kicker's choice"
    CHASERS_LANE = "The Chaser's lane"
    CARRIERS_CHOICE = "The carrier's choice"
    RUNNERS_CHOICE = "The runner's choice"
    WHICH_PASS = "Which pass"
    IN_CONTACT = "In contact"
    OWN_IN_GOAL = "Behind his own line"
    CAPTAINS_CHOICE = "The captain's choice"
    DEFENCES_CHOICE = "The defence's choice"
    SWEEPERS_GUESS = "The Sweeper's guess"

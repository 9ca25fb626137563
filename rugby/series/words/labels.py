"""Names for a club's choices, styles and targets."""

from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.series.world import numbers
from rugby.series.world.club import Club, Division
from rugby.series.world.contracts import Role
from rugby.series.world.styles import Focus, Signing, Style

# A name, and what it is for.
FOCUSES = {
    Focus.PACE: ("Pace", "Finish breaks, and chase them down."),
    Focus.FOOTWORK: ("Footwork", "Beat the defender in front."),
    Focus.STRENGTH: ("Strength", "Win tackles, rucks and scrums."),
    Focus.HANDS: ("Hands", "Passing and handling."),
    Focus.RESTARTS: ("Restarts", "Kicking and jumping."),
}
SIGNINGS = {
    Signing.VALUE: ("Value", "The most for the wage."),
    Signing.YOUTH: ("Youth", "Players who will grow."),
    Signing.PROVEN: ("Proven", "The best today, whatever their age."),
    Signing.STARS: ("Stars", "A great seven, and a cheap bench."),
}
ROLES = {
    Role.STARTER: "Would start for you.",
    Role.BENCH: "Would be on your bench.",
    Role.RESERVE: "Would seldom play for you.",
}
ROLES_ELSEWHERE = {
    Role.STARTER: "Would start for them.",
    Role.BENCH: "Would be on their bench.",
    Role.RESERVE: "Would seldom play for them.",
}
NO_CLUBS_COLOUR = "#8a9099"  # of a free player's shirt
STYLES = {style: model.style for style, model in zip(Style, STARTER_CLUBS, strict=True)}


def target(club: Club) -> str:
    if club.target == 1:
        return "Win the title"
    if club.division is Division.SECOND and club.target == numbers.PROMOTED:
        return "Win promotion"
    if club.division is Division.FIRST and club.target == numbers.DIVISION_SIZE - numbers.PROMOTED:
        return "Stay up"
    return f"Finish in the top {club.target}"


def money(thousands: int) -> str:
    return f"{thousands:,}k"


def matches(number: int) -> str:
    return "1 match" if number == 1 else f"{number} matches"

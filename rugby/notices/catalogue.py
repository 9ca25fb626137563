"""The words of every notice. A stored notice has only a code from here, and the values for its gaps.

The gap `{manager}` is the present name of the manager that the notice is `about`. Codes are stored, so
renaming one needs a migration.
"""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import TextChoices


class Kind(TextChoices):
    """What a manager can have pushed to a device. Each can be switched off."""

    CHALLENGE = "challenge", "A challenge, or a competition in your clubhouse"
    MATCH = "match", "Your match is ready"
    DEADLINE = "deadline", "A league’s deadline is near, or has moved"
    PLAN = "plan", "Someone has played your game plan"


@dataclass(frozen=True)
class Wording:
    sentence: str
    action: str = "Open"  # the label of the notice's link
    tab_title: str = ""  # with this, the notice also chimes and marks the browser's tab
    push: Kind | None = None  # with this, it also goes to the manager's devices
    push_within: timedelta = timedelta(days=1)  # after this, a push would be too late to be of use
    push_only: bool = False  # no page shows it, because pages have the news in another form


CATALOGUE = {
    # These are prompts: they are never stored, and a page shows each for as long as it is true.
    "match-begun": Wording(
        "Your match with {rival} has begun.", "Go to the match", tab_title="Your match has begun"
    ),
    "ready-check": Wording("You’re on next in {competition}.", "Get ready", tab_title="You’re on next"),
    "rival-waiting": Wording("{rival} is waiting to play you in {competition}.", "Play"),
    "held-up": Wording("{competition} is held up, because the server’s worker isn’t running."),
    # These tell a device of what a prompt or a league's page shows.
    "push-match-begun": Wording(
        "Your match has begun.", push=Kind.MATCH, push_within=timedelta(minutes=2), push_only=True
    ),
    "push-ready-check": Wording(
        "You’re on next in {competition}.", push=Kind.MATCH, push_within=timedelta(minutes=2), push_only=True
    ),
    "push-rival-waiting": Wording(
        "{manager} is waiting to play you in {competition}.",
        push=Kind.MATCH,
        push_within=timedelta(minutes=15),
        push_only=True,
    ),
    "push-deadline-near": Wording(
        "You have less than a day left to play your fixture in {competition}.",
        push=Kind.DEADLINE,
        push_within=timedelta(hours=6),
        push_only=True,
    ),
    # Playing when apart.
    "challenge-accepted": Wording(
        "{manager} has accepted your challenge. The match starts when you are both there.",
        "Go to the match",
        tab_title="Your match is ready",
        push=Kind.MATCH,
    ),
    "rival-arrived": Wording(
        "{manager} is ready for your match. It starts when you are both there.",
        "Go to the match",
        tab_title="Your match is ready",
        push=Kind.MATCH,
    ),
    "plan-won": Wording("Your game plan beat {manager}, {score}.", "Watch or answer", push=Kind.PLAN),
    "plan-lost": Wording("{manager} beat your game plan, {score}.", "Watch or answer", push=Kind.PLAN),
    "plan-drew": Wording("{manager} drew with your game plan, {score}.", "Watch or answer", push=Kind.PLAN),
    "plan-conceded": Wording("{manager} conceded against your game plan.", "Watch or answer", push=Kind.PLAN),
    # Tournaments and leagues.
    "now-organiser": Wording("You are now the organiser of {competition}."),
    "handed-over": Wording("{manager} is now the organiser of {competition}, in your place."),
    "latecomer-asking": Wording("{manager} is asking for a place in {competition}.", "Answer"),
    "place-given": Wording("You have a place in {competition}. Your club is {club}."),
    "place-declined": Wording("The organiser has declined your request for a place in {competition}."),
    "removed": Wording("The organiser has removed you from {competition}."),
    "replaced": Wording("The organiser has given your club in {competition} to another manager."),
    "paused": Wording("The organiser has paused {competition}. No new match starts until it resumes."),
    "cancelled": Wording("{competition} has been cancelled."),
    "never-started": Wording("{competition} has been deleted, because nobody started it."),
    "start-failed": Wording("{competition} could not start at the time that you set. It is still open."),
    "league-begun": Wording("{competition} has begun."),
    "season-begun": Wording("The next season has begun: {competition}."),
    "left-out-of-season": Wording("{competition} has begun without you, as you can’t enter it just now."),
    "deadline-moved": Wording(
        "The organiser has moved this round’s deadline in {competition}.", push=Kind.DEADLINE
    ),
    # Direct challenges and clubhouses.
    "challenged": Wording("{manager} challenges you to a match.", "Answer", push=Kind.CHALLENGE),
    "challenge-declined": Wording("{manager} has declined your challenge."),
    "clubhouse-competition": Wording(
        "{manager} has opened {competition} in {clubhouse}.", "Have a look", push=Kind.CHALLENGE
    ),
    "clubhouse-owner": Wording("You are now an owner of {clubhouse}."),
    "clubhouse-not-owner": Wording("You are no longer an owner of {clubhouse}."),
    "clubhouse-removed": Wording("You have been removed from {clubhouse}."),
    "clubhouse-closed": Wording("{clubhouse} has been closed."),
    "name-reported": Wording("A manager’s name has been reported.", "Review"),
    # Quick match.
    "friendly-rival-over-cap": Wording(
        "Your quick match is a friendly, because your rival’s club is over the points cap."
    ),
    "friendly-own-over-cap": Wording(
        "Your quick match is a friendly, because your club is over the points cap."
    ),
    # Accounts and clubs.
    "renamed-by-admin": Wording("An admin has changed the name that you are shown by."),
    "nickname-taken": Wording("An account has taken your nickname, so “(guest)” now follows it."),
    "club-hidden": Wording("An admin has hidden {club}. Nobody else can see it, and it can’t be picked."),
}

PUSH_ONLY = [code for code, wording in CATALOGUE.items() if wording.push_only]

"""The words of every notice. A stored notice has only a code from here, and the values for its gaps.

The gap `{manager}` is the present name of the manager that the notice is `about`. Codes are stored, so
renaming one needs a migration.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Wording:
    sentence: str
    action: str = "Open"  # the label of the notice's link
    tab_title: str = ""  # with this, the notice also chimes and marks the browser's tab


CATALOGUE = {
    # These are prompts. They are worked out and never stored, so each shows for as long as it is true.
    "match-begun": Wording(
        "Your match with {rival} has begun.", "Go to the match", tab_title="Your match has begun"
    ),
    "ready-check": Wording("You’re on next in {competition}.", "Get ready", tab_title="You’re on next"),
    "rival-waiting": Wording("{rival} is waiting to play you in {competition}.", "Play"),
    "held-up": Wording("{competition} is held up, because the server’s worker isn’t running."),
    # Playing when apart.
    "challenge-accepted": Wording(
        "{manager} has accepted your challenge. The match starts when you are both there.",
        "Go to the match",
        tab_title="Your match is ready",
    ),
    "rival-arrived": Wording(
        "{manager} is ready for your match. It starts when you are both there.",
        "Go to the match",
        tab_title="Your match is ready",
    ),
    "plan-won": Wording("Your game plan beat {manager}, {score}.", "Watch or answer"),
    "plan-lost": Wording("{manager} beat your game plan, {score}.", "Watch or answer"),
    "plan-drew": Wording("{manager} drew with your game plan, {score}.", "Watch or answer"),
    "plan-conceded": Wording("{manager} conceded against your game plan.", "Watch or answer"),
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
    "deadline-moved": Wording("The organiser has moved this round’s deadline in {competition}."),
    # Direct challenges and clubhouses.
    "challenged": Wording("{manager} challenges you to a match.", "Answer"),
    "challenge-declined": Wording("{manager} has declined your challenge."),
    "clubhouse-competition": Wording("{manager} has opened {competition} in {clubhouse}.", "Have a look"),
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

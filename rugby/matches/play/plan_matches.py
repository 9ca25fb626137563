"""Playing against another manager's club and game plan while they are away. It is never rated.

The computer has the plan's seat and bears its manager's name. That manager has no seat, so they can watch but
not take over, and the match counts towards none of their limits.
"""

from django.db import transaction

from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from rugby.engine.rules.edition import Length
from rugby.matches.models import Ending, Match, Occasion, SavedPlan, Terms
from rugby.matches.models.match import MatchQuerySet
from rugby.matches.play import starting
from rugby.matches.play.starting import Entrant
from rugby.matches.refusal import RefusedError
from rugby.notices.sending import notify


def own_plan(manager: Manager, club: Club, length: Length) -> SavedPlan:
    """The manager's plan. If they have none yet, it is the default one with this club."""
    return SavedPlan.objects.get_or_create(manager=manager, defaults={"club": club, "length": length})[0]


@transaction.atomic
def play(saved: SavedPlan, manager: Manager, club: Club, answers: Match | None = None) -> Match:
    """The manager has the home side. They are given a plan too, so that they can be answered."""
    if saved.manager == manager:
        raise RefusedError("You can’t play your own game plan. Send the link to a friend.")
    starting.check_not_blocked(manager, saved.manager)
    length = Length(answers.length if answers else saved.length)
    own_plan(manager, club, length)
    terms = Terms(pace=None, length=length, occasion=Occasion.GAME_PLAN)
    return starting.start(Entrant(manager, club), _entrant(saved), terms, rematch_of=answers)


@transaction.atomic
def answer(match_id: str, manager: Manager | None) -> Match:
    """Play the plan of whoever played this manager's. A second answer to a match leads to the first."""
    if manager is None or not against(manager).filter(pk=match_id).exists():
        raise RefusedError("Only the manager whose game plan was played can answer.")
    match = Match.objects.select_for_update(no_key=True).get(pk=match_id)
    if answered := Match.objects.filter(rematch_of=match).first():
        return answered
    if not match.has_result:
        raise RefusedError("A match can be answered only once it has a result.")
    if not (theirs := SavedPlan.objects.filter(manager=match.home.manager).first()):
        raise RefusedError(f"{match.home.manager_name} has no game plan to play against any more.")
    own = SavedPlan.objects.filter(manager=manager).first()
    club = own.club if own and own.club and not obstacle(own) else starting.default_club(manager, theirs.club)
    return play(theirs, manager, club, answers=match)


def against(manager: Manager) -> MatchQuerySet:
    """The matches against this manager's plan, the latest first."""
    played = Match.objects.filter(occasion=Occasion.GAME_PLAN, seats__simulated_for=manager)
    return played.order_by("-started_at")


def obstacle(saved: SavedPlan) -> str:
    """Why nobody could play the plan now. Empty if nothing is in the way."""
    try:
        starting.check_entrant(_entrant(saved), Terms(pace=None))
    except RefusedError as refusal:
        return str(refusal)
    return ""


def tell_result(match: Match) -> None:
    """A rival's later result takes the place of their earlier one. The plan's page lists them all."""
    rival, plan = match.home, match.away
    if rival.manager_id in (None, plan.simulated_for_id):
        return
    if match.ending == Ending.CONCEDED:
        code = "plan-conceded"
    else:
        code = {None: "plan-drew", rival.side: "plan-lost", plan.side: "plan-won"}[match.winner]
    notify(
        [plan.simulated_for_id],
        code,
        url=match.get_absolute_url(),
        topic=f"plan played by {rival.manager_id}",
        about=rival.manager_id,
        score="{}–{}".format(*sorted(match.counted_score, reverse=True)),
    )


def _entrant(saved: SavedPlan) -> Entrant:
    manager, club = saved.manager, saved.club
    if not manager.is_active:
        raise RefusedError(f"{manager} is suspended.")
    if club is None or club.is_hidden or not club.is_open_to(manager.pk):
        raise RefusedError("The game plan’s club can no longer be picked.")
    return Entrant(None, club, plan=saved.plan, plan_of=manager)

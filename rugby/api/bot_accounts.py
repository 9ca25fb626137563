"""Making a bot's account: a new one, or out of one whose owner asks."""

from django.core.validators import MaxLengthValidator
from django.db import transaction

from rugby.accounts.models import NAME_LENGTH, Manager
from rugby.accounts.name_rules import validate_not_reserved, validate_username
from rugby.accounts.taken_names import check_unused
from rugby.competitions.models import NOT_OVER, Competition, Entrant, Kind, Status
from rugby.lobby import offers
from rugby.matches.models import Match
from rugby.matches.models.match import RESULTS
from rugby.matches.refusal import RefusedError
from rugby.rivals import direct_challenges


def create(name: str) -> Manager:
    """It has no password, so nobody signs in as it. Raises `ValidationError`."""
    for check in (MaxLengthValidator(NAME_LENGTH), validate_username, validate_not_reserved):
        check(name)
    return Manager.objects.create_user(check_unused(name, Manager()), is_bot=True)


def why_not_convertible(manager: Manager) -> str:
    """Why this account can't become a bot's. Empty if nothing is in the way."""
    matches = Match.objects.filter(seats__manager=manager)
    if matches.filter(rated=True, ending__in=RESULTS).exists():
        return "This account has played rated matches as a person. Sign up again for your bot."
    if matches.live().exists():
        return "Finish or concede your matches first. Your rivals agreed to play a person."
    entries = Entrant.objects.filter(manager=manager, competition__status__in=(Status.OPEN, Status.RUNNING))
    if entry := entries.exclude(competition__kind=Kind.SERIES).select_related("competition").first():
        return f"Leave or finish {entry.competition} first. You joined it as a person."
    if organised := Competition.objects.organised().filter(organiser=manager, status__in=NOT_OVER).first():
        return f"Finish {organised} first, or make someone else its organiser. A bot can’t be one."
    if membership := manager.memberships.select_related("clubhouse").first():
        return f"Leave {membership.clubhouse} first. A clubhouse is for people."
    return ""


def convert(manager: Manager) -> None:
    """This can't be undone. Its offers are withdrawn first, since whoever saw them expected a person."""
    if not (why_not := why_not_convertible(manager)):
        offers.withdraw_all(manager)
        direct_challenges.call_off_all(manager)
        with transaction.atomic():
            # One of those offers may have been taken up meanwhile.
            if not (why_not := why_not_convertible(manager)):
                manager.is_bot = True
                manager.save(update_fields=["is_bot"])
    if why_not:
        raise RefusedError(why_not)

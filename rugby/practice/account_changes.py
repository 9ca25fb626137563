"""What happens to a guest's lessons and daily results when the guest signs in to an account."""

from rugby.accounts.models import Manager
from rugby.practice.models import DailyAttempt


def hand_over(guest: Manager, account: Manager) -> None:
    """Where both have attempted the same day, the earlier attempt stands and the later becomes practice."""
    guest.passed_lessons.exclude(lesson__in=account.passed_lessons.values("lesson")).update(manager=account)
    own = dict(account.daily_attempts.values_list("challenge", "pk"))
    guests = dict(guest.daily_attempts.values_list("challenge", "pk"))
    DailyAttempt.objects.filter(pk__in=[max(own[day], guests[day]) for day in own.keys() & guests]).delete()
    guest.daily_attempts.update(manager=account)

from typing import Any

from django.dispatch import receiver

from rugby.accounts.models import Manager
from rugby.accounts.signals import guest_merged


@receiver(guest_merged)
def hand_over_clubs(guest: Manager, account: Manager, **_: Any) -> None:
    guest.clubs.update(owner=account)

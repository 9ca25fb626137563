from typing import Any

from django.contrib.auth.signals import user_logged_out
from django.dispatch import receiver

from rugby.accounts.models import Manager
from rugby.lobby import offer_socket, offers, tasks
from rugby.matches.live import bus
from rugby.matches.models import Match
from rugby.matches.signals import match_finished, match_started
from rugby.worker.inline import run_now_or_enqueue

bus.subscribe("started", offer_socket.match_started)


@receiver(match_finished)
def count_match(match: Match, **_: Any) -> None:
    """Inside the transaction that ends the match, so a result and its tasks are stored together."""
    if match.has_result and not match.retry_of_id:
        tasks.add_to_careers.enqueue(match.pk)
        if match.rated:
            run_now_or_enqueue(tasks.move_ratings, match.pk)  # The report shows the change at full time.


@receiver(match_started)
def tell_its_managers(manager_ids: list[int], **_: Any) -> None:
    bus.publish("started", managers=manager_ids)


@receiver(user_logged_out)
def withdraw_offers(user: Manager | None, **_: Any) -> None:
    """No page could tell a manager who has signed out that a match had begun."""
    if user is not None:
        offers.withdraw_all(user)

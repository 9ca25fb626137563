"""The news that ends a wait."""

from typing import Any

from django.dispatch import receiver

from rugby.api.serving import long_polling
from rugby.competitions.signals import competition_changed
from rugby.matches.live import bus, changes


@receiver(competition_changed)
def wake_its_waiters(competition_id: str, **_: Any) -> None:
    bus.on_loop(long_polling.heard, competition_id)


def _started(news: dict[str, Any]) -> None:
    for manager_id in news["managers"]:
        long_polling.heard(manager_id)


changes.listeners.append(lambda snapshot: long_polling.heard(snapshot.match.pk, snapshot.version))
bus.subscribe("match", lambda news: long_polling.heard(news["match"], news["version"]))
bus.subscribe("started", _started)

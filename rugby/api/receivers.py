"""The news that ends a wait."""

from typing import Any

from rugby.api.serving import waiting
from rugby.matches.live import bus, changes


def _started(news: dict[str, Any]) -> None:
    for manager_id in news["managers"]:
        waiting.heard(manager_id)


changes.listeners.append(lambda snapshot: waiting.heard(snapshot.match.pk, snapshot.version))
bus.subscribe("match", lambda news: waiting.heard(news["match"], news["version"]))
bus.subscribe("started", _started)

"""What other apps may build on."""

from django.db import transaction
from django.dispatch import Signal

# Sent once for every match, however it ends, inside the transaction that ends it. Argument: `match`.
match_finished = Signal()

# Sent after the commit when a challenge opens or closes, or a match starts, ends or changes its score.
lobby_changed = Signal()

# Sent after the commit when a match starts. Argument: `manager_ids`.
match_started = Signal()

# Sent after the commit when a challenge is made, accepted or cancelled. Argument: `challenge`.
challenge_changed = Signal()


def announce_to_lobby() -> None:
    transaction.on_commit(lambda: lobby_changed.send(None), robust=True)


def announce_start(manager_ids: list[int]) -> None:
    transaction.on_commit(lambda: match_started.send(None, manager_ids=manager_ids), robust=True)
    announce_to_lobby()

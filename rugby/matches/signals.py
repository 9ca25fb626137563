"""What other apps may build on."""

from django.dispatch import Signal

# Sent once for every match, however it ends, inside the transaction that ends it. Argument: `match`.
match_finished = Signal()

# Sent after the commit when a challenge opens or closes, or a match starts, ends or changes its score.
lobby_changed = Signal()

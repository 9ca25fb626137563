"""What other apps may build on."""

from django.dispatch import Signal

# Sent after the commit of any change, in the process that made it. Argument: `competition_id`.
competition_changed = Signal()

"""What happens to managers, for the apps that hold things of theirs. The sender is always `Manager`."""

from django.dispatch import Signal

# (guest, account): a guest signed in as someone else. Sent in the transaction that then deletes the guest.
guest_merged = Signal()

# (manager, session_key): that browser, or with None every browser, must prove again who it is.
signed_out = Signal()

# (manager): the name that they are shown by has changed.
renamed = Signal()

# (manager): sent once the suspension is committed.
suspended = Signal()

# (manager): sent before the row goes, in the same transaction, whoever deletes it.
deleting = Signal()

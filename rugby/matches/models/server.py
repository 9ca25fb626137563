"""What the server's processes need to know of each other. None of it is worth a backup."""

from datetime import timedelta

from django.db import models


class Tick(models.Model):
    """One row: when deadlines were last checked, and by which process. See `play/timekeeper_election.py`."""

    at = models.DateTimeField()
    timekeeper = models.CharField(max_length=32, blank=True)  # the id of a `Process`
    # The total so far. A competition extends its deadlines by the growth since it last read this.
    downtime = models.DurationField(default=timedelta)

    def __str__(self) -> str:
        return f"Tick at {self.at}"


class Process(models.Model):
    """A running server. One that falls silent is deleted, and its sockets with it."""

    id = models.CharField(primary_key=True, max_length=32)
    seen_at = models.DateTimeField()
    # Of its turns in the last minute, up to the latest 1,000: from hearing the last call to having stored it.
    turns_timed = models.PositiveIntegerField(default=0)
    turn_median_ms = models.PositiveIntegerField(default=0)
    turn_p99_ms = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Process {self.pk}"


class Attendance(models.Model):
    """An open socket. Presence, the number watching and the limit on sockets are counts of these."""

    id = models.CharField(primary_key=True, max_length=32)
    process = models.CharField(max_length=32, db_index=True)
    room = models.CharField(max_length=32, db_index=True)  # a match's id, or the name of another page
    side = models.PositiveSmallIntegerField(null=True)
    address = models.CharField(max_length=64, db_index=True)
    # Its page is in a background tab, or on a locked phone. Only the socket for notices reports this.
    hidden = models.BooleanField(default=False, db_default=False)

    def __str__(self) -> str:
        return f"Socket in {self.room}"

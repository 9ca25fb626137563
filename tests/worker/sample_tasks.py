"""Tasks that misbehave on purpose. A real worker imports them from here."""

import os
import time
from contextlib import nullcontext
from pathlib import Path

from django.db import transaction
from django_tasks import task

from rugby.lobby.tasks import add_to_careers


@task
def fail_until_there_is(file):
    return Path(file).read_text()


@task
def count_and_hang(match_id, file, committed):
    """The first time, it writes its process id to the file and hangs, before or after its commit."""
    with nullcontext() if committed else transaction.atomic():
        add_to_careers.call(match_id)
        if not Path(file).exists():
            Path(file).write_text(str(os.getpid()))
            time.sleep(600)


@task
def note(file, word):
    with Path(file).open("a") as notes:
        notes.write(f"{word}\n")


@task
def hang(file):
    Path(file).write_text(str(os.getpid()))
    time.sleep(600)

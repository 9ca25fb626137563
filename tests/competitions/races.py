"""Pressing several buttons at the same moment, each on a database connection of its own."""

import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import connection

from rugby.matches.refusal import RefusedError


def refusals_when_at_once(*presses):
    start = threading.Barrier(len(presses))

    def press(action):
        connection.ensure_connection()
        start.wait()
        try:
            action()
        except RefusedError as refusal:
            return str(refusal)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(presses)) as threads:
        return [refusal for refusal in threads.map(press, presses) if refusal]

"""The API's background task."""

import asyncio
from contextlib import suppress

from django.db import DatabaseError, InterfaceError

from rugby.api.serving import long_polling, presence, rates
from rugby.api.serving.threads import on_a_thread

PATROL_SECONDS = 1


async def keep_waiters() -> None:
    while True:
        await asyncio.sleep(PATROL_SECONDS)
        rates.forget_idle()
        for subject in long_polling.subjects():
            presence.note(subject.places)
        # The matches' own tasks report an outage.
        with suppress(DatabaseError, InterfaceError):
            await long_polling.catch_up()
            if presence.needs_storing():
                await on_a_thread(presence.store)

import asyncio

from django.db import OperationalError

from rugby.matches.live.periodic import Periodic
from rugby.matches.play import timekeeper_election


async def test_a_job_that_fails_runs_again_and_an_outage_is_logged_once(caplog):
    faults, done = [OperationalError("again"), OperationalError("down"), ValueError("bug")], asyncio.Event()

    async def unlucky():
        if faults:
            raise faults.pop()
        done.set()

    running = asyncio.create_task(Periodic(unlucky, every=0).run_forever())
    await done.wait()
    running.cancel()
    bug, outage = caplog.records
    assert (bug.levelname, str(bug.exc_info[1])) == ("ERROR", "bug")
    assert (outage.levelname, outage.message.endswith("down")) == ("WARNING", True)


async def test_away_from_the_timekeeper_its_job_runs_only_when_woken(monkeypatch):
    monkeypatch.setattr(timekeeper_election, "is_timekeeper", False)
    runs = asyncio.Queue()
    job = Periodic(lambda: runs.put("ran"), every=0, timekeeper_only=True)
    running = asyncio.create_task(job.run_forever())
    for _ in range(20):
        await asyncio.sleep(0)
    assert runs.empty()
    job.wake()
    await runs.get()
    timekeeper_election.is_timekeeper = True
    await runs.get()
    running.cancel()

"""Whether the big screen grows: its DOM nodes, listeners and heap in Chromium, over many changes of match.

Run `.venv/bin/python -m bench.big_screen`. Each match has a turn played out, and is then conceded.
"""

import argparse
import os
import tempfile
import time
from pathlib import Path

import django
from playwright.sync_api import Page, expect, sync_playwright

os.environ |= {"DJANGO_SETTINGS_MODULE": "tests.settings", "DJANGO_ALLOW_ASYNC_UNSAFE": "1"}
django.setup()

from rugby.accounts.models import Manager  # noqa: E402
from rugby.engine.team import Side  # noqa: E402
from rugby.matches.models import Match  # noqa: E402
from rugby.matches.play import rulings  # noqa: E402
from rugby.matches.play.locked_match import locked  # noqa: E402
from tests.matches.helpers import make_match  # noqa: E402
from tests.support import browsers  # noqa: E402
from tests.support.servers import Server  # noqa: E402
from tests.tv.helpers import HURRY  # noqa: E402

# A server hears of a turn that was played behind its back within a second.
SECONDS_A_TURN = 1.1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=125)
    matches = parser.parse_args().matches
    expect.set_options(timeout=60_000)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder)).start()
        try:
            browser = playwright.chromium.launch(
                executable_path=browsers.chromium_path(), args=browsers.FLAGS
            )
            page = browser.new_page(viewport={"width": 800, "height": 450})  # small, to spare the CPU
            page.add_init_script(HURRY)
            with server.orm():
                watch(page, server.url, matches)
        finally:
            server.stop()


def watch(page: Page, url: str, matches: int) -> None:
    rival, coming = Manager.objects.create_user("rival"), list[Match]()
    print("matches  nodes  listeners  heap, kB")
    for number in range(matches + 1):
        coming.append(make_match(Manager.objects.create_user(f"manager-{number}-"), rival))
        if not number:
            page.goto(f"{url}/tv/")
            continue
        rulings.concede(coming.pop(0).pk, Side.AWAY)
        expect(page.locator(".scoreboard")).to_contain_text(f"manager-{number}-")
        with locked(coming[0].pk) as game:
            game.play()
        time.sleep(SECONDS_A_TURN)
        if number % 25 == 0:
            print("{:7}  {:5}  {:9}  {:8}".format(number, *measure(page)), flush=True)


def measure(page: Page) -> tuple[int, int, int]:
    tools = page.context.new_cdp_session(page)
    tools.send("HeapProfiler.collectGarbage")
    counts, heap = tools.send("Memory.getDOMCounters"), tools.send("Runtime.getHeapUsage")
    tools.detach()
    return counts["nodes"], counts["jsEventListeners"], heap["usedSize"] // 1000


if __name__ == "__main__":
    main()

"""What the match page costs a phone: its frames, its download, a turn's messages, and the time to watch.

Run `.venv/bin/python -m bench.match_page --against CHECKOUT`, where CHECKOUT is a folder that holds release
1.1.0. The two are measured in turn, through their pages alone. It exits with 1 if a target is missed.
"""

import argparse
import os
import sys
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean, median

import django
from playwright.sync_api import Browser, Page, sync_playwright

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from bench.load.servers import Checkout  # noqa: E402
from bench.match_length import measure  # noqa: E402
from rugby.engine.rules.edition import Length  # noqa: E402
from tests.support import browsers  # noqa: E402
from tests.support.programs import ROOT, wait_until  # noqa: E402
from tests.support.servers import Server  # noqa: E402

PATIENCE = 300  # seconds; a first start compresses the static files
SLOWED_BY = 4
MOST_FRAME_RATIO, MOST_PAGE_BYTES, MOST_SHORT_MATCH_SECONDS = 1.5, 400_000, 150

# Leaves every call to the players, and resolves to the gaps between frames during the animations.
# It stops after that many milliseconds of them, or at the end of the match.
PLAY = """(milliseconds) => new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The match did not move on.")), 300000);
    const gaps = [];
    let [last, animated] = [null, 0];
    // With nothing to time, asking for frames would only slow the match down.
    const again = (frame) => (milliseconds ? requestAnimationFrame(frame) : setTimeout(frame, 20));
    again(function frame(now) {
        const playing = document.querySelector("#match").dataset.phase === "playing";
        if (playing && last) animated += gaps[gaps.push(now - last) - 1];
        last = playing && now;
        const calls = [...document.querySelectorAll("[data-phase=calling] button[name=call]:enabled")];
        (calls.find(({ value }) => value === "leave") ?? calls[0])?.click();
        if (animated > milliseconds || document.querySelector(".result")) resolve(gaps);
        else again(frame);
    });
})"""


@dataclass
class Version:
    server: Server
    frames: list[float] = field(default_factory=list)
    busy_ms: float = 0  # the CPU time of the page's main thread during those frames
    page_bytes: int = 0
    message_bytes: float = 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, required=True)
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--seconds", type=int, default=8, help="of animation in each round")
    options = parser.parse_args()
    with ExitStack() as stack:
        old, new = (Version(serve(stack, checkout)) for checkout in (options.against.resolve(), ROOT))
        playwright = stack.enter_context(sync_playwright())
        browser = playwright.chromium.launch(executable_path=browsers.chromium_path(), args=browsers.FLAGS)
        for version in (old, new):
            wait_until(version.server.is_ready, "the server to start", PATIENCE)
            version.page_bytes, version.message_bytes = measure_bytes(browser, version.server)
        for version in (old, new) * options.rounds:
            measure_frames(browser, version, options.seconds)
    seconds = [measure(number, Length.SHORT)[1] for number in range(100)]

    ratio = median(new.frames) / median(old.frames)
    for name, version in (("1.1.0", old), ("this checkout", new)):
        print(
            f"{name}: median frame {median(version.frames):.1f} ms,",
            f"with {version.busy_ms / len(version.frames):.1f} ms of the main thread's CPU on average;",
            f"page {version.page_bytes / 1000:.0f} kB; {version.message_bytes:.0f} bytes of messages a turn",
        )
    print(f"Short matches: {fmean(seconds):.0f} s of animation on average, and {max(seconds):.0f} s at most")
    targets = {
        f"median frame at most {MOST_FRAME_RATIO} times as long ({ratio:.2f})": ratio <= MOST_FRAME_RATIO,
        f"page at most {MOST_PAGE_BYTES // 1000} kB": new.page_bytes <= MOST_PAGE_BYTES,
        "a turn's messages no larger": new.message_bytes <= old.message_bytes,
        f"mean short match at most {MOST_SHORT_MATCH_SECONDS} s": fmean(seconds) <= MOST_SHORT_MATCH_SECONDS,
    }
    for target, met in targets.items():
        print("met:   " if met else "MISSED:", target)
    return int(not all(targets.values()))


def serve(stack: ExitStack, checkout: Path) -> Server:
    """With the real settings, so that static files are compressed as they are for a visitor."""
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    server = Checkout(checkout, Server(folder, DJANGO_SETTINGS_MODULE="rugby.settings"))
    stack.callback(server.stop)
    server.launch()
    return server


def start_match(browser: Browser, server: Server, *, animated: bool) -> Page:
    page = browser.new_page(
        viewport={"width": 390, "height": 700},
        device_scale_factor=2 if animated else 1,
        has_touch=True,
        is_mobile=True,
        reduced_motion="no-preference" if animated else "reduce",
    )
    page.set_default_timeout(1000 * PATIENCE)
    page.goto(server.url)
    page.locator("[name=length][value=short]").evaluate("choice => choice.click()")
    page.get_by_role("button", name="Play the computer").click()
    page.wait_for_selector("#connection[data-state=online]", state="attached")
    return page


def measure_bytes(browser: Browser, server: Server) -> tuple[int, float]:
    """The page's bytes on the wire with an empty cache, and the socket's bytes a turn over a whole match."""
    page = start_match(browser, server, animated=False)
    downloads: list[int] = []
    messages: list[str] = []
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.clearBrowserCache")
    devtools.on("Network.loadingFinished", lambda event: downloads.append(event["encodedDataLength"]))
    devtools.on(
        "Network.webSocketFrameReceived", lambda event: messages.append(event["response"]["payloadData"])
    )
    page.reload(wait_until="networkidle")
    page_bytes = sum(downloads)
    page.evaluate(PLAY, 0)
    page.close()
    turns = sum('data-kind="turn"' in message for message in messages)
    return page_bytes, sum(len(message.encode()) for message in messages) / turns


def measure_frames(browser: Browser, version: Version, seconds: int) -> None:
    page = start_match(browser, version.server, animated=True)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED_BY})
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    version.frames += page.evaluate(PLAY, 1000 * seconds)
    metrics = {
        metric["name"]: metric["value"] for metric in devtools.send("Performance.getMetrics")["metrics"]
    }
    version.busy_ms += 1000 * metrics["TaskDuration"]
    page.close()


if __name__ == "__main__":
    sys.exit(main())

"""Chromium, driven by Playwright."""

import asyncio
import os
from contextlib import contextmanager

from django.conf import settings

from tests.support.programs import find_program
from tests.support.visitors import session_key

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

# Leads to loopback, but is no secure context: what a friend on the same network sees.
LAN_HOST = "clubhouse.test"

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1",
]


def chromium_path():
    """The headless shell is the same engine with no browser window, so a page costs much less to open."""
    names = [
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
        "Chromium",
        "Google Chrome",
    ]
    mac = [f"/Applications/{name}.app/Contents/MacOS" for name in ("Chromium", "Google Chrome")]
    return os.environ.get("CHROMIUM") or find_program(names, "apt install chromium, or set CHROMIUM", mac)


def watch_console(page):
    """Gather console errors and uncaught exceptions in `page.errors`."""
    errors = page.errors = []
    page.on("console", lambda message: errors.append(message.text) if message.type == "error" else None)
    page.on("pageerror", lambda error: errors.append(str(error)))


def sign_in(page, manager, server):
    """Skip the form. The cookie holds for every port, so for each process of a cluster."""
    cookie = {"name": settings.SESSION_COOKIE_NAME, "value": session_key(manager, server), "url": server.url}
    page.context.add_cookies([cookie])


@contextmanager
def running_loop(loop):
    """Playwright leaves its event loop marked as running, which would break every `async_to_sync` after."""
    before = asyncio._get_running_loop()
    asyncio._set_running_loop(loop)
    try:
        yield
    finally:
        asyncio._set_running_loop(before)


def browser_paused():
    """Around code in a browser test that uses `async_to_sync`. Don't touch a page inside."""
    return running_loop(None)

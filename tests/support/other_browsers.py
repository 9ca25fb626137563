"""Firefox and WebKit, driven by Selenium. Playwright can drive only builds of its own of those."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from selenium import webdriver
from selenium.webdriver.webkitgtk.options import Options as WebKitOptions
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.support.programs import PATIENCE, find_program
from tests.support.visitors import session_key

# A driver's path is always given, so Selenium Manager has no cause to run. If it did, it would fetch nothing.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")

FIREFOX_PREFERENCES = {
    # Nothing but loopback: no name is looked up, and Firefox's own services stay quiet.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    # As for a real visitor: automation would switch off the delay after a failed handshake.
    "network.websocket.delay-failed-reconnects": True,
}


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = str(find_program(["firefox-esr", "firefox"], "apt install firefox-esr"))
    options.add_argument("-headless")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    geckodriver = find_program(["geckodriver"], "micromamba install --channel conda-forge geckodriver")
    service = webdriver.FirefoxService(str(geckodriver), env=_at_home_in(folder))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(folder):
    install = "apt install webkit2gtk-driver"
    options = WebKitOptions()
    options.binary_location = str(
        find_program(["MiniBrowser"], install, Path("/usr/lib").glob("*/webkit2gtk-*"))
    )
    options.add_argument("--automation")
    path = find_program(["WebKitWebDriver"], install)
    with _virtual_screen() as display:
        no_desktop = {"DISPLAY": display, "NO_AT_BRIDGE": "1", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = WebKitService(str(path), env=_at_home_in(folder) | no_desktop)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


def sign_in(driver, manager, server):
    """A cookie can be set only from a page of its site."""
    driver.get(f"{server.url}/rules/")
    driver.add_cookie({"name": settings.SESSION_COOKIE_NAME, "value": session_key(manager, server)})


def _at_home_in(folder):
    """An environment with no proxy, and none of the user's own profiles or caches."""
    return {"PATH": os.environ["PATH"], "HOME": str(folder), "TMPDIR": str(folder)}


@contextmanager
def _virtual_screen():
    """WebKitGTK can't run headless."""
    xvfb = find_program(["Xvfb"], "apt install xvfb")
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
            screen.wait(PATIENCE)

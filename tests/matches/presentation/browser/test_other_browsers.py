import re

import pytest
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from rugby.matches.models import Match, Terms
from tests.matches.helpers import make_match
from tests.matches.presentation.browser.playing import CALLS, PLAY_ON, home_attacks, score_of
from tests.support import seeding
from tests.support.other_browsers import firefox, sign_in, webkit
from tests.support.programs import PATIENCE, wait_until

WATCH_FOR_ERRORS = """
    window.errors = [];
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
"""
COUNT_TRIES = """
    window.tries = { sockets: 0, polls: 0 };
    window.WebSocket = class extends WebSocket {
        counted = (tries.sockets += this.url.includes("/matches/"));
    };
    const ask = window.fetch;
    window.fetch = (...values) => (tries.polls++, ask.apply(window, values));
"""


def until(driver, condition):
    return WebDriverWait(driver, PATIENCE, 0.05, [StaleElementReferenceException]).until(
        lambda _: condition()
    )


def press(driver, selector, by=By.CSS_SELECTOR):
    def pressed():
        element = driver.find_element(by, selector)
        return element.is_displayed() and element.is_enabled() and not element.click()

    until(driver, pressed)


def read(driver, selector, pattern):
    """Wait until the element shows text that matches."""
    return until(driver, lambda: re.search(pattern, driver.find_element(By.CSS_SELECTOR, selector).text))


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's own, about itself
@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_match_from_the_home_page_to_the_replay(start, server, tmp_path):
    with start(tmp_path) as driver:
        # Most of the time goes on painting.
        driver.set_window_size(520, 800)
        driver.get(server.url)
        press(driver, "[name=length][value=full]")
        press(driver, "//button[normalize-space()='Play the computer']", By.XPATH)
        until(driver, lambda: driver.find_element(By.CSS_SELECTOR, f"{CALLS}:enabled"))
        driver.execute_script(seeding.browser_script() + WATCH_FOR_ERRORS)
        press(driver, f"{CALLS}:enabled")
        until(driver, lambda: driver.find_element(By.CSS_SELECTOR, "#story > li:nth-child(2)"))

        press(driver, "#tab-about")
        press(driver, "[data-preference=motion]")
        press(driver, "#show-odds")
        read(driver, "#sheet", r"\d+%")
        driver.execute_script("document.querySelector('#sheet').close()")
        driver.execute_script(f"({PLAY_ON})()")
        match = Match.objects.get()
        while not match.over:
            wait_until(lambda: Match.objects.exclude(turn=match.turn).exists(), "the next turn")
            match.refresh_from_db()

        read(driver, "#call-panel", "(?i)full time")
        assert driver.find_element(By.ID, "score").get_attribute("textContent") == score_of(match)
        # Its arrival moves all that is below it, and a click would then miss.
        until(driver, lambda: driver.find_element(By.CSS_SELECTOR, "#review[data-status=ready]"))
        press(driver, "#dice > summary")
        press(driver, "#check-dice")
        read(driver, "#dice-verdict", r"All \d+ rolls follow from the seed.*this browser kept")
        assert driver.execute_script("return errors") == []

        driver.get(f"{driver.current_url}replay/?turn={match.turn - 1}")
        read(driver, "#ending", "win|drawn")


def test_firefox_spends_one_handshake_on_an_outage_and_keeps_its_countdown(server, new_manager, tmp_path):
    """Each failed handshake would put the next off by half as long again."""
    ann = new_manager("ann")
    match = make_match(ann, new_manager("bob"), Terms(pace=120), until=home_attacks, seed="duel")
    with firefox(tmp_path) as driver:
        sign_in(driver, ann, server)
        driver.get(server.url + match.get_absolute_url())
        until(driver, lambda: driver.find_element(By.CSS_SELECTOR, f"{CALLS}:enabled"))
        driver.execute_script(seeding.browser_script() + COUNT_TRIES)
        server.kill()
        until(driver, lambda: driver.execute_script("return tries.polls") >= 8)  # half are for the notices
        assert driver.execute_script("return tries.sockets") == 1

        server.start()
        press(driver, f"{CALLS}:enabled")
        read(driver, "#cue", "(?i)call made")
        assert int(read(driver, "#countdown", r"(\d+) s")[1]) > 0

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.matches.helpers import make_match, play_until, read
from tests.matches.presentation.browser.playing import (
    CALLS,
    FIRST_CALL,
    enter,
    leave_it,
    make_call,
    stop_clock,
    turn_on,
)
from tests.support.outages import forgive_the_outage
from tests.support.programs import wait_until

PAGE_BYTES = 400_000


def play_on(match, turns):
    later = match.turn + turns
    return play_until(match, lambda state: state.turn >= later and state.moment == "ball-in-hand")


def expect_caught_up(page, match):
    expect(page.locator("[name=turn]")).to_have_value(str(match.turn))
    expect(page.locator("#story > li")).to_have_count(match.turn)
    expect(page.locator(FIRST_CALL)).to_be_enabled()


def test_going_offline_and_coming_back(duel):
    page = duel.sit(duel.ann)
    page.context.set_offline(True)
    expect(page.locator("#connection")).to_have_text("Reconnecting…")
    expect(page.locator(f"{CALLS}:enabled")).to_have_count(0)
    page.get_by_role("tab", name="Bench").click()
    expect(page.locator("#unsent")).to_contain_text("You’re offline")
    for order in ("#contact [value=offload]", "#replace button", "#concede button"):
        expect(page.locator(order)).to_be_disabled()
    page.keyboard.press("1")
    page.locator("#calls").evaluate("form => form.requestSubmit()")
    play_on(duel.match, 3)

    page.context.set_offline(False)
    expect_caught_up(page, duel.match)
    assert read(duel.match).seats[0].call == ""
    expect(page.locator("#unsent")).to_be_empty()
    expect(page.locator("#concede button")).to_be_enabled()
    forgive_the_outage(page)


def test_a_socket_that_died_in_silence_is_replaced_within_two_seconds_of_waking(duel, new_page):
    page, lines = new_page(duel.ann), []

    def relay(socket):
        line = {"alive": True}
        lines.append(line)
        server = socket.connect_to_server()
        socket.on_message(lambda message: line["alive"] and server.send(message))
        server.on_message(lambda message: line["alive"] and socket.send(message))

    page.route_web_socket("**/ws/matches/**", relay)
    enter(stop_clock(page), duel.match)
    lines[-1]["alive"] = False
    turn = turn_on(page)
    leave_it(page)
    page.get_by_role("tab", name="Bench").click()
    page.get_by_label("Offload").check()
    play_on(duel.match, 2)
    assert turn_on(page) == turn

    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.clock.run_for(1000)
    expect(page.locator("[name=turn]")).to_have_value(str(duel.match.turn))
    page.clock.run_for(500)  # A turn that appears soon after a tap is guarded for a moment.
    expect_caught_up(page, duel.match)
    assert read(duel.match).seats[0].call == ""
    expect(page.locator("#unsent")).to_contain_text("Your order for contact may have been lost")
    expect(page.get_by_label("Offload")).not_to_be_checked()


def test_the_countdown_follows_the_server_and_not_the_devices_clock(duel, new_page):
    page = enter(stop_clock(new_page(duel.ann)), duel.match)

    def seconds_left():
        page.clock.run_for(250)
        return int(page.locator("#countdown").text_content().removesuffix(" s"))

    for hours in (5, 0):
        page.clock.set_system_time(hours * 3600)
        assert 60 < seconds_left() <= 120

    # The page's count parts from the server's, as it does on a phone that sleeps.
    page.clock.fast_forward(100_000)
    wait_until(lambda: seconds_left() > 30, "a heartbeat to set the countdown right")


def test_a_long_match_loads_in_under_400_kb_and_all_from_this_host(server, new_manager, new_page):
    ann = new_manager("ann")
    match = make_match(ann, new_manager("bob"), late=True, seed="weight")
    page, responses = new_page(ann), []
    page.on("response", lambda response: responses.append(response))
    enter(page, match)
    assert {urlsplit(response.url).netloc for response in responses} == {urlsplit(server.url).netloc}
    downloaded = page.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
    assert PAGE_BYTES / 10 < sum(downloaded) < PAGE_BYTES


def test_a_page_pings_only_after_five_seconds_with_no_news(duel, new_page):
    page = stop_clock(new_page(duel.ann))
    page.add_init_script(
        """const send = WebSocket.prototype.send;
        window.pings = 0;
        WebSocket.prototype.send = function (text) {
          pings += this.url.includes("/matches/") && text.includes("ping");
          send.call(this, text);
        };"""
    )
    enter(page, duel.match)
    page.clock.run_for(3000)
    pings = page.evaluate("pings")
    make_call(page, "run-space")
    expect(page.locator("#status")).to_have_attribute("data-pending", "run-space")
    page.clock.run_for(4500)
    assert page.evaluate("pings") == pings
    page.clock.run_for(1000)
    assert page.evaluate("pings") == pings + 1

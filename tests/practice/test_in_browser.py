from datetime import UTC, date, datetime

from playwright.sync_api import expect

from rugby.practice.models import DailyAttempt
from tests.matches.presentation.browser.playing import make_call, wait_for_call, wait_past
from tests.practice.helpers import coachs_calls
from tests.support.browsers import PHONE
from tests.test_accessibility import faults

# The buttons to press in each lesson, by their icons.
RIGHT_CALLS = [
    ["wide", "run-around"],
    ["switch", "run-through"],
    ["carry", "run-space"],
    ["drift", "blitz", "hold"],
    ["draw-pass"],
    ["hold", "switch", "run-space"],
    ["second-half", "wide"],
    ["carry", "kick-touch"],
]
FITS = """() => {
    const note = document.querySelector(".note");
    const { bottom } = document.querySelector(".tools").getBoundingClientRect();
    return note.scrollHeight <= note.clientHeight && bottom <= innerHeight;
}"""


def press(page, icon):
    turn = wait_for_call(page)
    assert page.evaluate(FITS)
    if icon == "second-half":
        page.get_by_role("button", name="Bring on").first.click()
        expect(page.get_by_role("button", name="Undo")).to_be_visible()
    page.locator(f".calls > [data-icon={icon}]").click()
    wait_past(page, turn)


def test_a_new_guest_goes_through_the_lessons(new_page):
    page = new_page(**PHONE)
    page.goto("/")
    page.get_by_role("link", name="Learn to play").click()
    page.get_by_role("button", name="Start lesson 1").click()
    wait_for_call(page)
    assert not faults(page)
    page.set_viewport_size(PHONE["viewport"])
    press(page, "carry")
    expect(page.locator(".verdict")).to_contain_text("Hold beats Carry")
    assert not faults(page)
    page.set_viewport_size(PHONE["viewport"])
    page.get_by_role("button", name="Have another go").click()
    for number, icons in enumerate(RIGHT_CALLS, start=1):
        expect(page.locator(".verdict")).to_have_count(0)
        expect(page.locator(".competition-link b")).to_have_text(f"Lesson {number}")
        for icon in icons:
            press(page, icon)
        expect(page.locator(".verdict")).to_contain_text("Well played!")
        if number < len(RIGHT_CALLS):
            page.get_by_role("button", name="Next lesson").click()
    page.get_by_role("link", name="All lessons").click()
    expect(page.get_by_text("8 of 8 passed")).to_be_visible()
    assert not faults(page)


def make_calls(page, codes):
    for code in codes:
        turn = wait_for_call(page)
        assert page.evaluate(FITS)
        make_call(page, code)
        wait_past(page, turn)


def test_two_guests_in_different_zones_across_midnight(migrated_server, use_database_of, open_page, tmp_path):
    def set_clock(*moment):
        (tmp_path / "next").write_text(
            str((datetime(*moment, tzinfo=UTC) - datetime.now(UTC)).total_seconds())
        )
        (tmp_path / "next").replace(tmp_path / "clock")

    def start(page, day):
        page.goto("/daily/")
        expect(page.locator("#challenge .eyebrow")).to_contain_text(day)
        page.get_by_role("button", name="Play today's challenge").click()
        wait_for_call(page)

    def result_to_paste(page):
        expect(page.get_by_role("heading", name="Full time")).to_be_visible()
        page.get_by_role("link", name="See how you did").click()
        return page.get_by_role("button", name="Share your result").get_attribute("data-text")

    # It is five to midnight on the 10th in Auckland, and five to midnight on the 9th in Pago Pago.
    set_clock(2031, 3, 10, 10, 55)
    server = migrated_server(
        DJANGO_SETTINGS_MODULE="tests.practice.settings_with_a_clock",
        RUGBY_TEST_CLOCK=str(tmp_path / "clock"),
    )
    use_database_of(server.start())
    with server.logging_no_errors():
        kiri, tavita = (
            open_page(server, timezone_id=zone, **PHONE) for zone in ("Pacific/Auckland", "Pacific/Pago_Pago")
        )
        tavita.goto("/daily/")
        expect(tavita.locator("#challenge .eyebrow")).to_contain_text("Sunday 9 March")
        start(kiri, "Monday 10 March")
        first, *rest = coachs_calls(date(2031, 3, 10))
        make_calls(kiri, [first])
        kiris_match = kiri.url

        set_clock(2031, 3, 10, 11, 5)
        kiri.goto("about:blank")
        server.restart()
        kiri.goto(kiris_match)
        make_calls(kiri, rest)
        kiris_result = result_to_paste(kiri)
        expect(kiri.locator("#result h1")).to_contain_text("Won by")
        expect(kiri.locator("#streak")).to_have_text("1")

        tavita.get_by_role("button", name="Play today's challenge").click()
        expect(tavita.get_by_text("A new day has begun")).to_be_visible()
        tavita.goto(kiris_match)
        expect(tavita.get_by_text("Finish the challenge yourself")).to_be_visible()
        start(tavita, "Monday 10 March")
        make_calls(tavita, [first, *rest])
        assert result_to_paste(tavita) == kiris_result
        expect(tavita.locator(".crowd .won dd")).to_have_text("1")
        tavita.goto(kiris_match)
        expect(tavita.get_by_role("heading", name="Full time")).to_be_visible()

        start(kiri, "Tuesday 11 March")
        make_calls(kiri, coachs_calls(date(2031, 3, 11)))
        assert kiris_result != result_to_paste(kiri)
        expect(kiri.locator("#streak")).to_have_text("2")
        kiri.get_by_text("The coach’s way through").click()
        assert not faults(kiri)
    assert DailyAttempt.objects.filter(counts=True, outcome="won").count() == 3

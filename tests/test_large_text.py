"""No page scrolls sideways or cuts its text short, on the narrowest phone or with text twice the size."""

from datetime import timedelta
from itertools import cycle

from django.test import Client
from django.utils import timezone

from rugby.accounts.models import NAME_LENGTH, Manager
from rugby.clubs.models import CLUB_NAME_LENGTH, Club, Player
from rugby.competitions.models import Fixture
from rugby.matches.models import Match
from tests.accounts.helpers import browser_of
from tests.guards.population import populate
from tests.guards.site_map import pages_to_get, routes
from tests.support.browsers import browser_paused
from tests.support.servers import copy_database

# A screen's width, and the browser's own size of text, which is 16 unless its owner has changed it.
SCREENS = [(320, 16), (320, 32), (768, 32), (1280, 32)]
FAULTS = """() => {
    const width = document.documentElement.clientWidth;
    const words = (element) => element.textContent.trim().replace(/\\s+/g, " ");
    const name = (element) => `<${element.localName} .${element.className}> ${words(element).slice(0, 30)}`;
    const faults = [];
    const shown = [...document.body.querySelectorAll("*")].filter((element) => element.offsetWidth > 1);
    const style = (element) => getComputedStyle(element);
    const contained = (element) =>
        element && (style(element).overflowX !== "visible" || contained(element.parentElement));
    if (document.documentElement.scrollWidth > width) {
        const right = (element) => element.getBoundingClientRect().left +
            Math.max(element.offsetWidth, contained(element) ? 0 : element.scrollWidth);
        const wide = shown.filter((element) => right(element) > width && !contained(element.parentElement));
        const innermost = wide.filter((one, index) => !one.contains(wide[index + 1]));
        faults.push(`scrolls sideways: ${innermost.slice(0, 3).map(name)}`);
    }
    for (const element of shown.filter((one) => one.scrollWidth > one.clientWidth + 1 && words(one))) {
        const { overflowX, clipPath, textIndent } = style(element);
        const forScreenReaders = clipPath !== "none" || parseFloat(textIndent) < 0;
        if (["hidden", "clip"].includes(overflowX) && !forScreenReaders && !element.matches("select")) {
            faults.push(`cuts ${name(element)}`);
        }
    }
    for (const figure of document.querySelectorAll(".bars b")) {
        if (figure.offsetHeight > 2 * parseFloat(style(figure).fontSize)) faults.push("breaks a figure");
    }
    return faults.slice(0, 3);
}"""


def whole_pages(client, keys):
    # The match page and the replay fit a phone by rules of their own, which have their own tests.
    others = [route for route in routes() if not route.startswith("/matches/")]
    return [path for path, page in pages_to_get(client, keys, others).items() if "</html>" in page.text]


def faults_of(page, path):
    """The big screen is a frame of fixed size, which ends a long name with an ellipsis on purpose."""
    faults = page.evaluate(FAULTS)
    return [fault for fault in faults if not (path.endswith("/tv/") and fault.startswith("cuts"))]


def test_every_page(new_page, server, new_server):
    with browser_paused():
        keys = populate()
        Manager.objects.filter(username="Ann").update(display_name="Annabella_Montgomery_Fox"[:NAME_LENGTH])
        Club.objects.filter(owner__username="Ann").update(
            name="Llanfairmarchwiel Wanderers Invitational"[:CLUB_NAME_LENGTH]
        )
        Player.objects.filter(number=1).update(name="Maximiliana Featherstonehaugh-Okandu")
        ann = Manager.objects.get(username="Ann")
        # Or a tournament's page would go off to a match as it was being measured.
        tomorrow = timezone.now() + timedelta(days=1)
        Fixture.objects.exclude(due_at=None).update(due_at=tomorrow)
        Match.objects.exclude(deadline=None).update(deadline=tomorrow)
    # Walking the site takes SQLite's write lock again and again, so it is done on a copy of the database.
    copy = new_server()
    copy.folder.mkdir(parents=True, exist_ok=True)
    copy_database(server.sqlite_file, copy.sqlite_file)
    with browser_paused(), copy.orm():
        found = {ann: whole_pages(browser_of(ann), keys), None: whole_pages(Client(), keys)}
    faults = []
    for manager, paths in found.items():
        page = new_page(manager)
        browser = page.context.new_cdp_session(page)
        # Every change of screen lays the page out again, so each page begins on the last one's last screen.
        for path, screens in zip(paths, cycle([SCREENS[::-1], SCREENS])):
            page.goto(path)
            page.evaluate(
                "for (const folded of document.querySelectorAll('main details')) folded.open = true"
            )
            for width, text in screens:
                page.set_viewport_size({"width": width, "height": 700})
                browser.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
                faults += [
                    f"{path} at {width} px, text {text} px: {fault}" for fault in faults_of(page, path)
                ]
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
        assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
    assert not faults, "\n".join(faults)

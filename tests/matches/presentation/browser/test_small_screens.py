import pytest
from playwright.sync_api import expect

from tests.matches.helpers import finish
from tests.matches.presentation.browser.playing import enter

# The page itself if it scrolls sideways, and each name or label that doesn't fit its box.
TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll(
    ".club > *, .calls b, .panel, .team-sheet span, .scorers *, .card, .comparison :is(th, td)"
)].filter((part) => part.clientWidth && part.scrollWidth > part.clientWidth + 1)
  .map((part) => `${part.tagName} ${part.id}: ${part.innerText.slice(0, 30)}`)"""


@pytest.mark.parametrize(("width", "text_pixels"), [(320, 16), (360, 32)])
def test_nothing_scrolls_sideways_or_is_cut(duel, new_page, width, text_pixels):
    page = new_page(duel.ann, viewport={"width": width, "height": 640})
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": text_pixels}})
    too_wide = {}

    def measure(name):
        # A word broken in two is as bad as one cut short, and this makes it stick out.
        page.evaluate("document.body.style.overflowWrap = 'normal'")
        too_wide[name] = page.evaluate(TOO_WIDE)

    enter(page, duel.match)
    expect(page.locator("html")).to_have_css("font-size", f"{text_pixels}px")
    for tab in ("Commentary", "Stats", "Bench", "Match"):
        page.get_by_role("tab", name=tab).click()
        measure(tab)
    finish(duel.match)
    expect(page.locator(".report")).to_be_visible()
    page.locator(".fold").evaluate_all("folds => folds.forEach((fold) => (fold.open = true))")
    measure("report")
    page.get_by_role("link", name="Watch the replay").click()
    expect(page.locator("#position")).to_contain_text("Turn 0")
    measure("replay")
    assert {name: parts for name, parts in too_wide.items() if parts} == {}

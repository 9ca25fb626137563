"""axe-core on every page of the site, in both themes, and at a phone's width as well as a desktop's."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.contrib.auth.models import Group
from django.urls import reverse
from playwright.sync_api import expect

from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from rugby.matches.models import Terms
from rugby.matches.play import challenges
from tests.matches.helpers import finish, make_match
from tests.matches.presentation.browser.playing import (
    enter,
    home_attacks,
    make_call,
)
from tests.sharing.helpers import has_a_try

# To preload a style sheet that imports another, axe would add an inline style, which the CSP blocks.
EVERY_RULE = {"resultTypes": ["violations"], "preload": False}
# The second pass repeats the rules that a change of theme or width can break.
RULES_OF_LOOKS = EVERY_RULE | {
    "runOnly": ["color-contrast", "link-in-text-block", "scrollable-region-focusable"]
}
PASSES = [("light", 1280, EVERY_RULE), ("dark", 360, RULES_OF_LOOKS)]
# A colour that is still fading from the other theme would be misjudged.
RUN_AXE = """async (options) => {
    for (const fade of document.getAnimations()) if (fade instanceof CSSTransition) fade.finish();
    return (await axe.run(options)).violations;
}"""


def faults(page, narrow=True):
    found = []
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    for scheme, width, options in PASSES:
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 800})
        for violation in page.evaluate(RUN_AXE, options):
            if violation["impact"] in ("serious", "critical"):
                nodes = [node["html"][:120] for node in violation["nodes"][:3]]
                found.append(f"{page.url} ({scheme}): {violation['id']}: {nodes}")
        if narrow and page.evaluate("document.documentElement.scrollWidth") > width:
            found.append(f"{page.url} scrolls sideways at {width} px")
    return found


def faults_at(page, *paths, **options):
    found = []
    for path in paths:
        assert page.goto(path).ok, path
        found += faults(page, **options)
    return found


@pytest.fixture
def ann(server):
    return Manager.objects.create_user("ann")


@pytest.fixture
def bob(server):
    return Manager.objects.create_user("bob")


def test_a_visitors_pages(new_page, ann, bob):
    finished = finish(make_match(ann, bob, Terms(rated=True)))
    make_match(ann, bob)
    club = Club.objects.starters()[0]
    challenge = challenges.create(ann, club, Terms(), public=True)
    page = new_page()
    names = ["home", "lobby", "leaderboard", "rules", "clubs:list"]
    names += ["accounts:sign_in", "accounts:sign_up", "accounts:reset_password"]
    found = faults_at(
        page,
        *map(reverse, names),
        reverse("full_list", args=["results"]),
        reverse("full_list", args=["challenges"]),
        reverse("profile", args=["ann"]),
        club.get_absolute_url(),
        reverse("clubs:player", args=[club.players.first().pk]),
        challenge.get_absolute_url(),
        finished.get_absolute_url(),
        reverse("replay", args=[finished.pk]) + "?turn=12",
        reverse("try", args=[make_match(ann, until=has_a_try).pk, 1]),
    )
    assert page.goto("/nowhere/").status == 404
    page.errors.clear()
    found += faults(page)
    assert not found, "\n".join(found)


def test_a_managers_pages(new_page, ann, bob):
    club = Club.objects.starters()[0]
    Club.objects.filter(pk=club.pk).update(owner=ann)
    make_match(ann, bob, Terms(pace=120), called=False)  # so every page has its notice
    page = new_page(ann)
    names = ["own_matches", "download", "clubs:create"]
    names += ["accounts:settings", "accounts:change_email", "accounts:change_password"]
    names += ["accounts:delete", "accounts:device_link"]
    names += ["challenge_settings", "personal_data", "clubhouses:list"]
    found = faults_at(
        page,
        *map(reverse, names),
        *(reverse(f"clubs:{name}", args=[club.pk]) for name in ("detail", "edit", "line_up", "import")),
        reverse("block_or_report", args=["bob"]),
        reverse("clubs:edit_player", args=[club.players.first().pk]),
        challenges.create(ann, club, Terms(), public=False).get_absolute_url(),
    )
    page.goto(reverse("lobby"))
    page.get_by_role("button", name="Quick match").click()
    page.wait_for_url(f"**{reverse('waiting')}")
    found += faults(page)
    assert not found, "\n".join(found)


def test_a_live_match_and_all_that_opens_from_it(new_page, ann, bob):
    match = make_match(ann, bob, Terms(pace=120), until=home_attacks)
    page = enter(new_page(ann), match)
    page.locator("#story summary").first.click()
    make_call(page, "run-space")
    page.get_by_role("button", name="More", exact=True).click()
    expect(page.locator("#story .rolls")).to_be_visible()
    expect(page.locator("#more-calls button").first).to_be_enabled()  # Not for a moment after a call.
    found = faults(page)
    page.keyboard.press("Escape")
    for tab in ("Stats", "Match", "Bench"):
        page.get_by_role("tab", name=tab).click()
        found += faults(page)
    for opener in (".team-sheet button", "#show-odds"):
        page.locator(opener).first.click()
        expect(page.get_by_role("dialog")).to_be_visible()
        found += faults(page)
        page.keyboard.press("Escape")
    found += faults(enter(new_page(), match))
    assert not found, "\n".join(found)


def test_the_admin(new_page, ann, bob):
    match, club = make_match(ann, bob), Club.objects.starters()[0]
    pages = {
        "clubs_club": club,
        "clubs_player": club.players.first(),
        "accounts_manager": ann,
        "matches_match": match,
        "auth_group": Group.objects.first(),
    }
    found = faults_at(
        new_page(Manager.objects.create_superuser("admin")),
        reverse("admin:index"),
        reverse("admin:clubs_club_import"),
        *(reverse(f"admin:{model}_changelist") for model in pages),
        *(reverse(f"admin:{model}_change", args=[row.pk]) for model, row in pages.items()),
        narrow=False,
    )
    assert not found, "\n".join(found)

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from rugby.accounts.models import Manager
from rugby.worker.models import Worker
from tests.matches.helpers import finish, make_match
from tests.sharing.helpers import assert_is_a_preview, drawings, has_a_try, preview_of
from tests.support.browsers import PHONE
from tests.support.programs import wait_until
from tests.support.tasks import wait_for_tasks


def test_the_first_fetches_of_a_preview_all_get_its_picture(server):
    match = make_match(Manager.objects.create_user("Ann"), until=has_a_try)
    address = urlsplit(preview_of(server.visitor().get(match.get_absolute_url()))).path
    wait_until(Worker.objects.alive().exists, "the worker")
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda _: server.visitor().get(address), range(8)))
    assert [reply.status for reply in replies] == [200] * 8
    assert_is_a_preview(replies[0].body)
    assert drawings().count() == 1


def test_a_try_is_opened_from_the_report_played_shared_and_saved(new_page):
    match = finish(make_match(Manager.objects.create_user("Ann"), until=has_a_try))
    page = new_page(**PHONE, reduced_motion="no-preference")
    page.add_init_script("navigator.share = async (what) => { window.shared = what; }")
    page.goto(match.get_absolute_url())
    page.get_by_role("button", name="Share the match").tap()
    assert page.evaluate("shared") == {"url": page.url}

    page.locator(".try-list a").first.tap()
    expect(page.locator("#ticker-lead")).to_contain_text("Try 1 of")
    expect(page.locator("#match.highlights")).to_have_count(0)
    expect(page.get_by_role("link", name="Save the clip")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Share").tap()
    assert page.evaluate("shared.url").endswith(f"{match.get_absolute_url()}tries/1/")

    wait_for_tasks()
    with page.expect_download() as download:
        page.get_by_role("link", name="Save the clip").tap()
    assert Path(download.value.path()).read_bytes().startswith(b"GIF89a")
    page.get_by_role("button", name="Watch again").tap()
    expect(page.locator("#match.highlights")).to_have_count(1)

import pytest
from playwright.sync_api import expect
from pytest_django.asserts import assertContains

from rugby.accounts.models import Manager
from rugby.clubs.models import Club
from tests.support import browsers


@pytest.mark.parametrize("path", ["/accounts/sign-out/", "/quick-match/join/", "/clubs/1/delete/"])
def test_an_address_that_takes_only_a_form_says_so(client, db, path):
    response = client.get(path)
    assertContains(response, "no page to open here", status_code=405)
    assert "POST" in response["Allow"]


def test_a_guest_on_a_phone_meets_no_dead_end(new_page, tmp_path):
    guest = Manager.objects.create_guest()
    club = Club.objects.create(name="Larkmere", owner=guest)
    page = new_page(guest, **browsers.PHONE)
    assert page.goto("/accounts/sign-out/").status == 405
    assert "405" in page.errors.pop()
    assert page.locator(".masthead").bounding_box()["height"] < 100
    page.get_by_role("link", name=guest.display_name).tap()
    expect(page.get_by_role("link", name="Carry on from another device")).to_be_visible()

    (tmp_path / "photos.xlsx").write_bytes(bytes(14 * 2**20))
    page.goto(f"/clubs/{club.pk}/import/")
    chooser = page.get_by_label("Roster file")
    chooser.set_input_files(tmp_path / "photos.xlsx")
    assert "5 MB at most" in chooser.evaluate("input => input.validationMessage")
    chooser.evaluate("input => input.form.noValidate = true")  # as if the script had not loaded
    page.get_by_role("button", name="Preview").tap()
    expect(page.get_by_text("a roster file can be 5 MB at most")).to_be_visible()
    assert "413" in page.errors.pop()

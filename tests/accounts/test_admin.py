import pytest
from django.contrib.auth.models import Group, Permission
from pytest_django.asserts import assertContains

from rugby.accounts.models import Manager
from tests.accounts.helpers import browser_of, sign_in, signed_in_as

MANAGERS = "/admin/accounts/manager/"


@pytest.fixture
def root(db):
    return Manager.objects.create_superuser("Root")


@pytest.fixture
def as_root(root):
    return browser_of(root)


def change(client, manager, **fields):
    unchanged = {"display_name": manager.display_name, "username": manager.username, "is_active": "on"}
    return client.post(f"{MANAGERS}{manager.pk}/change/", unchanged | fields)


def act(client, action, *managers):
    return client.post(
        MANAGERS, {"action": action, "_selected_action": [m.pk for m in managers]}, follow=True
    )


def test_every_page_opens(as_root, ada, guest):
    for path in ("", "?q=ada", "add/", f"{ada.pk}/change/", f"{guest.pk}/change/", f"{ada.pk}/delete/"):
        assert as_root.get(MANAGERS + path).status_code == 200


def test_a_renamed_manager_signs_in_as_before(as_root, client, ada, guest):
    assertContains(change(as_root, ada, display_name="root"), "Another manager has that name")
    change(as_root, ada, display_name="Manager 12")
    change(as_root, guest, display_name="Visitor")
    sign_in(client, "Ada")
    assert signed_in_as(client).display_name == "Manager 12"
    assert Manager.objects.get(pk=guest.pk).display_name == "Visitor"


def test_suspending_signs_out_until_reinstated(
    as_root, as_ada, ada, sockets_closed, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks(execute=True):
        assertContains(act(as_root, "suspend", ada), "Suspended 1 manager.")
    assert sockets_closed == [(ada, None)]
    assert as_ada.get("/accounts/").status_code == 302
    act(as_root, "reinstate", ada)
    assert sign_in(as_ada, "Ada").status_code == 302


def test_an_admin_cannot_suspend_themselves(as_root, root):
    assertContains(act(as_root, "suspend", root), "suspend yourself")
    assert signed_in_as(as_root) == root


def test_the_host_sets_a_forgotten_password(as_root, client, ada):
    fields = {"password1": "garryowen-1884", "password2": "garryowen-1884", "usable_password": "true"}
    as_root.post(f"{MANAGERS}{ada.pk}/password/", fields)
    sign_in(client, "Ada", "garryowen-1884")
    assert signed_in_as(client) == ada


def test_joining_a_group_opens_the_admin(as_root, as_ada, ada):
    assert as_ada.get("/admin/clubs/player/").status_code == 302
    change(as_root, ada, groups=[Group.objects.get(name="Roster editors").pk])
    assert as_ada.get("/admin/clubs/player/").status_code == 200


def test_a_moderator_cannot_become_a_superuser(root, ada, as_ada):
    Manager.objects.filter(pk=ada.pk).update(is_staff=True)
    ada.user_permissions.set(Permission.objects.filter(codename__endswith="_manager"))
    change(as_ada, ada, is_superuser="on")
    act(as_ada, "suspend", root)
    assert as_ada.get(f"{MANAGERS}{root.pk}/password/").status_code == 403
    assert as_ada.post(f"{MANAGERS}{root.pk}/delete/", {"post": "yes"}).status_code == 403
    assert list(Manager.objects.filter(is_superuser=True, is_active=True)) == [root]

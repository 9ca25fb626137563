"""Every view, as everyone."""

import pytest
from django.urls import reverse

from rugby.accounts.models import Manager
from rugby.clubs.models import Club, Player
from rugby.clubs.urls import urlpatterns
from tests.accounts.helpers import browser_of
from tests.clubs.helpers import player_fields, stored

OPEN = ["list", "create", "detail", "player"]
PRIVATE_PAGES = ["edit", "line_up", "import", "export", "edit_player"]
PRIVATE_ACTIONS = [
    "delete",
    "fit_to_cap",
    "share",
    "pick_for_me",
    "add_player",
    "redraw_face",
    "release_player",
]
OUTSIDERS = ["rival", "guest", "visitor", "staff"]
INSIDERS = ["owner", "admin", "editor"]


@pytest.fixture
def visit(request, club):
    def visit(who, view, method="get"):
        outsiders = {
            "rival": lambda: Manager.objects.create_user("Rhys"),
            "staff": lambda: Manager.objects.create_user("Stan", is_staff=True),
            "guest": Manager.objects.create_guest,
            "visitor": lambda: None,
        }
        if who not in clients:
            clients[who] = (
                browser_of(outsiders[who]()) if who in outsiders else request.getfixturevalue(f"as_{who}")
            )
        player = Player.objects.first()
        arguments = {"list": [], "create": [], "export": [club.pk, "csv"]}
        arguments |= {
            name: [player.pk] for name in ("player", "edit_player", "redraw_face", "release_player")
        }
        path = reverse(f"clubs:{view}", args=arguments.get(view, [club.pk]))
        fields = player_fields(player, name="Renamed", colour="#000000", trim="#000000")
        return (clients[who].post(path, fields) if method == "post" else clients[who].get(path)).status_code

    clients = {}
    return visit


def test_these_are_all_the_views():
    assert sorted([*OPEN, *PRIVATE_PAGES, *PRIVATE_ACTIONS, "face"]) == sorted(
        pattern.name for pattern in urlpatterns
    )


@pytest.mark.parametrize("who", OUTSIDERS)
def test_an_outsider_can_look_at_a_published_club_and_change_nothing(visit, club, who):
    Club.objects.update(is_published=True)
    before = stored(club), list(Club.objects.values())
    assert {visit(who, view) for view in OPEN} == {200}
    assert {visit(who, view) for view in PRIVATE_PAGES} == {403}
    posts = [view for view in PRIVATE_PAGES + PRIVATE_ACTIONS if view != "export"]
    assert {visit(who, view, "post") for view in posts} == {403}
    assert (stored(club), list(Club.objects.values())) == before


@pytest.mark.parametrize("by_link", [False, True])
def test_to_an_outsider_without_its_link_an_unpublished_club_does_not_exist(visit, club, by_link):
    club.share(by_link=by_link, published=False)
    assert {visit(who, view) for who in OUTSIDERS for view in ["detail", "player", *PRIVATE_PAGES]} == {404}
    assert {visit(who, view, "post") for who in OUTSIDERS for view in PRIVATE_ACTIONS} == {404}


@pytest.mark.parametrize("who", INSIDERS)
def test_the_owner_and_admins_can_do_everything(visit, who):
    assert {visit(who, view) for view in OPEN + PRIVATE_PAGES} == {200}
    assert {visit(who, view) for view in PRIVATE_ACTIONS} == {405}
    assert {visit(who, view, "post") for view in ["edit", "edit_player", *PRIVATE_ACTIONS[::-1]]} == {302}
    assert not Club.objects.exists()


@pytest.mark.parametrize("who", ["visitor", "guest", "owner"])
def test_a_club_with_no_owner_is_for_admins_to_change(visit, who):
    Club.objects.update(owner=None)
    assert (visit(who, "edit", "post"), visit("admin", "edit", "post")) == (403, 302)


def test_a_hidden_club_is_seen_only_by_its_owner_and_admins(visit, club, client):
    Club.objects.update(is_hidden=True, is_published=True)
    views = ["detail", "player", *PRIVATE_PAGES]
    assert {visit(who, view) for who in OUTSIDERS for view in views} == {404}
    assert {visit(who, view) for who in INSIDERS for view in ("detail", "player")} == {200}
    assert club.name not in client.get("/clubs/").text
    assert not Club.objects.playable_by(club.owner).exists()

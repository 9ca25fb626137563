import json

from django.contrib.auth.models import Permission
from msgspec.structs import replace

from rugby.accounts.models import Manager
from rugby.coaching.tries import Try
from rugby.engine.team import Side
from rugby.series.admin_forms import SeriesPlayerForm
from rugby.series.models import Series
from rugby.series.play.own_fixtures import OwnFixtures
from tests.accounts.helpers import browser_of
from tests.series.campaigns import (
    at_the_last_tournament,
    change_players,
    club_of,
    concede_rounds,
    fresh,
    moved_on,
)


def test_an_admin_sees_a_series_edits_a_player_and_deletes_it(series):
    admin, player = browser_of(Manager.objects.create_superuser("Root")), club_of(series).players[0]
    address = f"/admin/series/series/{series.pk}/players/{player.id}/"
    page = admin.get(f"/admin/series/series/{series.pk}/change/").text
    assert address in page
    assert series.seed not in page
    assert admin.get("/admin/series/series/?seed__startswith=a").status_code == 400

    shown = SeriesPlayerForm(player).stored()
    form = shown | {"seen": json.dumps(shown)}
    change_players(series, [player], experience=777)  # a match, since the page was opened
    assert "less than or equal to 20" in admin.post(address, form | {"pace": 21}).text
    assert admin.post(address, form | {"pace": 20, "name": "New Name"}).status_code == 302
    edited = club_of(series).player(player.id)
    assert (edited.name, edited.rating("pace"), edited.experience) == ("New Name", 20, 777)

    looker = Manager.objects.create_user("Looker", is_staff=True)
    looker.user_permissions.add(Permission.objects.get(codename="view_series"))
    assert browser_of(looker).post(address, form).status_code == 403

    chosen = {"action": "purge", "_selected_action": series.pk}
    assert "go for good" in admin.post("/admin/series/series/", chosen | {"index": 0}).text
    assert Series.objects.not_deleted().exists()
    admin.post("/admin/series/series/", chosen | {"sure": "Delete"})
    assert not Series.objects.not_deleted().exists()


def score_tries(series, scorers):
    """In the club's first match, each longer than the one before."""
    own_fixtures = OwnFixtures.latest(fresh(series))
    fixture = own_fixtures.played[0].fixture
    side = Side(fixture.sides.index(own_fixtures.entrant))
    tries = [
        Try(side=side, player=0, scorer=player.name, shirt=player.profile.number, turn=1, metres=50 + at)
        for at, player in enumerate(scorers)
    ]
    fixture.set_result(fixture.score, tries)
    fixture.save()


def rename(admin, series, player, name):
    address = f"/admin/series/series/{series.pk}/players/{player.id}/"
    assert admin.post(address, SeriesPlayerForm(player).stored() | {"name": name}).status_code == 302


def test_a_new_name_reaches_every_page_of_the_series(series, press, look):
    admin, player = browser_of(Manager.objects.create_superuser("Root")), club_of(series).players[0]
    change_players(series, [player], experience=500, age=24, seasons_left=1)
    press("skills/learn", player=player.id, skill="safe-throw")
    score_tries(concede_rounds(at_the_last_tournament(series)), [player])
    Series.objects.update(records={"try": {"value": 1, "words": "1 m", "where": "", "url": ""}})
    moved_on(series)

    def check(name, paths):
        before = club_of(series).player(player.id)
        assert all(before.name in look(path).text for path in paths)
        rename(admin, series, before, name)
        for path in paths:
            assert (name in look(path).text, before.name in look(path).text) == (True, False), path

    check("Ivo Second", ["", "history/", "players/", f"players/{player.id}/", "seasons/1/6/2/"])
    assert "Longest try: 50 m by Ivo Second" in look().text
    moved_on(series)
    check("Ivo Third", ["", "seasons/1/", "history/"])


def test_team_mates_with_one_name_have_their_own_records(series, look):
    first, second, third = club_of(series).players[:3]
    change_players(series, [second], profile=replace(second.profile, name=first.name))
    second = club_of(series).player(second.id)
    score_tries(concede_rounds(series), [third, third, first, second])
    moved_on(series)
    assert f"Your top scorer was {third.name}, with 2 tries" in look().text

    admin = browser_of(Manager.objects.create_superuser("Root"))
    rename(admin, series, club_of(series).player(first.id), "Not The Holder")
    assert f"53 m by {second.name}" in look("history/").text

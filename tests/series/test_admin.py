import json

from django.contrib.auth.models import Permission

from rugby.accounts.models import Manager
from rugby.series.admin_forms import SeriesPlayerForm
from rugby.series.models import Series
from tests.accounts.helpers import browser_of
from tests.series.campaigns import change_players, club_of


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

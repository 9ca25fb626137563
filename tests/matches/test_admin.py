import pytest
from django.contrib.auth.models import Permission
from django.urls import reverse

from rugby.engine.calls import Contact
from rugby.matches.models import Ending
from rugby.matches.play import commands
from tests.matches.helpers import make_match, read

LIST = "/admin/matches/match/"


@pytest.fixture
def match(ann, bob):
    return make_match(ann, bob, until=lambda state: state.moment == "ball-in-hand" and state.attacking == 0)


def stop(client, match):
    return client.post(LIST, {"action": "stop", "_selected_action": [match.pk]}, follow=True)


def test_no_screen_shows_a_secret(admin_client, match, bob):
    commands.perform(match.pk, bob.pk, commands.MakeCall("drop-back", match.turn, "SecretSalt"))
    commands.perform(match.pk, bob.pk, commands.SetContact(Contact.GO_TO_GROUND))
    pages = [LIST, f"{LIST}?q=bob&status=live", f"{LIST}{match.pk}/change/", f"{LIST}{match.pk}/history/"]
    for page in pages:
        text = admin_client.get(page).text
        assert match.pk in text
        assert [
            word for word in (match.seed, "drop-back", "SecretSalt", "go-to-ground") if word in text
        ] == []


@pytest.mark.parametrize("query", ["seed__startswith=a", "seed__gt=8", "seats__call=blitz", "packed_state=x"])
def test_no_filter_asks_about_a_secret(admin_client, match, query):
    assert admin_client.get(f"{LIST}?{query}").status_code == 400


def test_a_match_cannot_be_added_changed_or_deleted(admin_client, match):
    for page in "add/", f"{match.pk}/change/", f"{match.pk}/delete/":
        assert admin_client.post(LIST + page, {"post": "yes"}).status_code == 403


def test_an_admin_stops_a_match_with_no_result(admin_client, match):
    assert "Stopped 1 match." in stop(admin_client, match).text
    after = read(match).match
    assert (after.ending, after.has_result) == (Ending.STOPPED, False)
    assert "already over" in stop(admin_client, match).text


def test_looking_is_not_stopping(client, match, ann):
    ann.is_staff = True
    ann.save()
    ann.user_permissions.add(Permission.objects.get(codename="view_match"))
    client.force_login(ann)
    assert client.get(reverse("admin:matches_match_change", args=[match.pk])).status_code == 200
    stop(client, match)
    assert not read(match).match.over


def test_a_search_wants_every_word_in_the_id_or_in_a_name(admin_client, match, ann):
    def found(text):
        return {each.pk for each in admin_client.get(LIST, {"q": text}).context["cl"].result_list}

    other = make_match(ann)
    other.seats.filter(side=1).update(club_name="Côte d’Or")
    assert found("ANN") == {match.pk, other.pk}
    assert found("ann bob") == found(match.pk[2:]) == {match.pk}
    assert found("""ann "cote d'or" """) == {other.pk}
    assert found("bob cote") == found("[") == set()

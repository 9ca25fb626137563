import pytest
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.urls import reverse
from pytest_django.asserts import assertContains

from rugby.accounts.models import Manager
from rugby.clubs.models import Club, Player, UnfinishedImport
from rugby.clubs.skills import skill_meaning
from rugby.engine.squad import Skill
from rugby.matches.models import Challenge, Terms
from rugby.matches.play import starting
from rugby.matches.play.starting import Entrant
from tests.accounts.helpers import browser_of
from tests.clubs.helpers import load, make_club, player_fields, stored

PLAYERS, CLUBS = "/admin/clubs/player/", "/admin/clubs/club/"


def act(client, page, action, selected, **fields):
    return client.post(page, {"action": action, "_selected_action": [row.pk for row in selected], **fields})


def formset(prefix, players, changes):
    fields = {f"{prefix}-TOTAL_FORMS": len(players), f"{prefix}-INITIAL_FORMS": len(players)}
    for index, player in enumerate(players):
        row = player_fields(player, id=player.pk, **changes.get(player.number, {}))
        fields |= {f"{prefix}-{index}-{name}": value for name, value in row.items()}
    return fields


def history(subject):
    entries = LogEntry.objects.filter(content_type__model=subject._meta.model_name, object_id=subject.pk)
    return [entry.change_message for entry in entries]


def test_a_roster_editor_reaches_clubs_and_players_and_nothing_else(as_editor, club):
    pages = {
        model: reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        for model in admin.site._registry
    }
    assert {model for model, page in pages.items() if as_editor.get(page).status_code != 403} == {
        Club,
        Player,
        UnfinishedImport,
    }
    for page, subject in ((CLUBS, club), (PLAYERS, club.players.first())):
        for path in ("add/", *(f"{subject.pk}/{view}/" for view in ("change", "history", "delete"))):
            assert as_editor.get(page + path).status_code == 200


def test_nobody_else_gets_in(client, as_owner):
    outsiders = [client, as_owner, browser_of(Manager.objects.create_guest())]
    for page in (PLAYERS, CLUBS, f"{CLUBS}import/"):
        assert all(outsider.get(page).url.startswith("/admin/login/") for outsider in outsiders)
        staff = Manager.objects.get_or_create(username="Stan", is_staff=True)[0]
        assert browser_of(staff).get(page).status_code == 403


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("q=ott", "AB"),
        ("q=north", "A"),
        ("position__exact=wing", "B"),
        ("skill=pass", "B"),
        ("skill=catch", ""),
    ],
)
def test_search_and_filters(as_editor, query, found):
    rows = "A Otter,prop,Hail Mary Pass; Diving Catch,North\nB Scott,wing,Pass,South\n"
    load(f"name,position,skills,club\n{rows}", club=None)
    assert "".join(p.name[0] for p in as_editor.get(f"{PLAYERS}?{query}").context["cl"].result_list) == found


def test_attributes_are_edited_in_the_list(as_editor, club):
    players, before = list(club.players.all()), stored(club)
    for pace, message in ((25, "Must be from 1 to 20, not 25."), ("", "required"), ("x", "whole number")):
        fields = formset("form", players, {1: {"pace": pace}, 2: {"pace": 1}})
        assertContains(as_editor.post(PLAYERS, {"_save": "", **fields}), message)
    assert stored(club) == before
    as_editor.post(PLAYERS, {"_save": "", **formset("form", players, {1: {"pace": 2}})})
    assert club.players.first().pace == 2
    assert history(players[0]) == [f"pace {players[0].pace} → 2"]


def test_skills_are_checkboxes_with_their_meaning(as_editor, club):
    player = club.players.first()
    page = f"{PLAYERS}{player.pk}/change/"
    assertContains(as_editor.get(page), skill_meaning(Skill.STUNTY))
    other = make_club("Otterwick")
    as_editor.post(page, player_fields(player, club=other.pk, skills=["stunty"]))
    assert history(player) == [f"club Larkmere Foxes → Otterwick; skills {player.facts()['skills']} → Stunty"]


def test_players_are_edited_on_their_clubs_page(as_editor, club, owner):
    players = list(club.players.all())
    fields = formset("players", players, {1: {"name": "New Name"}, 2: {"DELETE": "on"}})
    fields |= {"name": club.name, "colour": club.colour, "trim": "#000000", "owner": ""}
    assert as_editor.post(f"{CLUBS}{club.pk}/change/", fields).status_code == 302
    renamed = f"name {players[0]} → New Name"
    assert history(players[0]) == [renamed]
    assert history(club) == [f"trim #ffffff → #000000 · New Name: {renamed} · deleted {players[1]}"]
    assert owner.clubs.get().players.count() == 11


def test_several_players_are_changed_at_once(as_editor, club):
    club.players.update(pace=19, strength=10, skills=["pass"])
    chosen = club.players.filter(number__lte=2)
    assertContains(act(as_editor, PLAYERS, "change_several", chosen), "2 players:")
    assertContains(act(as_editor, PLAYERS, "change_several", chosen, apply="", pace="21"), "from 1 to 20, or")
    changes = {
        "pace": "+3",
        "strength": "-2",
        "kicking": "9",
        "give_skills": "catch",
        "take_away_skills": "pass",
    }
    act(as_editor, PLAYERS, "change_several", chosen, apply="", **changes)
    assert club.players.filter(pace=20, strength=8, kicking=9, skills=["catch"]).count() == 2
    assert club.players.filter(pace=19, strength=10).count() == 10
    assert history(chosen[0])[0].startswith("pace 19 → 20; strength 10 → 8; ")


def test_all_who_match_a_filter_are_changed_and_no_others(as_editor, club):
    page, one = f"{PLAYERS}?position__exact=prop", club.players.all()[:1]
    asked = act(as_editor, page, "change_several", one, select_across=1, index=0)
    as_editor.post(page, {**dict(asked.context["passed_on"]), "apply": "", "pace": "1"})
    assert list(Player.objects.filter(pace=1).values_list("position", flat=True)) == ["prop"] * 3


def test_moved_players_take_a_free_number(as_editor, club):
    other = make_club("Otterwick")
    other.players.filter(number=2).delete()
    moved = list(club.players.filter(number__in=[2, 3]))
    act(as_editor, PLAYERS, "move", moved, apply="", club=other.pk)
    assert [other.players.get(pk=player.pk).number for player in moved] == [2, 13]
    assert history(moved[1]) == ["club Larkmere Foxes → Otterwick; number 3 → 13"]


def test_a_club_is_hidden_and_shown(as_admin, client, club):
    club.share(by_link=False, published=True)
    act(as_admin, CLUBS, "hide", [club])
    assert client.get(club.get_absolute_url()).status_code == 404
    act(as_admin, CLUBS, "show", [club])
    assert client.get(club.get_absolute_url()).status_code == 200


@pytest.mark.parametrize("action", ["export_csv", "export_xlsx"])
def test_exports_of_several_clubs_import_back(as_editor, club, action):
    make_club("Otterwick")
    for page, model in ((CLUBS, Club), (PLAYERS, Player)):
        plan = load(act(as_editor, page, action, model.objects.all()).content, club=None)
        assert list(map(str, plan.clubs)) == ["Larkmere Foxes: 12 unchanged.", "Otterwick: 12 unchanged."]


def test_editing_or_deleting_changes_no_match_that_has_begun(as_editor, club, owner):
    match = starting.start(Entrant(owner, club), Entrant(None, make_club("Otterwick")), Terms(pace=None))
    Challenge.objects.create(challenger=owner, club=club)
    squad, player = match.home.squad, club.players.first()
    as_editor.post(f"{PLAYERS}{player.pk}/change/", player_fields(player, club=club.pk, name="Changed"))
    assert as_editor.post(f"{CLUBS}{club.pk}/delete/", {"post": "yes"}).status_code == 302
    assert (match.home.club, match.home.squad) == (None, squad)
    assertContains(as_editor.get(match.get_absolute_url()), "Larkmere Foxes")

"""Clubs, players, news, awards, farewells and achievements on the pages."""

from django.test import Client
from django.utils.html import escape

from rugby.accounts.models import Manager
from rugby.engine.team import Side
from rugby.hooks import managers as hooks
from rugby.matches.models import Match
from rugby.matches.models.packing import SERIES
from rugby.matches.play.snapshot import Snapshot
from rugby.series.models import Achievement, Award, Series
from rugby.series.play import achievements, player_renaming
from rugby.series.play.stored_world import read_clubs
from rugby.series.words.achievements import FEATS
from rugby.series.words.news import HEADLINES
from rugby.series.world.achievements import Feat
from rugby.series.world.news import Headline, Story
from rugby.series.world.player import Figures
from tests.accounts.helpers import browser_of
from tests.guards.site_map import undone
from tests.series.campaigns import (
    after_a_tournament,
    at_the_last_tournament,
    begun,
    change_players,
    club_of,
    concede_rounds,
    fresh,
    in_the_close_season,
    moved_on,
    step_key,
)
from tests.support.tasks import run_tasks


def test_the_scouting_before_a_match_is_what_the_match_then_shows(series, press, look):
    for level in ("master", "medium"):
        Series.objects.update(level=level)
        page = look()
        rival = page.context["dashboard"].rival
        assert escape(rival.scouting) in page.text
        with undone(page.client):
            press("continue", step_key=step_key(series), way="whole")
            match = Match.objects.get()
            side = Side(match.seats.get(manager=series.manager).side)
            assert Snapshot.read(match.pk).view(side).seats[side.other].style == rival.habits
        assert ("no habit" in rival.scouting) == (level == "master")


def test_two_finals_make_a_rivalry_that_the_card_and_the_clubs_page_name(series, look):
    after_a_tournament(series)
    moved_on(series)
    rival = look().context["dashboard"].rival.club
    series.meetings.filter(pk__in=series.meetings.values_list("pk")[:2]).update(rival=rival.id, final=True)
    sentence = escape(f"You have met {rival.name} in 2 recent Cup finals.")
    assert all(sentence in look(page).text for page in ("", f"clubs/{rival.id}/", "history/"))


def test_anyone_with_the_link_can_open_every_club_and_player(series, client):
    after_a_tournament(series)
    final = series.meetings.get(final=True)
    root, club = series.get_absolute_url(), read_clubs(series)[final.rival]
    page = client.get(f"{root}clubs/{club.id}/")
    assert all(escape(player.name) in page.text for player in club.players)
    assert (page.context["page"].form[-1], "Won 21–0" in page.text) == ("Lost", True)
    assert "1 ×</b> Second-division Cup" in client.get(f"{root}clubs/{series.club_id}/").text
    assert escape(club.name) in client.get(f"{root}players/{club.players[0].id}/").text
    assert [client.get(root + path).status_code for path in ("clubs/24/", "players/99999/")] == [404, 404]


def test_a_seasons_last_matches_give_news_leaders_and_awards(series, press, look):
    concede_rounds(at_the_last_tournament(series), range(1, 6))
    press("simulate", step_key=step_key(series), scope="tournament")
    run_tasks()
    champions = next(club for club in read_clubs(series)[:12] if club.places[-1] == 1)
    assert escape(f"In the other division, {champions.name} beat") in look().text
    names = Match.objects.values_list("seats__manager_name", flat=True)
    assert sorted(set(names)) == ["Ann", "Club coach", "Computer (medium)"]
    most = max(player.season.tries for club in read_clubs(series) for player in club.players)
    assert look("leaders/").context["lists"]["Tries"][0].figure == most > 0

    moved_on(series)
    page = look()
    singles = {each.prize: each for each in page.context["dashboard"].awards[0].singles}
    assert {"Player of the season", "Top try scorer", "Try of the season"} <= singles.keys()
    assert page.client.get(singles["Try of the season"].deed.url).status_code == 200
    assert "First-division awards" in look("seasons/1/").text
    winner = singles["Player of the season"].award
    assert "Player of the season" in look(f"players/{winner.player_id}/").text
    Award.objects.filter(pk=winner.pk).update(player_id=99999)
    assert "No longer in the series" in look("players/99999/").text


def test_every_story_has_words_and_follows_a_new_name(series, look):
    after_a_tournament(series)
    player = read_clubs(series)[0].players[0]
    stories = [Story(each, 0, (7, 5, 12, 1), 1, player.id, player.name) for each in Headline]
    series.tournaments.filter(is_own=True).update(packed_stories=SERIES.pack(stories))
    player_renaming.rename(series, 0, player, "Renamed Person")
    told = [story.words for story in look("seasons/1/1/2/").context["stories"]]
    assert len(set(told)) == len(HEADLINES)
    assert [words.count("Renamed Person") for words in told] == [
        each.count("{name}") for each in HEADLINES.values()
    ]


def test_a_great_who_retires_gets_a_card_and_enters_the_hall_of_fame(series, look):
    great, stalwart, newcomer = club_of(series).players[:3]
    for player, figures in (
        (great, Figures(160, 30)),
        (stalwart, Figures(90, 2)),
        (newcomer, Figures(20, 1)),
    ):
        change_players(series, [player], age=34, season=figures)
    in_the_close_season(series)
    page = look()
    cards = [
        (each.career.name, each.is_famous, each.top_scorer) for each in page.context["dashboard"].leavers
    ]
    assert cards == [(great.name, True, True), (stalwart.name, False, False)]
    assert f"{great.name} has retired, aged 34." in page.text
    assert [each.career.name for each in look("history/").context["hall_of_fame"]] == [great.name]


def test_the_team_page_compares_by_what_matters_for_a_place(series, look):
    def compared(query):
        comparison = look(f"team/?{query}").context["comparison"]
        return comparison.columns, [row.figures for row in comparison.rows]

    columns, rows = compared("for=wing&sort=footwork")
    assert columns == ["rating", "pace", "footwork", "form"]
    assert [row[2] for row in rows] == sorted(each.rating("footwork") for each in club_of(series).players)[
        ::-1
    ]
    assert compared("for=goalkeeper&sort=height") == compared("")


def test_achievements_are_on_the_profile_lead_to_no_series_and_outlast_it(ann, series, press, look):
    assert set(FEATS) == set(Feat)
    after_a_tournament(series)
    assert "Perfect weekend" in look().text
    page = Client().get("/managers/Ann/").text
    assert all(name in page for name in ("Off the mark", "Silverware", "3 of 22"))
    assert not any(words in page for words in (series.pk, "Still to earn"))
    press("delete")
    run_tasks()
    assert all(
        words in browser_of(ann).get("/managers/Ann/").text for words in ("Silverware", "Still to earn")
    )


def test_a_guests_achievements_join_the_accounts_and_go_with_it(ann, series):
    guest = Manager.objects.create_user("Guest")
    achievements.grant(series, [Feat.CUP])
    achievements.grant(begun(guest), [Feat.CUP, Feat.TITLE])
    hooks.merged(guest, ann)
    guest.delete()
    assert sorted(fresh(series).manager.achievements.values_list("feat", flat=True)) == ["cup", "title"]
    ann.delete()
    assert not Achievement.objects.exists()

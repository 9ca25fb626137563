"""What a clubhouse shows, on its page and on its big screen."""

from django.test import Client

from rugby.accounts.models import Manager
from rugby.clubhouses import membership, overview, owners, socket
from rugby.clubhouses.overview import Overview
from rugby.clubs.models import Club
from rugby.competitions import entries, organiser
from rugby.competitions.leagues import organising
from rugby.competitions.models import Competition
from rugby.engine.rules.edition import Length
from rugby.engine.team import Side
from rugby.matches.models import Attendance, Match, Terms
from rugby.matches.play import plan_matches
from rugby.tv import clubhouse as big_screen
from rugby.visibility.rules import listed
from tests.accounts.helpers import browser_of
from tests.clubhouses.helpers import clubhouse_of, hosted, won_in
from tests.competitions import evenings, seasons
from tests.lobby.helpers import end, result, words
from tests.matches.helpers import make_match
from tests.notices.helpers import told
from tests.practice import helpers as practice


def table(clubhouse):
    return [(str(member), each.won, each.drawn, each.lost) for member, each in Overview(clubhouse).table]


def test_the_table_counts_matches_between_members_since_they_joined(four, ann, bo, eve):
    result(bo, ann)
    clubhouse, club = clubhouse_of(*four), Club.objects.starters()[0]
    counted = [result(ann, bo), result(bo, four[2], None), result(four[2], ann, Side.AWAY)]
    against_a_plan = end(plan_matches.play(plan_matches.own_plan(ann, club, Length.SHORT), bo, club))
    result(ann, eve)
    end(make_match(ann))
    end(evenings.kick_off(evenings.started(four, shape="knock-out"), ann).match)
    live = make_match(bo, four[3])

    assert table(clubhouse) == [("Ann", 2, 0, 0), ("Bo", 0, 1, 1), ("Cy", 0, 1, 1)]
    assert (Overview(clubhouse).results, Overview(clubhouse).live) == (
        [against_a_plan, *counted[::-1]],
        [live],
    )
    membership.leave(clubhouse.pk, four[2])
    assert table(clubhouse) == [("Ann", 1, 0, 0), ("Bo", 0, 0, 1)]


def test_its_matches_are_never_listed_even_once_it_is_closed_unless_they_came_from_the_lobby(
    clubhouse, ann, bo
):
    private, from_the_lobby = result(ann, bo), result(ann, bo, terms=Terms(from_lobby=True))
    owners.close(clubhouse.pk, ann)
    assert list(listed(Match.objects.all())) == [from_the_lobby]
    assert private in listed(Match.objects.all(), bo.pk)


def test_todays_daily_results_lead_nowhere_until_the_reader_has_played(clubhouse, ann, bo, eve, clock):
    anns, _ = map(practice.win, (ann, eve))
    pages = [browser_of(reader).get(clubhouse.get_absolute_url()) for reader in (ann, bo)]
    assert [words(page).count(" Won ") for page in pages] == [1, 1]
    assert [anns.pk in page.text for page in pages] == [True, False]


def test_a_tournament_is_offered_to_the_members_and_to_nobody_else(clubhouse, ann, bo, eve):
    form = f"{clubhouse.get_absolute_url()}new-tournament/"
    assert "Only this clubhouse’s members" in words(browser_of(eve).post(form, {"name": "Mine"}, follow=True))
    assert "is_public" not in browser_of(bo).get(form).text
    page = browser_of(bo).post(form, {"name": "Friday Sevens", "is_public": "on"}, follow=True)
    tournament = Competition.objects.get(is_public=False)
    assert "Back to The Tuesday Lot" in words(page)
    assert (told(ann), told(bo)) == (["Bo has opened Friday Sevens in The Tuesday Lot."], [])
    assert tournament.get_absolute_url() in Client().get(clubhouse.get_absolute_url()).text
    strangers = browser_of(eve).get(tournament.get_absolute_url())
    assert "for the members of a clubhouse" in words(strangers)
    assert "Tuesday" not in strangers.text

    entries.join(tournament.pk, ann)
    assert told(ann) == []
    organiser.start(tournament.pk, bo)
    assert told(Manager.objects.get(username="Cy")) == []


def test_the_honours_board_and_open_pages_show_each_winner(clubhouse, four, ann, bo, monkeypatch):
    assert "go up here" in socket.FEED._read({clubhouse.link})[clubhouse.link]["honours"]
    won_in(clubhouse, *four, name="Spring Cup")
    won_in(clubhouse, bo, ann, *four[2:], name="Summer Cup")
    won_in(clubhouse, *four, name="Winter Cup")
    monkeypatch.setattr(overview, "HONOURS_SHOWN", 2)
    Attendance.objects.create(id="socket", room=f"offers-{bo.pk}")

    sections = socket.FEED._read({clubhouse.link})[clubhouse.link]
    assert ["Cup" in sections["honours"], "Spring Cup" in sections["honours"]] == [True, False]
    assert "All the honours" in sections["honours"]
    assert sum(won for _, won, _, _ in table(clubhouse)) == 3 * 3
    page = words(Client().get(clubhouse.get_absolute_url()))
    assert "Ann: 2 titles Bo: 1 title Ann Winter Cup" in page
    assert "Ann Owner Challenge Bo Here Challenge Cy Challenge" in page
    assert "Ann Spring Cup" in words(Client().get(f"{clubhouse.get_absolute_url()}honours/"))


def test_the_big_screen_follows_a_league_a_friendly_and_then_a_tournament(clubhouse, four, ann, bo):
    def screen():
        return big_screen.listing(clubhouse, "http://example.test/link/")

    assert "Scan to join <em>The Tuesday Lot" in Client().get(f"{clubhouse.get_absolute_url()}tv/").text
    league = hosted(clubhouse, ann, four, league=True, name="Winter League")
    fixture, friendly = seasons.meet(seasons.due(league)[0]), make_match(ann, bo)
    assert [(row.match_id, row.stage) for row in screen().live] == [
        (fixture.match_id, "Round 1"),
        (friendly.pk, ""),
    ]
    assert len(screen().next_up) == 1
    assert all(shown in screen().slides for shown in ("Winter League", "Round 1", "Scan to join"))
    assert "Winter League" in Client().get(f"{league.get_absolute_url()}tv/listing/").text

    end(friendly)
    tournament = hosted(clubhouse, bo, four)
    assert evenings.kick_off(tournament, ann).match_id in [row.match_id for row in screen().live]
    assert [row.match_id for row in screen().results] == [friendly.pk]
    assert ("Bracket" in screen().slides, "Winter League" in screen().slides) == (True, False)


def test_a_leagues_next_season_stays_in_the_clubhouse_without_those_who_have_left(clubhouse, four, ann):
    league = seasons.settle_until(hosted(clubhouse, ann, four[:3], league=True, length="short"))
    assert "Champions" in big_screen.listing(clubhouse, "http://example.test/link/").slides
    owners.remove(clubhouse.pk, ann, four[2].pk)
    following = organising.start_next_season(league.pk, ann)
    assert Overview(clubhouse).coming_up == [following]
    assert {entrant.manager for entrant in following.entrants.all()} == {ann, four[1], None}
    assert [honour.competition for honour in Overview(clubhouse).honours] == [league]

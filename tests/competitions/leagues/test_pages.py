from datetime import timedelta

from django.utils import timezone

from rugby import hooks
from rugby.coaching.game_plan import DEFAULT_PLAN, EVERY_PLAN, GamePlan
from rugby.competitions import organiser
from rugby.competitions.leagues import organising, playing
from rugby.competitions.models import Competition, LeagueEntry
from rugby.lobby.next_up import Urgency
from rugby.matches.game_plans.labels import QUESTIONS
from tests.accounts.helpers import browser_of
from tests.competitions.evenings import fresh, started
from tests.competitions.seasons import (
    due,
    managers_of,
    meet,
    open_league,
    season,
    settle_until,
    started_league,
)
from tests.guards.site_map import forms_in
from tests.lobby.helpers import words

BUTTONS = ["play-live", "stop-waiting", "play-alone", "deadline", "end-round", "replace", "next-season"]


def page(league, manager):
    return words(browser_of(manager).get(league.get_absolute_url()))


def press(league, by, button, **fields):
    return browser_of(by).post(f"/leagues/{league.pk}/{button}/", fields, follow=True)


def test_a_visitor_starts_a_league_with_only_a_name(client, db):
    answer = client.post("/leagues/new/", {"name": "Winter League"}, follow=True)
    league = Competition.objects.get()
    assert "Winter League" in words(answer)
    assert (league.kind, league.shape, league.length, league.pace) == ("league", "league", "full", 30)
    assert (league.organiser.is_guest, season(league).round_days) == (True, 7)

    client.post("/leagues/new/", {"name": "Cup", "round_days": 2, "size": 9, "play_off": "plans"})
    league = Competition.objects.get(name="Cup")
    assert (league.shape, league.size) == ("league-play-off", 9)
    assert (season(league).round_days, season(league).play_off_by_plans) == (2, True)
    assert "Select a valid choice" in words(client.post("/leagues/new/", {"name": "Big", "size": 21}))


def test_the_page_says_what_each_manager_can_do(league, fixture, home, away, wait):
    assert f"Round 1: at home to {fixture.away}" in page(league, home)
    assert "you can play alone" in page(league, home)
    assert f"{home} can play alone, against your game plan" in page(league, away)
    assert "Your fixture" not in page(league, None)

    assert f"Waiting for {home}" in words(press(league, away, "play-live", round=1))
    assert f"{away} is ready to play you live" in page(league, home)
    wait(minutes=1)
    stepped_away = browser_of(home).post(f"/leagues/{league.pk}/play-live/?kick-off", follow=True)
    assert "has stepped away" in words(stepped_away)

    wait(days=4)
    assert "Play their game plan" in page(league, home)
    assert (
        press(league, home, "play-alone", round=1).redirect_chain[-1][0]
        == f"/matches/{fresh(fixture).match_id}/"
    )
    assert "Go to your match" in page(league, home)
    assert f"{home} has kicked off against your game plan" in page(league, away)
    wait(days=4)
    assert "the game plans are playing it" in page(league, home)


def test_the_home_page_says_which_fixture_is_due_and_when(league, fixture, home, away):
    deadline, later = season(league).deadline, started_league([home], size=4, name="Later")
    shown = browser_of(home).get("/")
    assert f"Winter League Round 1: at home to {fixture.away}, due by" in words(shown)
    assert deadline.isoformat() in shown.text

    organising.move_deadline(later.pk, home, deadline - timedelta(days=1))
    assert hooks.competitions.next_up(home).title == "Later"
    playing.play_live(league.pk, away)
    assert (hooks.competitions.next_up(home).words, hooks.competitions.next_up(home).urgency) == (
        f"{away} is waiting to play you",
        Urgency.NOW,
    )
    assert [each.manager_id for each in hooks.competitions.prompts() if each.code == "rival-waiting"] == [
        home.pk
    ]
    assert meet(fixture).match.get_absolute_url() == hooks.competitions.next_up(away).url
    organiser.cancel(league.pk, league.organiser)
    assert hooks.competitions.next_up(away) is None


def test_a_bye_is_named_and_the_next_fixture_follows_it(four):
    league = started_league(four[:3])
    (resting,) = set(four[:3]) - set(managers_of(due(league)[0]))
    assert "You have a bye in this round" in page(league, resting)
    assert f"Bye: {league.entrants.get(manager=resting)}" in page(league, None)
    assert hooks.competitions.next_up(resting).at == season(league).deadline + timedelta(weeks=1)


def test_every_choice_of_a_plan_has_its_words():
    for field in GamePlan.__struct_fields__:
        assert set(QUESTIONS[field].answers) == {getattr(plan, field) for plan in EVERY_PLAN}


def test_a_plan_is_saved_and_a_stale_form_keeps_another_tabs_change(league, fixture, home):
    browser, path = browser_of(home), f"/leagues/{league.pk}/plan/"
    shown = forms_in(browser.get(path).text)[-1].fields
    assert "wants_reminders" not in browser.get(path).text
    browser.post(path, shown | {"width": "wide", "allows_early_play": "on"})
    browser.post(path, shown | {"defence": "blitz"})
    assert "Changed to “Out wide”" in words(browser.post(path, shown | {"width": "narrow"}))
    assert "Select a valid choice" in words(browser.post(path, {"bench": "never"}))
    entry = LeagueEntry.of(fixture.home)
    assert (entry.plan, entry.allows_early_play) == (GamePlan(width="wide", defence="blitz"), True)
    assert "Out wide" in page(league, home)


def test_a_plan_changes_nothing_that_anyone_else_sees(league, fixture, ann, home, away):
    def seen():
        return [
            (page(league, each), hooks.competitions.next_up(each) if each else None)
            for each in (ann, home, None)
        ]

    before = seen()
    press(
        league,
        away,
        "plan",
        width="narrow",
        kicking="often",
        offloading="always",
        defence="drift",
        bench="late",
    )
    assert LeagueEntry.of(fixture.away).plan != DEFAULT_PLAN
    assert seen() == before


def test_a_strangers_press_says_why_and_changes_nothing(league, home, eve):
    fields = {
        "at": f"{timezone.now() + timedelta(days=2):%Y-%m-%dT%H:%M}",
        "manager": home.pk,
        "newcomer": eve.pk,
    }
    tournament = started([eve])
    for button in (*BUTTONS, "plan"):
        for stranger in (eve, None):
            (message,) = press(league, stranger, button, **fields).context["messages"]
            assert message.level_tag == "error", button
        answer = press(tournament, eve, button, **fields)
        assert answer.status_code == 404 or "only for a league" in words(answer), button
    assert fresh(league).revision == league.revision


def test_a_deadline_is_typed_in_the_organisers_own_time(league, ann):
    day = timezone.now() + timedelta(days=3)
    assert "Pick a date" in words(press(league, ann, "deadline"))
    press(league, ann, "deadline", at=f"{day:%Y-%m-%d}T20:00", zone="Asia/Tokyo:540")
    assert season(league).deadline == day.replace(hour=11, minute=0, second=0, microsecond=0)
    assert "has changed since" in words(press(league, ann, "end-round", seen=1))


def test_all_fixtures_open_at_this_round(four, ann):
    league = started_league(four, size=20)
    shown = words(browser_of(ann).get(f"/leagues/{league.pk}/fixtures/"))
    assert ("Round 8 of 38" in shown, "Round 9 of 38" in shown) == (True, False)
    assert "Round 38 of 38" in words(browser_of(None).get(f"/leagues/{league.pk}/fixtures/?page=5"))
    unstarted = open_league(ann)
    assert browser_of(ann).get(f"/leagues/{unstarted.pk}/fixtures/").url == unstarted.get_absolute_url()


def test_from_the_champions_to_the_next_season(four, ann):
    league = settle_until(started_league(four[:3]))
    assert "Champions" in page(league, None)
    assert ["Start the next season" in page(league, each) for each in (ann, four[1], None)] == [
        True,
        False,
        False,
    ]
    following = words(press(league, ann, "next-season"))
    assert "Winter League, season 2" in following
    assert "Last season" in following
    assert "Go to season 2" in page(league, four[1])

"""The board, dilemmas and job offers, through the pages."""

import pytest
from django.utils.html import escape

from rugby.matches.models import Match
from rugby.series.models import Series, Stage
from rugby.series.play import transitions
from rugby.series.play.locking import StaleSeriesError
from rugby.series.play.stored_world import free_players
from rugby.series.world import contracts
from rugby.series.world.board import Board
from rugby.series.world.creation import FIRST_CLUB
from rugby.series.world.dilemmas.kinds import ANSWERS, Answer, Topic
from tests.series.campaigns import (
    after_a_tournament,
    at_the_last_tournament,
    change_club,
    change_players,
    club_of,
    concede_rounds,
    dismissed,
    fresh,
    in_the_close_season,
    moved_on,
    step_key,
)
from tests.series.worlds import a_dilemma

MOVED_ON = "The series had moved on"


def facing(series, topic):
    club = a_dilemma(club_of(series), topic)
    change_club(series, dilemma=club.dilemma, players=club.players, budget=club.budget)


def test_the_board_is_on_every_page_and_says_why_it_moved(series, look, client):
    assert all("The board is confident" in look(page).text for page in ("", "team/", "table/", "history/"))
    assert "The board is" not in client.get(f"/series/{series.pk}/history/").text
    change_club(series, target=2)
    after_a_tournament(series, wins=False)
    assert all(
        words in look().text for words in ("confidence is now 59", "on course to miss the target badly")
    )


def test_every_dilemma_states_its_answers_with_the_assistants_chosen(series, look):
    after_a_tournament(series)
    for topic in Topic:
        facing(series, topic)
        page = look()
        choices = page.context["dashboard"].question.choices
        assert [choice.answer for choice in choices] == list(ANSWERS[topic])
        assert all(escape(choice.outcome) in page.text for choice in choices)
        assert [f'value="{each.answer}" checked' in page.text for each in choices] == [
            each.advised for each in choices
        ]


def test_continue_answers_once_whatever_another_device_says(series, press):
    after_a_tournament(series)
    facing(series, Topic.TOUR)
    key, as_read = step_key(series), fresh(series)
    assert "Choose again" in press("continue", step_key=key, answer="strap").text
    assert "Choose again" in press("continue", step_key=key, answer="nonsense").text
    assert "went on a sponsor’s tour" in press("continue", step_key=key, answer="tour").text
    assert MOVED_ON in press("continue", step_key=key, answer="stay-home").text
    with pytest.raises(StaleSeriesError):  # It read the series before the first press was stored.
        transitions.advance(as_read, Answer.TOUR)
    assert (fresh(series).tournament, club_of(series).income, club_of(series).dilemma) == (2, 45, None)


def test_a_step_that_dies_half_way_leaves_the_dilemma_unanswered(series, monkeypatch):
    after_a_tournament(series)
    facing(series, Topic.TOUR)
    before = club_of(series)
    monkeypatch.setattr(transitions.draw, "begin", lambda held: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        transitions.advance(fresh(series), Answer.TOUR)
    assert (club_of(series), fresh(series).stage) == (before, Stage.BREAK)


def test_a_promise_is_shown_and_broken_by_a_team_that_leaves_the_youngster_out(series, press, look):
    press("assistant", duty="team")
    after_a_tournament(series)
    facing(series, Topic.YOUNGSTER)
    youngster = club_of(series).player(club_of(series).dilemma.player)
    page = press("continue", step_key=step_key(series), answer="promise-starts").text
    assert f"You still owe {youngster.name} three starts" in page
    after_a_tournament(series)
    assert "You broke your promise" in look().text


def test_a_star_who_sits_out_the_final_is_not_on_the_team_sheet(series, press, look):
    concede_rounds(series, range(1, 6))
    facing(series, Topic.KNOCK)
    star, key = club_of(series).player(club_of(series).dilemma.player), step_key(series)
    assert f"{star.name} has a knock" in look().text
    for answer in ("sit-out", "strap"):
        press("continue", step_key=key, way="whole", answer=answer)
    squad = Match.objects.get().seats.get(manager=series.manager).squad
    assert star.name not in [player.name for player in squad.players]
    assert not club_of(series).player(star.id).strapped


def test_simulating_leaves_the_answer_to_the_assistant(series, press):
    concede_rounds(series, range(1, 6))
    facing(series, Topic.KNOCK)
    press("simulate", step_key=step_key(series), scope="tournament")
    assert club_of(series).dilemma is None
    assert "Your assistant’s decision" in press("stop").text


def test_a_bad_season_brings_a_cut_and_a_warning(series, look):
    after_a_tournament(at_the_last_tournament(series, leading=False), wins=False)
    assert "You get a final warning if" in look().text
    moved_on(series)
    assert all(words in look().text for words in ("given you a final warning", "The board has cut"))
    moved_on(series)
    assert "You will be dismissed if" in look().text


def test_the_easy_level_never_dismisses(series, look):
    Series.objects.update(level="easy")
    dismissed(series)
    assert "ismissed" not in look().text
    assert moved_on(series).season == 2


def test_a_dismissed_manager_picks_a_club_once_and_keeps_their_history(series, press, look):
    old_name = dismissed(series).club_name
    page, key = look(), step_key(series)
    first, second, _ = page.context["dashboard"].offers
    assert "These clubs would have you" in page.text
    assert "squad can’t be changed" in press("training/plan", focus="pace").text
    assert "hasn’t offered you the job" in press("continue", step_key=key, job=0).text

    assert f"Welcome to {escape(second.name)}" in press("continue", step_key=key, job=second.id).text
    assert MOVED_ON in press("continue", step_key=key, job=first.id).text
    assert "hasn’t offered" in press("continue", step_key=step_key(series), job=first.id).text
    assert (fresh(series).club_name, club_of(fresh(series)).board) == (second.name, Board())

    press("continue", step_key=step_key(series))
    series = after_a_tournament(fresh(series))
    assert (series.season, club_of(series).places) == (2, (1,))
    assert all(words in look("history/").text for words in ("Dismissed", f"with {old_name}"))
    assert look("seasons/1/").context["tables"][0].own.standing.club_id == FIRST_CLUB
    assert look("seasons/1/6/2/").context["mine"].club_name == old_name
    assert "Fresh start" in [str(each) for each in series.manager.achievements.all()]


def test_a_successful_manager_is_courted_and_stays_unless_they_choose_to_go(series, press, look):
    change_club(series, board=Board(100))
    in_the_close_season(series)
    assert "Bigger clubs want you" in look().text
    press("continue", step_key=step_key(series), job="")
    assert (fresh(series).season, fresh(series).club_id) == (2, FIRST_CLUB)


def test_outbidding_a_club_costs_what_the_page_showed(series, press, look):
    in_the_close_season(series)
    change_club(series, budget=9999)
    change_players(series, club_of(series).players[12:], seasons_left=0)
    player = next(each for each in free_players(fresh(series)) if each.bid)
    wage = contracts.wage_to_sign(club_of(series), player, 2)
    assert f"have bid {player.bid.wage}k" in look("contracts/").text
    terms = {"player": player.id, "seasons": 2, "step_key": step_key(series)}
    assert "The cost has changed" in press("contracts/sign", wage_2=wage - 1, **terms).text
    for _ in range(2):
        press("contracts/sign", wage_2=wage, **terms)
    assert [each.wage for each in club_of(moved_on(series)).players if each.id == player.id] == [wage]

"""Form, news, rivalries and awards, and how much players differ."""

from statistics import fmean, pstdev

import pytest
from msgspec.structs import replace

from rugby.engine.selection import suitability
from rugby.engine.squad import LINE_UP, Pronoun
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.series.world import awards, form, news, table
from rugby.series.world.awards import Prize
from rugby.series.world.club import Division
from rugby.series.world.creation import FIRST_CLUB, create_world
from rugby.series.world.news import Headline, Win
from rugby.series.world.player import Figures
from rugby.series.world.rivalries import Encounter, Grounds, Rivalry, rivalry
from tests.series.worlds import a_club, a_world, edited, placed


def test_players_differ_and_a_starter_clubs_are_no_better_for_it():
    def ratings(players):
        return [suitability(each.profile.attributes, each.profile.position) / 10 for each in players]

    everyone = ratings(player for club in a_world().clubs for player in club.players)
    assert fmean(12.5 <= rating < 16.5 for rating in everyone) < 0.7
    plain, varied = (
        a_club().players[:12],
        create_world("x", Pronoun.HE, STARTER_CLUBS[:1], vary=True).clubs[-1],
    )
    assert pstdev(each.worth for each in varied.players[:12]) > pstdev(each.worth for each in plain)
    assert fmean(each.worth for each in varied.players[:12]) == pytest.approx(
        fmean(each.worth for each in plain), abs=15
    )


def test_a_run_ends_with_any_other_result():
    club, streaks = a_club(), []
    for margin in (7, 3, 0, -5, -2, 12):
        club = form.after_result(club, margin)
        streaks.append(club.streak)
    assert (streaks, club.margins) == ([1, 2, 0, -1, -2, 1], (3, 0, -5, -2, 12))


def test_the_news_is_what_happened_with_the_most_important_first():
    world = replace(placed(a_world()), season=2)
    assert news.stories(world, [], FIRST_CLUB) == []
    weakest, *_, strongest = sorted(
        (club for club in world.division(Division.SECOND) if club.id != FIRST_CLUB), key=table.strength
    )
    star = max(weakest.players, key=lambda player: player.worth)
    world = world.with_club(weakest.with_players([replace(star, injured_for=6, tournament=Figures(2))]))
    own = edited(world.clubs[FIRST_CLUB], 15, tournament=Figures(2, 1), career=Figures(2, 1))
    world = world.with_club(replace(own, streak=-6))
    wins = [
        Win(weakest.id, strongest.id, (14, 7), knock_out=True),
        Win(strongest.id, weakest.id, (5, 0), True, True),
    ]
    told = {story.headline: story for story in news.stories(world, wins, FIRST_CLUB)}
    assert list(told)[:2] == [Headline.CUP, Headline.SCORING_DEBUT]
    assert set(list(told)[2:]) == {Headline.UPSET, Headline.INJURY, Headline.LOSING_RUN}
    assert (told[Headline.INJURY].name, told[Headline.UPSET].club) == (star.name, weakest.id)


def test_a_milestone_is_news_once():
    def told(total):
        club = edited(
            placed(a_world()).clubs[FIRST_CLUB], 0, tournament=Figures(6, 2), career=Figures(50, total)
        )
        return [story.figures for story in news.stories(placed(a_world()).with_club(club), [], FIRST_CLUB)]

    assert [told(total) for total in (24, 25, 26, 27)] == [[], [(25,)], [(25,)], []]


def test_results_make_a_rivalry_and_it_fades():
    final, rout, loss = Encounter(10, True, True), Encounter(20, False, False), Encounter(-9, False, False)
    assert rivalry([final, rout]) is None
    assert rivalry([final, rout, final]) == Rivalry(Grounds.FINALS, 2)
    assert rivalry([rout] * 7 + [final, final]) is None
    assert rivalry([loss] * 5 + [rout]) == Rivalry(Grounds.LOSSES, 5)
    assert rivalry([rout] + [loss] * 5) is None


def test_awards_go_by_the_seasons_figures():
    club = edited(a_club(), *range(16), season=Figures(10), career=Figures(40))
    club = edited(club, 6, season=Figures(30, tries=12, points=60))
    club = edited(club, 0, season=Figures(30, tries=2, points=10, tackles=60))
    club = edited(club, 15, career=Figures(10))
    won = list(awards.winners([club]))
    assert [(prize, club.players.index(player)) for prize, _, player in won[:3]] == [
        (Prize.PLAYER, 0),
        (Prize.TRY_SCORER, 6),
        (Prize.NEWCOMER, 15),
    ]
    assert tuple(player.profile.position for _, _, player in won[3:]) == LINE_UP
    assert len({player.id for _, _, player in won[3:]}) == 7

from random import Random

import pytest
from msgspec.structs import replace

from rugby.competitions.formats.ties import Tie
from rugby.series.words import changes as words
from rugby.series.world import assistant, numbers, table, tournaments, training
from rugby.series.world.club import Division
from rugby.series.world.creation import FIRST_CLUB
from rugby.series.world.dilemmas import answering, drawing, promises
from rugby.series.world.dilemmas.kinds import ANSWERS, Answer, Dilemma, Promise, Topic
from rugby.series.world.player import Figures, Mood
from rugby.series.world.refusals import NoSuchAnswerError
from rugby.series.world.styles import Focus
from tests.series.worlds import EVERYTHING_HAPPENS, a_club, a_dilemma, a_world, edited, ids

SEMI_FINAL = Tie("", 5, 0, 1, for_place=1, places_open=4)


def answered(topic, answer):
    return answering.answer(a_dilemma(a_club(), topic), answer)[0]


def topics(club):
    world = a_world().with_club(club)
    return {drawing.for_the_break(club, world, Random(seed)).dilemma.topic for seed in range(60)}


def test_dilemmas_come_from_the_state_of_the_squad():
    calm = edited(replace(a_club(), target=12), *range(16), age=25, seasons_left=3, wage=50, hype=-99)
    assert topics(calm) == {Topic.TOUR, Topic.CAMP}
    best = calm.players.index(max(calm.players, key=lambda player: player.worth))
    carded = replace(calm.players[0].moved("aggression", 20), tournament=Figures(yellow_cards=1))
    youngsters = edited(calm, 14, 15, age=19)
    causes = {
        Topic.INJURY: edited(calm, best, injured_for=4),
        Topic.SUITOR: edited(calm, best, seasons_left=1),
        Topic.PAY_RISE: edited(calm, best, hype=0, wage=20),
        Topic.YOUNGSTER: youngsters,
        Topic.HOTHEAD: calm.with_players([carded]),
        Topic.ASSURANCE: replace(calm, target=2),
    }
    for topic, club in causes.items():
        assert topics(club) == {Topic.TOUR, Topic.CAMP, topic}
    assert Topic.MENTOR in topics(edited(youngsters, 0, age=31, tournament=Figures(6)))
    assert topics(replace(calm, past_topics=(Topic.TOUR,))) == {Topic.CAMP}


def test_only_the_manager_gets_one_and_none_follows_the_last_tournament():
    world, drawn = a_world(), []
    places = {club.id: place for place, club in enumerate(world.division(Division.SECOND), start=1)}
    for _ in range(numbers.TOURNAMENTS):
        world, _ = tournaments.end_tournament(world, places, Random(1), {FIRST_CLUB})
        drawn.append([club.id for club in world.clubs if club.dilemma])
    assert drawn == [[FIRST_CLUB]] * 5 + [[]]


def test_a_stars_knock_is_a_dilemma_only_before_a_cup_match():
    club = edited(a_club(), *range(12), knocks=1)
    assert drawing.after_match(club, SEMI_FINAL, won=True).dilemma.place == 2
    assert drawing.after_match(club, SEMI_FINAL, won=False).dilemma is None
    assert drawing.after_match(club, replace(SEMI_FINAL, for_place=5), won=True).dilemma is None
    assert drawing.after_match(club, replace(SEMI_FINAL, places_open=2), won=True).dilemma is None
    assert drawing.after_match(a_club(), SEMI_FINAL, won=True).dilemma is None


@pytest.mark.parametrize("topic", Topic)
def test_each_answer_does_something_else_and_is_given_once(topic):
    club = a_dilemma(a_club(), topic)
    outcomes = [answering.answer(club, answer) for answer in ANSWERS[topic]]
    assert len({repr(after) for after, _ in outcomes}) == len(outcomes)
    assert all(words.line(change).what for _, changes in outcomes for change in changes)
    assert assistant.advice(club, club.dilemma) in ANSWERS[topic]
    with pytest.raises(NoSuchAnswerError):
        answering.answer(outcomes[0][0], ANSWERS[topic][0])


def test_a_dilemma_lapses_if_its_player_leaves_or_the_money_is_spent():
    club = a_dilemma(a_club(), Topic.PAY_RISE)
    assert drawing.pending(club)
    assert not drawing.pending(club.without(club.dilemma.player))
    assert not drawing.pending(replace(club, budget=club.wages))


def test_a_tour_and_a_camp_take_the_place_of_rest():
    def after(club):
        club = training.plan(edited(club, 0, 1, tiredness=50), Focus.STRENGTH, ids(club)[:1])
        trained, _ = training.train(club, EVERYTHING_HAPPENS)
        gained = trained.players[3].rating("strength") - club.players[3].rating("strength")
        return trained.players[0].tiredness, gained, trained.income, trained.trip

    assert after(a_club()) == (0, 1, 0, None)
    assert after(answered(Topic.TOUR, Answer.TOUR)) == (30, 0, 45, None)
    assert after(answered(Topic.CAMP, Answer.CAMP)) == (30, 3, -20, None)


def test_the_assistant_keeps_a_promise_and_the_youngster_is_the_better_for_it():
    before = a_club().players[-1]
    club = replace(a_club(), dilemma=Dilemma(Topic.YOUNGSTER, before.id))
    club, starts = assistant.pick(answering.answer(club, Answer.PROMISE_STARTS)[0]), []
    for _ in range(4):
        starts.append(before.id in club.travelling[:7])
        club = assistant.line_up(promises.after_match(club, club.travelling[:7]))
    assert starts == [True, True, True, False]
    player = promises.settle(club)[0].player(before.id)
    assert (player.mood, player.worth > before.worth) == (Mood.LOYAL, True)


def test_a_broken_promise_is_remembered_unless_the_player_was_hurt():
    club = replace(a_club(), promise=Promise(ids(a_club())[-1], 3))
    after, _ = promises.settle(promises.after_match(club, ids(club)[:7]))
    assert (after.players[-1].mood, after.board.confidence) == (Mood.UNHAPPY, 62)
    assert training.chances(after.players[-1], Focus.PACE) == {}
    hurt = promises.after_match(edited(club, -1, injured_for=2), ids(club)[:7])
    assert promises.settle(hurt)[0].players[-1].mood is Mood.CONTENT


def test_the_board_remembers_a_promised_place():
    club = answered(Topic.ASSURANCE, Answer.PROMISE_A_PLACE)
    settled = [promises.settle(table.after_tournament(club, place))[0] for place in (4, 5)]
    assert [(each.board.confidence, each.promise) for each in settled] == [(75, None), (55, None)]

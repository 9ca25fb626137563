from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.test import Client
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from rugby.accounts import guests
from rugby.accounts.models import Manager
from rugby.coaching.review.parts import WHOLE
from rugby.engine.calls import Contact, Kind, Orders, Replacement
from rugby.engine.dice import CheckableDice
from rugby.engine.legal import legal_calls
from rugby.engine.matchups import Matchup
from rugby.engine.turn import play_turn
from rugby.hosting.tidying import tidy
from rugby.matches.models import Ending, Match
from rugby.matches.models.packing import Inputs
from rugby.matches.play import commands
from rugby.matches.presentation.report.review import habit_advice
from rugby.matches.records.record import record_of
from rugby.matches.records.verification import verify
from rugby.matches.reviews.tasks import make_review, request_review
from rugby.practice.lessons import progress, steps
from rugby.practice.lessons.catalogue import LESSONS
from rugby.practice.lessons.exercise import MOST_TRIES, LessonExercise
from rugby.practice.models import PassedLesson
from rugby.practice.starting_positions import PLAYER
from tests.accounts.helpers import browser_of
from tests.matches.reviews.called import called_match
from tests.practice.helpers import let_the_rival_call, play


def orders_to_try(step, state):
    if not isinstance(step, steps.UseTheBench):
        return [Orders(), Orders(Contact.OFFLOAD)]
    team = state.teams[PLAYER]
    return [
        Orders(),
        *(Orders(replacements=(Replacement(off.id, team.bench()[0].id),)) for off in team.playing()),
    ]


@pytest.mark.parametrize("slug", LESSONS)
def test_every_right_call_works_and_every_wrong_one_is_explained(slug):
    """Every legal call of every step, from each of a few ways of getting to that step."""
    lesson = LESSONS[slug]
    states = [lesson.opening().state]
    exercise, passes = LessonExercise(slug, states[0].turn), 0
    for step in lesson.steps:
        onward, mistakes = [], 0
        for number, state in enumerate(states[:: len(states) // 3 + 1]):
            reply, seed = exercise.rivals_turn(state, None)[0], f"{slug}:{number}"
            assert exercise.note(state)
            for call in legal_calls(state, PLAYER):
                for orders in orders_to_try(step, state):
                    inputs = Inputs((call, reply), (orders, Orders()))
                    salts = exercise.salts(state, inputs, seed)
                    assert int(salts[0].removeprefix("lesson")) < MOST_TRIES / 2, call
                    after, events = play_turn(
                        state, inputs.calls, inputs.orders, CheckableDice(seed, state.turn, *salts)
                    )
                    verdict = exercise.verdict(after)
                    if verdict and not verdict.passed:
                        assert verdict.mistake.endswith(".")
                        assert verdict.advice
                        mistakes += 1
                        continue
                    assert step.reward(after, events), call
                    passes += bool(verdict)
                    onward += [] if verdict else [after]
                    if type(step) is steps.Step:
                        wins = Matchup.THROUGH if state.attacking is PLAYER else Matchup.SMOTHERED
                        assert events[0].matchup is wins
        assert mistakes
        states = onward
    assert passes
    assert not states


def test_a_wrong_call_says_why_and_a_guests_pass_is_kept_when_they_sign_in(ann):
    client = Client()
    first = Match.objects.get(pk=client.post("/learn/overlap/").url.split("/")[2])
    assert client.post("/learn/overlap/").url == first.get_absolute_url()
    guest = Manager.objects.get(is_guest=True)
    assertContains(client.get(first.get_absolute_url()), "Find the one that beats Hold")
    play(first, guest, ["run-space"])
    page = client.get(first.get_absolute_url())
    for words in ("Hold beats Carry", "Go Wide", "Have another go"):
        assertContains(page, words)
    assertContains(client.get("/learn/"), "0 of 8 passed")

    second = progress.start(guest, LESSONS["overlap"])
    wide = next(call for call in let_the_rival_call(second).calls[PLAYER] if call.kind == "pass")
    second = play(second, guest, [wide.code, "run-around"])
    assert (second.ending, second.home_score >= 5) == (Ending.LESSON, True)
    verify(record_of(second))
    assertContains(client.get(second.get_absolute_url()), "Next lesson")
    assertContains(client.get("/"), "Lesson 2 of 8: Switch against a drift")

    for manager in (ann, guest):
        PassedLesson.objects.create(manager=manager, lesson="carry")
    guests.merge(guest, ann)
    assert progress.progress_of(ann.pk).passed == {"overlap", "carry"}


def test_a_lesson_that_is_given_up_is_not_passed_and_its_match_is_tidied_away(ann):
    match = progress.start(ann, LESSONS["two-on-one"])
    commands.perform(match.pk, ann.pk, commands.Concede())
    assertContains(browser_of(ann).get(match.get_absolute_url()), "Left unfinished")
    assert not ann.passed_lessons.exists()
    passed = play(progress.start(ann, LESSONS["two-on-one"]), ann, ["draw-pass"])
    Match.objects.filter(pk=passed.pk).update(finished_at=timezone.now() - timedelta(days=2))
    tidy()
    assert list(Match.objects.all()) == [match]
    assert ann.passed_lessons.get().lesson == "two-on-one"


def test_the_replay_of_a_lesson_does_not_call_it_a_draw(ann):
    match = play(progress.start(ann, LESSONS["two-on-one"]), ann, ["draw-pass"])
    assert match.ending == Ending.LESSON
    assertContains(browser_of(ann).get(match.replay_url(0)), "<b>No result</b> The lesson ended there.")


def test_the_home_page_drops_the_lessons_once_all_are_passed(ann):
    PassedLesson.objects.bulk_create(PassedLesson(manager=ann, lesson=slug) for slug in LESSONS)
    assertNotContains(browser_of(ann).get("/"), "Learn to play")
    assertContains(browser_of(ann).get("/learn/"), "You have passed every lesson")
    assert Client().post("/learn/scrummaging/").status_code == 404


def test_the_review_links_to_the_lesson_that_practises_its_advice(ann, bo):
    assert {*habit_advice.PRACTISED_IN.values(), "two-on-one", "habit"} <= set(LESSONS)
    match = called_match(ann, bo)
    request_review(match.pk)
    make_review.call(match.pk)
    page = browser_of(ann).get(match.get_absolute_url())
    review = page.context["review"]
    assertContains(page, f'id="practise" href="/learn/{review.practised_in}/"')
    assertContains(
        Client().get(f"/learn/{review.practised_in}/"), f"<h2>{LESSONS[review.practised_in].title}</h2>"
    )


@pytest.mark.parametrize(
    ("whose", "situation", "answer", "instead", "slug"),
    [
        ("theirs", "ball-in-hand", Kind.SWITCH, Kind.BLITZ, "switch"),
        ("theirs", "ball-in-hand", Kind.DRIFT, Kind.SWITCH, "defend"),
        ("own", "ball-in-hand", Kind.HOLD, Kind.PASS, "overlap"),
        ("own", "line-break", Kind.EXPECT_SPACE, Kind.DRAW_PASS, "two-on-one"),
        ("nobody's", "ball-in-hand", Kind.HOLD, Kind.PASS, "habit"),
    ],
)
def test_that_lesson_teaches_the_call_that_the_review_recommends(whose, situation, answer, instead, slug):
    habit = SimpleNamespace(situation=situation, answer=answer, instead=instead, worth=WHOLE)
    sides = [SimpleNamespace(habit=habit if whose == one else None) for one in ("own", "theirs")]
    assert habit_advice.practised_in(SimpleNamespace(sides=sides), PLAYER) == slug

import pytest

from rugby.engine import events as e
from rugby.engine.outcomes import Formation, GoalAttempt, HighBall, PassOutcome, Spill, TackleOutcome
from rugby.matches.presentation.commentary.lines import caption_of, commentary
from rugby.matches.presentation.report.win_probability import graph
from rugby.matches.presentation.words.short_names import short_names
from tests.matches.presentation import simulated
from tests.matches.presentation.scripted import HOME, told

STOPS_PLAY = (
    TackleOutcome.CARRIER_KNOCKS_ON,
    TackleOutcome.TACKLER_KNOCKS_ON,
    TackleOutcome.IN_TOUCH,
    TackleOutcome.HELD_UP,
)


def gives_the_ball_up(event):
    match event:
        case e.Spilled():
            return event.outcome is not Spill.LOOSE
        case e.Handled():
            return event.outcome is not HighBall.CAUGHT
        case e.Tackled():
            return event.outcome in STOPS_PLAY
        case e.Rucked() | e.Scrummed() | e.ThrownIn():
            return event.winner is not event.side
        case e.KickedAtGoal():
            return event.attempt is not GoalAttempt.CONVERSION
        case e.KickedOff():
            return not event.went_ten
        case e.Passed():
            return event.outcome is PassOutcome.INTERCEPTED
    return isinstance(event, e.Penalised | e.Kicked | e.MadeDead | e.TryScored)


@pytest.fixture(scope="module")
def turns():
    """Each turn of some matches, with the events that are in its caption."""
    found = []
    for moment in simulated.moments():
        [lines] = commentary(moment.view(), [moment.played], short_names(moment.state))
        found.append((moment, [moment.played.events[line.event] for line in lines if line.in_caption]))
    return found


def test_every_turn_has_a_caption_and_most_are_two_lines(turns):
    assert min(len(caption) for _, caption in turns) == 1
    assert sum(len(caption) <= 2 for _, caption in turns) > 0.85 * len(turns)


def test_whatever_led_to_a_scrum_or_a_line_out_is_in_the_caption(turns):
    seen = 0
    for moment, caption in turns:
        events = moment.played.events
        for index, event in enumerate(events):
            if isinstance(event, e.LinedUp) and event.play in (Formation.SCRUM, Formation.LINE_OUT):
                # None, where the scrum was a manager's choice at a penalty.
                causes = list(filter(gives_the_ball_up, events[:index]))
                seen += bool(causes)
                assert causes[-1] in caption if causes else moment.before.moment == "penalty"
    assert seen > 50


def test_a_turn_in_which_the_ball_changes_hands_says_why(turns):
    changed = [(m, caption) for m, caption in turns if m.before and m.before.attacking != m.state.attacking]
    assert len(changed) > 200
    for _, caption in changed:
        assert any(
            gives_the_ball_up(event)
            or isinstance(event, e.KickedOff | e.PeriodEnded)
            or (isinstance(event, e.Passed) and event.outcome is not PassOutcome.COMPLETE)
            for event in caption
        )


def test_a_quiet_turn_is_summed_up_by_how_it_ended_and_not_by_who_came_on():
    tackle = e.Tackled(HOME, 6, 18, TackleOutcome.HELD)
    lines = told(
        [e.Replaced(HOME, 0, 7, False), e.Tapped(HOME, 6), tackle, e.Rucked(HOME, HOME), e.Returned(HOME, 1)]
    )
    assert [line.event for line in lines if line.in_caption] == [2, 3]


def test_a_turning_point_is_told_by_its_caption():
    moments = simulated.match(0)
    view, played = moments[-1].view(), [moment.played for moment in moments]
    names = short_names(view.state)
    for point in graph(view, played, names).turning_points:
        [live] = commentary(moments[point.turn].view(), [played[point.turn]], names)
        assert point.text == caption_of(live)


def test_every_score_is_in_the_caption_even_on_the_stroke_of_half_time(turns):
    at_half_time = 0
    for moment, caption in turns:
        events = moment.played.events
        scores = [event for event in events if isinstance(event, e.TryScored | e.KickedAtGoal)]
        assert all(score in caption for score in scores)
        at_half_time += len(scores) == 2 and any(isinstance(event, e.PeriodEnded) for event in events)
    assert at_half_time

"""Why one call was better than another: the plainest way in which the figures on their buttons differ."""

from enum import StrEnum, auto

from msgspec import Struct

from rugby.coaching.review.choices import Choice
from rugby.engine.button_figures import ButtonFigures, button_figures, whole_percent
from rugby.engine.calls import Call
from rugby.engine.odds import Aim


class Measure(StrEnum):
    """Something that a call may bring the attack. `GROUND` is in metres, and the rest are chances."""

    GOAL = auto()
    BREAK = auto()
    KEEPS_THE_BALL = auto()
    GROUND = auto()
    # Only in a review that version 1.1.0 stored.
    TRY = auto()
    OVERLAP = auto()


class Reason(Struct, frozen=True, array_like=True):
    measure: Measure | None  # None where no one measure tells the calls apart
    made: int  # in percent or metres, with the call that was made
    better: int
    threat: Call | None  # for a defence: the attack's call that the figures are for


# Roughly what one percent or one metre is worth, in hundredths of a try. It is used only to pick the words.
_WEIGHTS = {Measure.GOAL: 0.8, Measure.BREAK: 0.5, Measure.KEEPS_THE_BALL: 0.4, Measure.GROUND: 0.4}
_WORTH_SAYING = 3  # percent or metres
_SHARE_TO_EXPLAIN = 0.25  # of what the call cost


def reason_for(choice: Choice) -> Reason:
    """The reply that the call happened to meet has no part in it."""
    matrix, calls = choice.matrix, (choice.made, choice.better)
    shown = button_figures(matrix.state)
    if choice.attacking:
        threat = None
        made, better = (_measures(shown[call]) for call in calls)
    else:
        threat = _threat(choice)
        made, better = (_measures(shown[threat], matrix.replies.index(call)) for call in calls)
    sign = 1 if choice.attacking else -1
    gaps = {measure: sign * (better[measure] - made[measure]) for measure in _WEIGHTS}
    to_explain = _SHARE_TO_EXPLAIN * 100 * choice.cost / matrix.a_try
    telling = [m for m, gap in gaps.items() if gap >= max(_WORTH_SAYING, to_explain / _WEIGHTS[m])]
    if not telling:
        return Reason(None, 0, 0, threat)
    measure = max(telling, key=lambda measure: gaps[measure] * _WEIGHTS[measure])
    return Reason(measure, made[measure], better[measure], threat)


def _threat(choice: Choice) -> Call:
    """The call in the attack's best mix that gains most from this defence."""
    made, better = choice.edges[choice.made], choice.edges[choice.better]
    harm = [share * (safe - open_) for share, safe, open_ in zip(choice.their_mix, better, made, strict=True)]
    return choice.theirs[harm.index(max(harm))]


def _measures(figures: ButtonFigures, column: int | None = None) -> dict[Measure, int]:
    """Against the reply in that column, or else summed up as the page sums them up."""
    chance = whole_percent(figures.chance if column is None else figures.chances[column])
    risk = whole_percent(figures.risk if column is None or not figures.risks else figures.risks[column])
    breaks, at_goal = (
        figures.aim in (Aim.BREAKS_THE_LINE, Aim.BEATS_THE_SWEEPER),
        figures.aim is Aim.GOES_OVER,
    )
    return {
        Measure.GOAL: chance * at_goal,
        Measure.BREAK: chance * breaks,
        Measure.KEEPS_THE_BALL: 100 - risk if breaks else chance * (not at_goal),
        Measure.GROUND: figures.metres,
    }

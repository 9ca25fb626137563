"""What the board thinks, and why."""

from rugby.competitions.presentation.rounds import ordinal
from rugby.series.world import numbers
from rugby.series.world.board import Reason, Verdict, tolerated_place

# Each with the least confidence that it needs, and its tone.
_MOODS = (
    (numbers.COURTED_FROM, "The board is delighted", "good"),
    (55, "The board is confident", "good"),
    (35, "The board is uneasy", "warn"),
    (numbers.NO_CONFIDENCE, "The board is losing patience", "bad"),
    (0, "The board has lost patience", "bad"),
)
REASONS = {
    Reason.CUP: "You won the Cup.",
    Reason.GOOD_TOURNAMENT: "The tournament went as well as it had hoped.",
    Reason.FAIR_TOURNAMENT: "The tournament was a little short of its hopes.",
    Reason.POOR_TOURNAMENT: "The tournament was far short of its hopes.",
    Reason.ON_TARGET: "In the table, you are on target.",
    Reason.NEAR_TARGET: "In the table, you are behind the target.",
    Reason.FAR_FROM_TARGET: "In the table, you are on course to miss the target badly.",
    Reason.TARGET_MET: "You met the season’s target.",
    Reason.TARGET_MISSED: "You missed the season’s target.",
    Reason.MISSED_BADLY: "You missed the season’s target badly.",
    Reason.PROMISE_KEPT: "You reached the place that you promised.",
    Reason.PROMISE_BROKEN: "You fell short of the place that you promised.",
    Reason.DISPLEASED: "It didn’t like how you handled a dilemma.",
    Reason.RUN_DOWN: "You let the squad run short with money unspent, and it expects no less for that.",
}
VERDICTS = {
    Verdict.WARNED: "The board has given you a final warning. Another such season will cost you the job.",
    Verdict.DISMISSED: "The board warned you, and has now dismissed you. Your history goes with you.",
}
_NEVER = "At the easy level, the board never dismisses you."
# By whether the manager has been warned, and whether any place is too low.
_TERMS = {
    (False, True): (
        "You get a final warning if you finish below {place}, "
        "or miss the target with confidence under {least}."
    ),
    (False, False): "You get a final warning if you miss the target with confidence under {least}.",
    (True, True): (
        "You will be dismissed if you finish below {place}, or miss the target with confidence under {least}."
    ),
    (True, False): "You will be dismissed if you miss the target with confidence under {least}.",
}


def mood(confidence: int) -> tuple[str, str]:
    """The words, and their tone."""
    return next((words, tone) for least, words, tone in _MOODS if confidence >= least)


def terms(target: int, *, warned: bool, may_dismiss: bool) -> str:
    if not may_dismiss:
        return _NEVER
    place = tolerated_place(target)
    return _TERMS[warned, place < numbers.DIVISION_SIZE].format(
        place=ordinal(place), least=numbers.NO_CONFIDENCE
    )

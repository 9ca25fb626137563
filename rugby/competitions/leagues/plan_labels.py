"""A game plan's choices in plain rugby words."""

from typing import NamedTuple

from rugby.coaching.game_plan import Bench, Defence, GamePlan, Kicking, Offloading, Width


class Answer(NamedTuple):
    name: str
    effect: str


class Question(NamedTuple):
    text: str
    answers: dict[str, Answer]


# By `GamePlan`'s fields.
QUESTIONS = {
    "width": Question(
        "Where do you attack?",
        {
            Width.NARROW: Answer("Up the middle", "More runs, pops and short passes. Fewer long throws."),
            Width.MIXED: Answer("Wherever it’s on", "Your side picks as the play comes."),
            Width.WIDE: Answer("Out wide", "Longer passes to find space, and more to go astray."),
        },
    ),
    "kicking": Question(
        "How much do you kick?",
        {
            Kicking.RARELY: Answer("Keep it in hand", "Hardly a kick in open play."),
            Kicking.SOMETIMES: Answer("Kick sometimes", "To clear your lines, or to get behind theirs."),
            Kicking.OFTEN: Answer("Kick often", "Gains ground, and often gives them the ball."),
        },
    ),
    "offloading": Question(
        "What happens in the tackle?",
        {
            Offloading.NEVER: Answer("Go to ground", "No risky passes, but every tackle is a ruck to win."),
            Offloading.SOMETIMES: Answer("Carrier decides", "An offload when it looks safe."),
            Offloading.ALWAYS: Answer("Offload", "Keeps the ball alive whenever a team-mate is near."),
        },
    ),
    "defence": Question(
        "Which defence do you favour?",
        {
            Defence.MIXED: Answer("Mix the defence", "No favourite, so it is the hardest to read."),
            Defence.HOLD: Answer("Hold", "The best tackle on a runner. Width beats it."),
            Defence.BLITZ: Answer("Blitz", "Rushes the pass. A run or a kick beats it."),
            Defence.DRIFT: Answer("Drift", "Closes the space out wide. A step or a charge beats it."),
        },
    ),
    "bench": Question(
        "When do you use the bench?",
        {
            Bench.EARLY: Answer("Bench early", "As soon as a player starts to tire."),
            Bench.WHEN_TIRED: Answer("Bench when tired", "Once a fresh player would do better."),
            Bench.LATE: Answer("Bench late", "Fresh legs for the last quarter."),
        },
    ),
}


def summary(plan: GamePlan) -> list[str]:
    return [question.answers[getattr(plan, field)].name for field, question in QUESTIONS.items()]

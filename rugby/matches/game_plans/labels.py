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
            Width.MIXED: Answer("Wherever it’s on", "No favourite, so it is the hardest to read."),
            Width.NARROW: Answer(
                "Up the middle", "Carries. They beat a blitz, and a line that holds smothers them."
            ),
            Width.WIDE: Answer("Out wide", "Beats a line that holds, and a drift smothers it."),
            Width.SWITCH: Answer("Back inside", "Switches. They beat a drift, and a blitz smothers them."),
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
            Defence.HOLD: Answer("Hold", "Smothers a carry. Going wide beats it."),
            Defence.BLITZ: Answer("Blitz", "Smothers a switch. A carry or a kick beats it."),
            Defence.DRIFT: Answer("Drift", "Smothers a move wide. A switch beats it."),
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

"""A review as `review.json` has it. `docs/review.md` lists the fields."""

from typing import Any

from msgspec.structs import asdict

from rugby.coaching.review.parts import WHOLE, Step
from rugby.coaching.review.review import ManagerReview, Review


def review_as_json(review: Review) -> dict[str, Any]:
    parts = review.parts
    return {
        "start": parts.start / WHOLE,
        "result": parts.result / WHOLE,
        **_shares(parts.total),
        "ending": parts.ending / WHOLE,
        "sides": list(map(_side, review.sides)),
        "turns": [
            {"turn": turn, "value": value / WHOLE, **_shares(step)} for turn, value, step in parts.turns()
        ],
    }


def _shares(step: Step) -> dict[str, float]:
    return {name: part / WHOLE for name, part in asdict(step).items()}


def _side(manager: ManagerReview) -> dict[str, Any]:
    return {
        "accuracy": manager.accuracy,
        "reads": manager.reads,
        "decided_by": manager.decided,
        "costliest": [
            {
                "turn": mistake.turn,
                "call": mistake.made.code,
                "better": mistake.better.code,
                "cost": mistake.cost / WHOLE,
            }
            for mistake in manager.mistakes
        ],
    }

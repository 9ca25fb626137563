"""The review in one sentence, which always says who called better."""

from django.utils.text import capfirst

from rugby.coaching.review.parts import WHOLE, Parts
from rugby.coaching.review.review import Review
from rugby.engine.team import Side
from rugby.matches.presentation.report.review.perspective import Perspective

# In shares of the win.
_SLIGHT, _FAR, _TELLING = 0.03, 0.3, 0.15


def verdict(review: Review, how_lost: str, perspective: Perspective) -> str:
    """`how_lost` is what the loser of a match that ended early did, and is empty for any other match."""
    total = review.parts.total
    edge = total.home_calls + total.away_calls
    if not edge:
        winner = Side.AWAY if review.parts.result == 0 else Side.HOME
        outcome = (
            "it was a draw" if review.parts.result == WHOLE // 2 else f"{perspective.subject(winner)} won"
        )
        return f"Neither side called better than the other, and {outcome}."
    better = Side.HOME if edge > 0 else Side.AWAY
    manager, who = review.sides[better], perspective.subject(better)
    if better is perspective.reader and 2 * manager.own_calls < sum(manager.decided.values()):
        who = "your side"
    margin = abs(edge) / WHOLE
    degree = "slightly " if margin < _SLIGHT else "far " if margin >= _FAR else "the "
    outcome = _outcome(review.parts, better, margin, how_lost, perspective)
    return f"{capfirst(who)} made {degree}better calls, {outcome}."


def _outcome(parts: Parts, side: Side, margin: float, how_lost: str, perspective: Perspective) -> str:
    """What became of the side that called better, and what else had most to do with it."""
    sign, total = (1 if side is Side.HOME else -1) / WHOLE, parts.total
    result = sign * (parts.result - WHOLE // 2)
    if how_lost:
        return (
            f"and won when {perspective.subject(side.other)} {how_lost}" if result > 0 else f"but {how_lost}"
        )
    start = sign * (parts.start - WHOLE // 2)
    luck = {"the dice": sign * total.dice, "the guessing": sign * total.guesses}
    worst, best = min(luck, key=luck.__getitem__), max(luck, key=luck.__getitem__)
    if result > 0:
        if start > max(margin, luck[best]):
            return "and won from the stronger start"
        if luck[best] > margin:
            return f"and won with help from {best}"
        return f"and won in spite of {worst}" if luck[worst] <= -_TELLING else "and won on them"
    if start < luck[worst]:
        return f"and {'lost' if result else 'drew'} from the weaker start"
    return f"and lost on {worst}" if result else f"and {worst} made it a draw"

"""A manager whose offer of a match was taken up long after they had gone loses no rating by it."""

from datetime import datetime

from rugby.engine.team import Side
from rugby.matches import limits, reading
from rugby.matches.models import Challenge, Match


def is_excused(match: Match, side: Side) -> bool:
    """One who has only just made an offer is there, and mustn't dodge a strong rival by keeping quiet."""
    if match.started_at - _offered_at(match) <= limits.FRESH_OFFER:
        return False
    return not any(turn.salts[side] for turn in reading.story(match.pk))


def _offered_at(match: Match) -> datetime:
    if match.rematch_of and match.rematch_of.finished_at:
        return match.rematch_of.finished_at
    challenge = Challenge.objects.filter(match=match).first()
    return challenge.created_at if challenge else match.started_at

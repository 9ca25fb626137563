"""Each day's challenge: finding it, and storing it.

The worker chooses a challenge before its day has begun anywhere. A day that begins without one has a
fallback, which is stored when somebody first plays it. So what a day shows never changes once it has begun.
"""

from datetime import date

import msgspec
from django.db import IntegrityError, transaction

from rugby.coaching.replayable_match import TurnInput
from rugby.engine.team import SIDES
from rugby.matches.models import Occasion
from rugby.matches.models.packing import pack, unpack
from rugby.matches.play import from_position, starting
from rugby.matches.play.locked_match import locked
from rugby.practice.daily import days, fallbacks
from rugby.practice.daily.exercise import DailyExercise
from rugby.practice.daily.play_outs import choose_dice
from rugby.practice.daily.situations import Candidate, Situation
from rugby.practice.models import DailyChallenge
from rugby.practice.starting_positions import PLAYER, position_after

# These can be played even if nobody did at the time, so that a new server has some to practise on.
_RECENT_DAYS = 10


def situation_on(day: date) -> Situation | None:
    """None for a day that has not begun anywhere, and for an old one that never had a challenge."""
    if day > days.latest_begun():
        return None
    if stored := DailyChallenge.objects.filter(day=day).first():
        return situation_of(stored)
    return fallbacks.fallback_for(day).situation if _is_recent(day) else None


def situation_of(challenge: DailyChallenge) -> Situation:
    return unpack(challenge.packed_situation, Situation)


def days_before(day: date, most: int) -> list[date]:
    """The latest earlier days that can be played, the earliest first."""
    stored = DailyChallenge.objects.filter(day__lt=day).order_by("-day").values_list("day", flat=True)[:most]
    recent = filter(_is_recent, (day - ago * days.DAY for ago in range(1, most + 1)))
    return sorted({*stored, *recent})[-most:]


def challenge_on(day: date) -> DailyChallenge:
    """For a day that has a situation."""
    stored = DailyChallenge.objects.filter(day=day).first()
    return stored or store(day, fallbacks.fallback_for(day), from_reserve=True)


def store(day: date, chosen: Candidate, *, from_reserve: bool = False) -> DailyChallenge:
    """Draw the day's dice, and store the coach's solution. A challenge that was stored first stands."""
    situation, position = chosen.situation, position_after(chosen.opening)
    seed, solution = choose_dice(situation, starting.new_seed)
    exercise = DailyExercise(day, situation.habits, len(situation.state.exchanges))
    try:
        with transaction.atomic():
            match = from_position.start(
                position,
                None,
                PLAYER,
                occasion=Occasion.DAILY,
                exercise=msgspec.json.encode(exercise).decode(),
                seed=seed,
                opening_seed=chosen.opening.setup.seed,
                sealed_until=days.over_everywhere_at(day),
            )
            _play_as_the_coach(match.pk, solution.script)
            return DailyChallenge.objects.create(
                day=day, packed_situation=pack(situation), coachs_match=match, from_reserve=from_reserve
            )
    except IntegrityError:
        return DailyChallenge.objects.get(day=day)


def _play_as_the_coach(match_id: str, script: list[TurnInput]) -> None:
    with locked(match_id) as game:
        game.seats[PLAYER].manager_name = "The coach"
        for turn in script:
            for side, call in zip(SIDES, turn.calls, strict=True):
                game.set_orders(side, turn.orders[side])
                game.seats[side].call = call.code if call else ""
            game.play()


def _is_recent(day: date) -> bool:
    return (days.latest_begun() - day).days <= _RECENT_DAYS

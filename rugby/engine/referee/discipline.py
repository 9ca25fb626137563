"""Penalties and cards."""

from functools import cache

from rugby.engine.athlete import Athlete, Status
from rugby.engine.chance.contest import SCALE, Contest, Reason, either, shifted
from rugby.engine.events import Carded, Penalised
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules import laws, tuning
from rugby.engine.team import side_of


def check_for_penalty(
    passage: Passage, action: str, attackers: list[Athlete], defenders: list[Athlete]
) -> bool:
    """If there is one it is awarded, and the offender tested for a card."""
    against = passage.roll(penalty_test(action, aggression_of(attackers), aggression_of(defenders)))
    if against == "none":
        return False
    suspects = attackers if against == "attack" else defenders
    offender = single_out(passage, "Who gave it away", suspects, [suspect.aggression for suspect in suspects])
    _penalise(passage, offender, action)
    card = passage.roll(card_test(offender.aggression))
    if card != "none":
        _show(passage, offender, card)
    return True


def check_for_deliberate_knock_on(passage: Passage, defender: Athlete) -> Play | None:
    if not passage.wins(deliberate_knock_on_test(defender.aggression)):
        return None
    _penalise(passage, defender, "deliberate knock-on")
    _show(passage, defender, "yellow")
    return Play.PENALTY


def single_out(passage: Passage, name: str, athletes: list[Athlete], weights: list[int]) -> Athlete:
    if len(athletes) == 1:
        return athletes[0]
    shirts = tuple(f"{side_of(athlete.id).name.lower()} {athlete.player.number}" for athlete in athletes)
    return athletes[passage.roll_index(Contest(name, shirts, tuple(weights)))]


def aggression_of(athletes: list[Athlete]) -> int:
    total = 0
    for athlete in athletes:
        total += athlete.aggression
    return round(total / len(athletes))


@cache
def penalty_test(action: str, attack_aggression: int, defence_aggression: int) -> Contest:
    reasons = (
        _temper("attack's aggression", attack_aggression),
        _temper("defence's aggression", defence_aggression),
    )
    attack, defence = (
        shifted(percent, worth)
        for percent, (_, worth) in zip(tuning.PENALTY_PERCENT[action], reasons, strict=True)
    )
    return Contest(
        "Penalty against", ("none", "attack", "defence"), (SCALE - attack - defence, attack, defence), reasons
    )


@cache
def card_test(aggression: int) -> Contest:
    reason = _temper("aggression", aggression)
    yellow, red = shifted(tuning.YELLOW_PERCENT, reason[1]), shifted(tuning.RED_PERCENT, reason[1])
    return Contest("Card", ("none", "yellow", "red"), (SCALE - yellow - red, yellow, red), (reason,))


def deliberate_knock_on_test(aggression: int) -> Contest:
    outcomes = ("deliberate", "fair attempt")
    reason = _temper("aggression", aggression)
    return either("Deliberate knock-on", outcomes, tuning.DELIBERATE_KNOCK_ON_PERCENT, reason)


@cache
def bite(aggression: int) -> int:
    """What aggression adds to a tackle or a ruck, in points."""
    return round((aggression - tuning.ORDINARY_AGGRESSION) / tuning.AGGRESSION_PER_POINT)


def _temper(phrase: str, aggression: int) -> Reason:
    return f"{phrase} {aggression}", (aggression - tuning.ORDINARY_AGGRESSION) * tuning.AGGRESSION_WEIGHT


def _penalise(passage: Passage, offender: Athlete, offence: str) -> None:
    passage.tell(Penalised(side_of(offender.id), offender.id, offence), moved=False)
    passage.state.award_against(offender)


def _show(passage: Passage, offender: Athlete, card: str) -> None:
    if card == "yellow":
        offender.yellow_cards += 1
        if offender.yellow_cards > 1:
            card = "second yellow"
    offender.status = Status.SIN_BIN if card == "yellow" else Status.SENT_OFF
    offender.back_at = passage.state.elapsed + laws.SIN_BIN_SECONDS
    passage.tell(Carded(side_of(offender.id), offender.id, card))

"""Penalties and cards."""

from functools import cache

from rugby.engine.athlete import Athlete, Status
from rugby.engine.chance.contest import Contest, either, shifted, with_the_rest
from rugby.engine.chance.names import Name
from rugby.engine.chance.reasons import Cause, Reason
from rugby.engine.events import Carded, Penalised
from rugby.engine.outcomes import Card, Either, Offence, Party
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules.edition import Edition
from rugby.engine.team import side_of


def check_for_penalty(
    passage: Passage, action: Offence, attackers: list[Athlete], defenders: list[Athlete]
) -> bool:
    """If there is one it is awarded, and the offender tested for a card."""
    rules = passage.rules
    against = passage.roll(penalty_test(rules, action, aggression_of(attackers), aggression_of(defenders)))
    if against is Party.NONE:
        return False
    suspects = attackers if against is Party.ATTACK else defenders
    offender = single_out(
        passage, Name.WHO_GAVE_IT_AWAY, suspects, [suspect.aggression for suspect in suspects]
    )
    _penalise(passage, offender, action)
    card = passage.roll(card_test(rules, offender.aggression))
    if card is not Card.NONE:
        _show(passage, offender, card)
    return True


def check_for_deliberate_knock_on(passage: Passage, defender: Athlete) -> Play | None:
    if not passage.wins(deliberate_knock_on_test(passage.rules, defender.aggression)):
        return None
    _penalise(passage, defender, Offence.DELIBERATE_KNOCK_ON)
    _show(passage, defender, Card.YELLOW)
    return Play.PENALTY


def single_out(passage: Passage, name: Name, athletes: list[Athlete], weights: list[int]) -> Athlete:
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
def penalty_test(
    rules: Edition, action: Offence, attacks_aggression: int, defences_aggression: int
) -> Contest[Party]:
    reasons = (
        Reason(
            Cause.ATTACKS_AGGRESSION, _aggression_points(rules, attacks_aggression), (attacks_aggression,)
        ),
        Reason(
            Cause.DEFENCES_AGGRESSION, _aggression_points(rules, defences_aggression), (defences_aggression,)
        ),
    )
    attack, defence = (
        shifted(percent, reason.worth)
        for percent, reason in zip(rules.penalty_percent[action], reasons, strict=True)
    )
    outcomes = (Party.NONE, Party.ATTACK, Party.DEFENCE)
    return Contest(Name.PENALTY, outcomes, with_the_rest(attack, defence), reasons)


@cache
def card_test(rules: Edition, aggression: int) -> Contest[Card]:
    reason = _aggression_reason(rules, aggression)
    yellow, red = shifted(rules.yellow_percent, reason.worth), shifted(rules.red_percent, reason.worth)
    outcomes = (Card.NONE, Card.YELLOW, Card.RED)
    return Contest(Name.CARD, outcomes, with_the_rest(yellow, red), (reason,))


def deliberate_knock_on_test(rules: Edition, aggression: int) -> Contest[Either]:
    outcomes = (Either.DELIBERATE, Either.FAIR_ATTEMPT)
    reason = _aggression_reason(rules, aggression)
    return either(Name.DELIBERATE_KNOCK_ON, outcomes, rules.deliberate_knock_on_percent, reason)


@cache
def aggression_bonus(rules: Edition, aggression: int) -> int:
    """What aggression adds to a tackle or a ruck, in points."""
    return round((aggression - rules.ordinary_aggression) / rules.aggression_per_point)


def _aggression_points(rules: Edition, aggression: int) -> int:
    """What aggression adds to the chance of a penalty or a card, in points."""
    return (aggression - rules.ordinary_aggression) * rules.aggression_weight


def _aggression_reason(rules: Edition, aggression: int) -> Reason:
    return Reason(Cause.RATED, _aggression_points(rules, aggression), ("aggression", aggression))


def _penalise(passage: Passage, offender: Athlete, offence: Offence) -> None:
    passage.record(Penalised(side_of(offender.id), offender.id, offence), moved=False)
    passage.state.award_against(offender)


def _show(passage: Passage, offender: Athlete, card: Card) -> None:
    if card is Card.YELLOW:
        offender.yellow_cards += 1
        if offender.yellow_cards > 1:
            card = Card.SECOND_YELLOW
    offender.status = Status.SIN_BIN if card is Card.YELLOW else Status.SENT_OFF
    offender.back_at = passage.state.elapsed + passage.rules.sin_bin_seconds
    passage.record(Carded(side_of(offender.id), offender.id, card))

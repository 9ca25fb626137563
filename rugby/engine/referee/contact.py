"""What every contested action risks: an injury, and a penalty."""

from functools import cache

from rugby.engine.athlete import Athlete
from rugby.engine.chance.contest import Contest, shifted, with_the_rest
from rugby.engine.chance.names import Name
from rugby.engine.events import Injured
from rugby.engine.outcomes import Injury, Offence
from rugby.engine.referee.discipline import check_for_penalty, single_out
from rugby.engine.referee.passage import Passage
from rugby.engine.rules.edition import Edition
from rugby.engine.team import side_of


@cache
def injury_test(rules: Edition) -> Contest[Injury]:
    knock, forced_off = shifted(rules.knock_percent, 0), shifted(rules.forced_off_percent, 0)
    outcomes = (Injury.NONE, Injury.KNOCK, Injury.FORCED_OFF)
    return Contest(Name.INJURY, outcomes, with_the_rest(knock, forced_off))


def whistle_goes(
    passage: Passage, action: Offence, attackers: list[Athlete], defenders: list[Athlete]
) -> bool:
    """Test those involved for an injury, then for a penalty. True if a penalty has stopped play."""
    check_for_injury(passage, attackers + defenders)
    penalty = check_for_penalty(passage, action, attackers, defenders)
    passage.attach_rolls()
    return penalty


def check_for_injury(passage: Passage, involved: list[Athlete]) -> None:
    injury = passage.roll(injury_test(passage.rules))
    if injury is Injury.NONE:
        return
    hurt = single_out(passage, Name.WHO_IS_HURT, involved, [1] * len(involved))
    # A player who is already on the way off can't be forced off twice.
    forced_off = injury is Injury.FORCED_OFF and not hurt.must_go_off
    hurt.must_go_off |= forced_off
    hurt.take_knock(passage.rules)
    passage.record(Injured(side_of(hurt.id), hurt.id, forced_off), moved=False)

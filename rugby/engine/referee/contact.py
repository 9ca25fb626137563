"""What every contested action risks: an injury, and a penalty."""

from rugby.engine.athlete import Athlete
from rugby.engine.chance.contest import SCALE, shifted, weighted
from rugby.engine.events import Injured
from rugby.engine.referee.discipline import check_for_penalty, single_out
from rugby.engine.referee.passage import Passage
from rugby.engine.rules import tuning
from rugby.engine.team import side_of

_KNOCK, _FORCED_OFF = shifted(tuning.KNOCK_PERCENT, 0), shifted(tuning.FORCED_OFF_PERCENT, 0)
INJURY = weighted(
    "Injury", {"none": SCALE - _KNOCK - _FORCED_OFF, "knock": _KNOCK, "forced off": _FORCED_OFF}
)


def whistle_goes(passage: Passage, action: str, attackers: list[Athlete], defenders: list[Athlete]) -> bool:
    """Test those involved for an injury, then for a penalty. True if a penalty has stopped play."""
    injury = passage.roll(INJURY)
    if injury != "none":
        involved = attackers + defenders
        hurt = single_out(passage, "Who is hurt", involved, [1] * len(involved))
        # A man already on his way off can't be forced off twice.
        forced_off = injury == "forced off" and not hurt.must_go_off
        hurt.must_go_off |= forced_off
        hurt.take_knock()
        passage.tell(Injured(side_of(hurt.id), hurt.id, forced_off), moved=False)
    penalty = check_for_penalty(passage, action, attackers, defenders)
    passage.file_rolls()
    return penalty

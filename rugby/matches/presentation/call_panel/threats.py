"""What a defence is measured against: a run, a move wide and a kick, or each way to run at the Sweeper."""

from rugby.engine.calls import GUESSES, RUNS, Call, Kind
from rugby.engine.matchups import MOVE_OF, Move
from rugby.engine.prospects import Prospects, stops
from rugby.engine.state import Moment, State

_AT_THE_LINE = {Move.CARRY: "Run", Move.WIDE: "Wide", Move.SWITCH: "Switch", Move.KICK: "Kick"}
_AT_THE_SWEEPER: dict[str, str] = dict(zip(RUNS, ("Space", "Step", "Through"), strict=True))
_NAMES_AT_THE_LINE: dict[str, str] = {
    kind: _AT_THE_LINE[move] for kind, move in MOVE_OF.items() if kind is not Kind.DROP_GOAL
}


def threat_names(state: State) -> dict[str, str]:
    """By kind of call. It lacks those that no defence bears on, such as a drop goal or a kick-off."""
    return _AT_THE_SWEEPER if state.moment is Moment.LINE_BREAK else _NAMES_AT_THE_LINE


def stopping(state: State, shown: Prospects) -> dict[Call, dict[str, float]]:
    """For each call of the defence, its chance of stopping each threat that is on."""
    if state.moment is Moment.LINE_BREAK:
        return {
            Call(guess): {_AT_THE_SWEEPER[way]: 1 - shown[Call(way)].chances[column] for way in RUNS}
            for column, guess in enumerate(GUESSES)
        }
    return {
        defence: {_AT_THE_LINE[threat]: chance for threat, chance in stopped.items()}
        for defence, stopped in stops(shown).items()
    }


def habitual(state: State) -> list[str]:
    """The attack's commonest threat at such moments: none at first, and more than one in a tie."""
    names = threat_names(state)
    counts: dict[str, int] = {}
    for kind, times in state.attack.habits.get(state.situation, {}).items():
        if name := names.get(kind):
            counts[name] = counts.get(name, 0) + times
    most = max(counts.values(), default=0)
    return [name for name, times in counts.items() if times == most]

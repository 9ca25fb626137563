"""What a defence is measured against: a run, a move wide and a kick, or each way to run at the Sweeper."""

from collections import Counter

from rugby.engine.calls import GUESSES, RUNS, Call, Kind
from rugby.engine.prospects import THREATS, Prospects, Threat, stops
from rugby.engine.state import Moment, State

_AT_THE_LINE = {Threat.RUN: "Run", Threat.WIDE: "Wide", Threat.KICK: "Kick"}
_AT_THE_SWEEPER = dict(zip(RUNS, ("Space", "Step", "Through"), strict=True))


def threat_name(state: State, kind: Kind) -> str | None:
    """None for a call that no defence bears on, such as a drop goal or a kick-off."""
    if state.moment is Moment.LINE_BREAK:
        return _AT_THE_SWEEPER.get(kind)
    return _AT_THE_LINE[THREATS[kind]] if kind in THREATS else None


def stopping(state: State, shown: Prospects) -> dict[Call, dict[str, float]]:
    """For each call of the defence, its chance of stopping each threat that is on."""
    if state.moment is Moment.LINE_BREAK:
        return {
            Call(guess): {name: 1 - shown[Call(way)].chances[column] for way, name in _AT_THE_SWEEPER.items()}
            for column, guess in enumerate(GUESSES)
        }
    return {
        defence: {_AT_THE_LINE[threat]: chance for threat, chance in stopped.items()}
        for defence, stopped in stops(state, shown).items()
    }


def habitual(state: State) -> list[str]:
    """The attack's commonest threat at such moments: none at first, and more than one in a tie."""
    counts: Counter[str] = Counter()
    for kind, times in state.attack.habits.get(state.situation, {}).items():
        if name := threat_name(state, Kind(kind)):
            counts[name] += times
    return [name for name, times in counts.items() if times == max(counts.values())]

"""How often each of the twelve plays came up and how it ended, counted from a match's events."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct, field

from rugby.engine import events as ev
from rugby.engine.calls import DEFENCES, KICKS, RUNS, Kind
from rugby.engine.chance.names import Name
from rugby.engine.outcomes import (
    GoalOutcome,
    HighBall,
    Landing,
    Offence,
    Party,
    PassOutcome,
    PassStyle,
    Quality,
    Range,
    RunOutcome,
    Spill,
    TackleOutcome,
)
from rugby.engine.team import Side


class Play(StrEnum):
    KICK_OFF = "Kick-off"  # or drop-out
    SCRUM = "Scrum"
    LINE_OUT = "Line-out"
    PENALTY = "Penalty"
    CATCH = "Catch"
    RUN = "Run"
    TACKLE = "Tackle"
    RUCK = "Ruck"
    LOOSE_BALL = "Loose ball"
    PASS = "Pass"
    KICKING = "Kicking"
    GOAL_KICKING = "Goal kicking"


# A contest whose odds the specification states: the kind of kick-off, or the scrum or line-out, with the
# quality of its kick, feed or throw; or a pass with its range.
Trial = tuple[Kind | Play, Quality | Range]


class PlayCounts(Struct):
    endings: dict[Play, Counter[str]] = {}
    tried: Counter[Trial] = field(default_factory=Counter)
    won: Counter[Trial] = field(default_factory=Counter)  # by the side with the ball

    def add(self, other: "PlayCounts") -> None:
        for play, endings in other.endings.items():
            self.endings.setdefault(play, Counter()).update(endings)
        self.tried.update(other.tried)
        self.won.update(other.won)


_PENALISED_AT = {
    Offence.RESTART: Play.KICK_OFF,
    Offence.SCRUM: Play.SCRUM,
    Offence.LINE_OUT: Play.LINE_OUT,
    Offence.TACKLE: Play.TACKLE,
    Offence.RUCK: Play.RUCK,
    Offence.LOOSE_BALL: Play.LOOSE_BALL,
    Offence.DELIBERATE_KNOCK_ON: Play.PASS,
}
_PENALTIES = {
    Kind.PENALTY_TAP: "tapped",
    Kind.PENALTY_SCRUM: "scrum taken",
    Kind.PENALTY_GOAL: "kicked at goal",
    Kind.PENALTY_TOUCH: "kicked to touch",
}
_TACKLES = {
    TackleOutcome.HELD: "ruck",
    TackleOutcome.DUMP_OFF: "Dump-Off",
    TackleOutcome.CARRIER_KNOCKS_ON: "knocked on by the carrier",
    TackleOutcome.TACKLER_KNOCKS_ON: "knocked on by the tackler",
    TackleOutcome.IN_TOUCH: "into touch",
    TackleOutcome.IN_OWN_IN_GOAL: "behind the carrier's own line",
    TackleOutcome.HELD_UP: "held up",
    TackleOutcome.GROUNDED: "try",
}
_SPILLS = {Spill.FORWARD_PASS: "forward", Spill.KNOCK_ON: "knocked on", Spill.LOOSE: "loose"}
_KICKS = {Kind.KICK_LONG: "long", Kind.KICK_SHORT: "short", Kind.KICK_TOUCH: "for touch"}


def count_plays(events: Iterable[ev.Event]) -> PlayCounts:
    counter = _Counter()
    for event in events:
        counter.note(event)
    endings = {play: Counter(each) for play, each in counter.endings.items()}
    return PlayCounts(endings, counter.tried, counter.won)


class _Counter:
    """A play's first event gives it an ending, and a later one, such as a penalty, may replace that."""

    def __init__(self) -> None:
        self.endings: dict[Play, list[str]] = {play: [] for play in Play}
        self.tried, self.won = Counter[Trial](), Counter[Trial]()
        self._jump: ev.KickedOff | ev.ThrownIn | None = None  # the latest play with a high ball

    def note(self, event: ev.Event) -> None:
        match event:
            case ev.Revealed():
                self._called(event)
            case ev.KickedOff() | ev.Jumped() | ev.Handled() | ev.Scrummed() | ev.ThrownIn():
                self._restart(event)
            case ev.Ran() | ev.Chased() | ev.Tackled() | ev.Rucked() | ev.Gathered():
                self._contact(event)
            case ev.Passed() | ev.Scrambled() | ev.Spilled():
                self._pass(event)
            case ev.Kicked() | ev.KickedAtGoal():
                self._kick(event)
            case ev.Penalised():
                self._end(_PENALISED_AT[event.offence], "penalty")

    def _begin(self, play: Play, ending: str) -> None:
        self.endings[play].append(ending)

    def _end(self, play: Play, ending: str) -> None:
        self.endings[play][-1] = ending

    def _trial(self, trial: Trial, won: bool) -> None:
        self.tried[trial] += 1
        self.won[trial] += won

    def _called(self, event: ev.Revealed) -> None:
        kind = event.call.kind
        if kind in _PENALTIES:
            self._begin(Play.PENALTY, _PENALTIES[kind])
        elif event.reply and event.reply.kind in DEFENCES:
            self._begin(Play.CATCH, "run" if kind in RUNS else "kick" if kind in KICKS else "pass")
            if kind is Kind.DROP_GOAL:
                self._begin(Play.KICKING, "drop goal")

    def _restart(self, event: ev.Event) -> None:
        match event, self._jump:
            case ev.KickedOff() as kick, _:
                self._jump = kick
                self._begin(Play.KICK_OFF, "didn't go ten metres")  # unless a jump follows
            case ev.Jumped(side=side), ev.KickedOff() as kick:
                kind = Kind.KICK_OFF_LONG if kick.long else Kind.KICK_OFF_SHORT
                self._trial((kind, kick.quality), side is kick.side)
            case ev.Handled(side=side, outcome=outcome), ev.KickedOff() as kick:
                self._end(Play.KICK_OFF, f"{outcome} by the {'Chaser' if side is kick.side else 'Receiver'}")
            case ev.Handled(outcome=outcome), ev.ThrownIn() if outcome is not HighBall.CAUGHT:
                self._end(Play.LINE_OUT, outcome.value)
            case ev.Scrummed() as scrum, _:
                self._set_piece(Play.SCRUM, scrum)
            case ev.ThrownIn(straight=False), _:
                self._begin(Play.LINE_OUT, "not straight")
            case ev.ThrownIn() as throw, _:
                self._jump = throw
                self._set_piece(Play.LINE_OUT, throw)

    def _set_piece(self, play: Play, event: ev.Scrummed | ev.ThrownIn) -> None:
        self._begin(play, _won_by(event.side, event.winner))
        if event.winner is not None:
            self._trial((play, event.quality), event.winner is event.side)

    def _contact(self, event: ev.Event) -> None:
        match event:
            case ev.Ran():
                defender = "Sweeper" if event.at_sweeper else "marker"
                stopped = event.outcome is RunOutcome.TACKLED
                self._begin(Play.RUN, f"tackled by the {defender}" if stopped else f"beat the {defender}")
            case ev.Chased(caught=True):
                self._end(Play.RUN, "beat the Sweeper, and was caught")
            case ev.Tackled():
                self._begin(Play.TACKLE, _TACKLES[event.outcome])
            case ev.Rucked():
                self._begin(Play.RUCK, _won_by(event.side, event.winner))
            case ev.Gathered():
                race = next(roll for roll in event.rolls if roll.contest.name == Name.RACE)
                self._begin(Play.LOOSE_BALL, f"won by the {Party(race.outcome)}")

    def _pass(self, event: ev.Event) -> None:
        match event:
            case ev.Passed():
                self._begin(Play.PASS, event.outcome.value)
                if event.style is PassStyle.OFFLOAD:
                    self._end(Play.TACKLE, "offload")
                if event.range is not Range.UNMEASURED and event.outcome is not PassOutcome.INTERCEPTED:
                    self._trial((Play.PASS, event.range), event.outcome is PassOutcome.COMPLETE)
            case ev.Scrambled(caught=True):
                self._end(Play.PASS, "inaccurate, but caught")
            case ev.Spilled():
                self._end(Play.PASS, _SPILLS[event.outcome])

    def _kick(self, event: ev.Kicked | ev.KickedAtGoal) -> None:
        if isinstance(event, ev.KickedAtGoal):
            over = event.outcome is GoalOutcome.OVER
            self._begin(Play.GOAL_KICKING, f"{event.attempt} {'scored' if over else 'missed'}")
        elif event.kind is not Kind.PENALTY_TOUCH:
            self._begin(Play.KICKING, f"{_KICKS[event.kind]}, {event.outcome}")
        elif event.outcome is not Landing.IN_TOUCH:
            self._end(Play.PENALTY, "missed touch")


def _won_by(attack: Side, winner: Side | None) -> str:
    return "loose" if winner is None else "won by the attack" if winner is attack else "won by the defence"

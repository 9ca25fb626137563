"""A match's statistics, counted from its events."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Self

from msgspec import Struct, field

from rugby.engine import events as ev
from rugby.engine.calls import Kind
from rugby.engine.outcomes import Card, HighBall, PassOutcome, RunOutcome, TackleOutcome
from rugby.engine.team import Side


class TeamTally(Struct, omit_defaults=True):
    """A ruck, scrum or line-out counts once, for the side that had the ball."""

    points: int = 0
    tries: int = 0
    conversions: int = 0
    conversions_taken: int = 0
    penalty_goals: int = 0
    drop_goals: int = 0
    passes: int = 0
    passes_completed: int = 0
    interceptions: int = 0
    runs: int = 0
    runs_stopped: int = 0  # at the line
    metres: int = 0
    line_breaks: int = 0
    tackles: int = 0
    rucks: int = 0
    rucks_kept: int = 0
    scrums: int = 0
    lineouts: int = 0
    restarts: int = 0  # kick-offs and drop-outs taken
    loose_balls: int = 0  # won
    kicks: int = 0  # from hand in open play
    kick_offs: int = 0
    short_kick_offs: int = 0
    turnovers: int = 0  # won: rucks, scrums, line-outs and passes taken from the other side
    penalties_conceded: int = 0
    yellow_cards: int = 0
    red_cards: int = 0
    injuries: int = 0  # forced off
    possession: int = 0  # seconds, each turn's going to the side that began it with the ball


class PlayerTally(Struct, omit_defaults=True):
    points: int = 0
    tries: int = 0
    goals: int = 0
    runs: int = 0
    metres: int = 0
    line_breaks: int = 0
    passes: int = 0  # completed
    tackles: int = 0
    interceptions: int = 0
    errors: int = 0  # knock-ons, forward passes and balls spilled
    penalties_conceded: int = 0
    yellow_cards: int = 0
    red_cards: int = 0

    @property
    def merit(self) -> float:
        good = self.points + 3 * (self.line_breaks + self.interceptions) + 1.5 * self.tackles
        bad = 2 * (self.errors + self.penalties_conceded) + 6 * self.yellow_cards + 15 * self.red_cards
        return good + self.metres / 15 + self.passes / 3 - bad


class ScoreKind(StrEnum):
    TRY = "try"
    CONVERSION = "conversion"
    PENALTY_GOAL = "penalty goal"
    DROP_GOAL = "drop goal"


class Score(Struct, frozen=True, array_like=True):
    side: Side
    player: int
    kind: ScoreKind
    points: int
    period: int
    clock: int


class Tally(Struct):
    teams: tuple[TeamTally, TeamTally] = field(default_factory=lambda: (TeamTally(), TeamTally()))
    players: dict[int, PlayerTally] = {}  # by `Athlete.id`; only those who have done something
    scores: list[Score] = []

    @classmethod
    def of(cls, turns: Iterable[list[ev.Event]]) -> Self:
        tally = cls()
        for events in turns:
            tally.add(events)
        return tally

    def add(self, events: Iterable[ev.Event]) -> None:
        opened: ev.Revealed | None = None
        counted_to = 0
        for event in events:
            if isinstance(event, ev.Revealed):
                opened, counted_to = event, event.clock
            elif opened is not None and event.period == opened.period:
                self.teams[opened.side].possession += event.clock - counted_to
                counted_to = event.clock
            self._count(event)

    def player(self, athlete_id: int) -> PlayerTally:
        if athlete_id not in self.players:
            self.players[athlete_id] = PlayerTally()
        return self.players[athlete_id]

    def player_of_the_match(self) -> int | None:
        """The athlete's id, or None before anyone has done anything."""
        return max(self.players, key=lambda athlete_id: self.players[athlete_id].merit, default=None)

    def _count(self, event: ev.Event) -> None:
        match event:
            case ev.LinedUp() | ev.Revealed():
                pass  # These are the commonest events, so they are tested first, for speed.
            case ev.Passed():
                self._passed(event)
            case ev.Ran() | ev.Chased():
                self._ran(event)
            case ev.Tackled():
                self._tackled(event)
            case ev.Rucked() | ev.Scrummed() | ev.ThrownIn():
                self._contested(event)
            case ev.TryScored() | ev.KickedAtGoal():
                self._scored(event)
            case ev.Spilled() | ev.Handled(outcome=HighBall.KNOCKED_ON):
                self.player(event.player).errors += 1
            case ev.KickedOff():
                self.teams[event.side].restarts += 1
                self.teams[event.side].kick_offs += not event.drop_out
                self.teams[event.side].short_kick_offs += not (event.drop_out or event.long)
            case ev.Gathered():
                self.teams[event.side].loose_balls += 1
            case ev.Kicked():
                self.teams[event.side].kicks += event.kind is not Kind.PENALTY_TOUCH
            case ev.Penalised():
                self.teams[event.side].penalties_conceded += 1
                self.player(event.offender).penalties_conceded += 1
            case ev.Carded():
                for tally in (self.teams[event.side], self.player(event.player)):
                    tally.yellow_cards += event.card is not Card.RED
                    tally.red_cards += event.card is not Card.YELLOW
            case ev.Injured():
                self.teams[event.side].injuries += event.forced_off

    def _passed(self, event: ev.Passed) -> None:
        self.teams[event.side].passes += 1
        if event.outcome is PassOutcome.COMPLETE:
            self.teams[event.side].passes_completed += 1
            self.player(event.passer).passes += 1
            if event.interceptor is not None:  # who went for it and missed, which lets the receiver through
                self.teams[event.side].line_breaks += 1
                self.player(event.receiver).line_breaks += 1
        elif event.outcome is PassOutcome.INTERCEPTED and event.interceptor is not None:
            self.teams[event.side.other].interceptions += 1
            self.teams[event.side.other].turnovers += 1
            self.player(event.interceptor).interceptions += 1

    def _ran(self, event: ev.Ran | ev.Chased) -> None:
        if isinstance(event, ev.Ran) and not event.at_sweeper:
            self.teams[event.side].runs_stopped += event.outcome is RunOutcome.TACKLED
        for tally in (self.teams[event.side], self.player(event.runner)):
            tally.metres += max(event.metres, 0)
            if isinstance(event, ev.Ran) and not event.at_sweeper:
                tally.runs += 1
                tally.line_breaks += event.outcome is not RunOutcome.TACKLED

    def _tackled(self, event: ev.Tackled) -> None:
        if event.outcome is not TackleOutcome.GROUNDED:
            self.teams[event.side.other].tackles += 1
            self.player(event.tackler).tackles += 1
        if event.outcome is TackleOutcome.CARRIER_KNOCKS_ON:
            self.player(event.carrier).errors += 1
        elif event.outcome is TackleOutcome.TACKLER_KNOCKS_ON:
            self.player(event.tackler).errors += 1

    def _contested(self, event: ev.Rucked | ev.Scrummed | ev.ThrownIn) -> None:
        team = self.teams[event.side]
        if isinstance(event, ev.Rucked):
            team.rucks += 1
            team.rucks_kept += event.winner is event.side
        elif isinstance(event, ev.Scrummed):
            team.scrums += 1
        else:
            team.lineouts += 1
        self.teams[event.side.other].turnovers += event.winner is event.side.other

    def _scored(self, event: ev.TryScored | ev.KickedAtGoal) -> None:
        team = self.teams[event.side]
        scorer, kind = (
            (event.player, ScoreKind.TRY)
            if isinstance(event, ev.TryScored)
            else (event.kicker, ScoreKind(event.attempt.value))
        )
        team.conversions_taken += kind is ScoreKind.CONVERSION
        if not event.points:
            return
        player = self.player(scorer)
        for tally in (team, player):
            tally.points += event.points
            tally.tries += kind is ScoreKind.TRY
        player.goals += kind is not ScoreKind.TRY
        team.conversions += kind is ScoreKind.CONVERSION
        team.penalty_goals += kind is ScoreKind.PENALTY_GOAL
        team.drop_goals += kind is ScoreKind.DROP_GOAL
        self.scores.append(Score(event.side, scorer, kind, event.points, event.period, event.clock))

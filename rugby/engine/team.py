"""One side during a match: its players, who does what, and its score."""

from enum import IntEnum

from msgspec import Struct
from msgspec.structs import astuple, replace

from rugby.engine.athlete import Athlete, Status
from rugby.engine.calls import Kind, Orders, Replacement
from rugby.engine.rules.edition import Edition
from rugby.engine.selection import Job, fit
from rugby.engine.squad import LINE_UP, MAX_SQUAD, STARTERS, Position, Squad

_PLAYING, _BENCH = Status.PLAYING, Status.BENCH
# Places in `LINE_UP`: prop, hooker, prop, scrum half.
_SET_PIECE_PLACES = range(4)


class Side(IntEnum):
    HOME = 0
    AWAY = 1

    @property
    def other(self) -> "Side":
        return SIDES[1 - self]


SIDES = (Side.HOME, Side.AWAY)


def side_of(athlete_id: int) -> Side:
    return SIDES[athlete_id // MAX_SQUAD]


class Team(Struct):
    name: str
    athletes: list[Athlete]
    # The id of the man in each place of `LINE_UP`, and in each job, even while he is off the field.
    places: tuple[int, ...]
    jobs: dict[Job, int]
    points: int = 0
    # How often each kind of call has been revealed: `habits[situation][kind]`. See `State.situation`.
    habits: dict[str, dict[str, int]] = {}
    short_name: str = ""

    @classmethod
    def from_squad(cls, rules: Edition, squad: Squad, side: Side) -> "Team":
        first = side * MAX_SQUAD
        athletes = [
            Athlete(
                first + index,
                player,
                _PLAYING if index < STARTERS else Status.BENCH,
                *astuple(player.attributes),
            )
            for index, player in enumerate(squad.players)
        ]
        jobs = {Job.KICKER: squad.kicker, Job.CHASER: squad.chaser, Job.SWEEPER: squad.sweeper}
        places = tuple(range(first, first + STARTERS))
        holders = {job: first + index for job, index in jobs.items()}
        team = cls(squad.name, athletes, places, holders, short_name=squad.short_name)
        for athlete, condition in zip(athletes, squad.conditions, strict=False):
            athlete.arrive(rules, condition)
        for starter in athletes[:STARTERS]:
            if starter.status is Status.ABSENT and (cover := team.cover_for(starter)):
                team.send_on(cover, starter)
        return team

    def copy(self) -> "Team":
        """Only athletes change in place; every other field is replaced whole."""
        return replace(self, athletes=list(map(replace, self.athletes)))

    def athlete(self, athlete_id: int) -> Athlete:
        return self.athletes[athlete_id % MAX_SQUAD]

    def playing(self) -> list[Athlete]:
        return [athlete for athlete in self.athletes if athlete.status is _PLAYING]

    def free(self) -> list[Athlete]:
        """Those on the field and on their feet."""
        return [athlete for athlete in self.athletes if athlete.status is _PLAYING and not athlete.tied_in]

    def free_but(self, *ids: int) -> list[Athlete]:
        return [a for a in self.athletes if a.status is _PLAYING and not a.tied_in and a.id not in ids]

    def bench(self) -> list[Athlete]:
        return [athlete for athlete in self.athletes if athlete.status is _BENCH]

    def doing(self, job: Job, among: list[Athlete] | None = None) -> Athlete:
        """The man with the job or, while he isn't available, the best fit."""
        available = self.playing() if among is None else among
        holder = self.jobs[job]
        for athlete in available:
            if athlete.id == holder:
                return athlete
        return best_fit(available, job)

    def set_piece(self) -> tuple[list[Athlete], Athlete]:
        """The pack (prop, Hooker, prop) and the Scrum Half, with the best fit standing in for anyone off."""
        named = [self.athlete(self.places[place]) for place in _SET_PIECE_PLACES]
        for place, athlete in enumerate(named):
            if athlete.status is not _PLAYING:
                taken = {other.id for other in named}
                spare = [other for other in self.playing() if other.id not in taken]
                named[place] = best_fit(spare, LINE_UP[place])
        return named[:3], named[3]

    def allows(self, replacement: Replacement) -> bool:
        """Whether the change can still be made. One for a man in the sin bin waits for his return."""
        statuses = {athlete.id: athlete.status for athlete in self.athletes}
        return (
            statuses.get(replacement.off) in (_PLAYING, Status.SIN_BIN)
            and statuses.get(replacement.on) is Status.BENCH
        )

    def still_possible(self, orders: Orders) -> Orders:
        """The orders, without any replacement that can no longer be made."""
        return replace(orders, replacements=tuple(filter(self.allows, orders.replacements)))

    def cover_for(self, athlete: Athlete) -> Athlete | None:
        """The best fit on the bench, if anyone is left on it."""
        bench = self.bench()
        return best_fit(bench, self.position_of(athlete)) if bench else None

    def send_on(self, on: Athlete, off: Athlete) -> None:
        """`on` takes the place of `off`, who has left the field, and any job goes to the best fit."""
        on.status, on.x, on.y = _PLAYING, off.x, off.y
        self.places = tuple(on.id if holder == off.id else holder for holder in self.places)
        self.jobs = {
            job: best_fit(self.playing(), job).id if holder == off.id else holder
            for job, holder in self.jobs.items()
        }

    def note_habit(self, situation: str, kind: Kind) -> None:
        counts = self.habits.get(situation, {})
        self.habits = {**self.habits, situation: {**counts, str(kind): counts.get(kind, 0) + 1}}

    def position_of(self, athlete: Athlete) -> Position:
        """The position he is filling today, which may not be his own."""
        return (
            LINE_UP[self.places.index(athlete.id)] if athlete.id in self.places else athlete.player.position
        )


def best_fit(athletes: list[Athlete], role: Position | Job) -> Athlete:
    return max(athletes, key=lambda athlete: fit(athlete.player, role))

"""A World Series with no person in it, by the same steps that a manager's series takes."""

from collections.abc import Iterator, Mapping
from random import Random
from statistics import fmean

from msgspec import Struct
from msgspec.structs import astuple, replace

from rugby.coaching import replayable_match
from rugby.coaching.game_plan import PlannedComputer
from rugby.competitions.formats.pools_and_cup import PoolsAndCup
from rugby.competitions.formats.scores import Score
from rugby.competitions.formats.ties import Tie
from rugby.engine.team import SIDES
from rugby.series.world import assistant, form, match_effects, numbers, seasons, selection, table, tournaments
from rugby.series.world.changes import Change
from rugby.series.world.club import Club, Division, World
from rugby.series.world.club_coach import ClubCoach
from rugby.series.world.dilemmas import answering, drawing
from rugby.series.world.dilemmas.kinds import Answer, Dilemma
from rugby.series.world.styles import game_plan


class Season(Struct, frozen=True):
    world: World  # after its last tournament
    changes: list[Change]  # in its tournaments and the breaks before them

    def table(self, division: Division) -> list[Club]:
        return table.standings(self.world.division(division))

    def summary(self) -> dict[str, str | int | float]:
        players = [player for club in self.world.clubs for player in club.players]
        return {
            "season": self.world.season,
            "champion": self.table(Division.FIRST)[0].name,
            "mean_attribute": round(
                fmean(fmean(astuple(player.profile.attributes)) for player in players), 2
            ),
            "mean_age": round(fmean(player.age for player in players), 1),
            "smallest_squad": min(len(club.players) for club in self.world.clubs),
        }


class Manager:
    """Leaves everything to the assistant. A benchmark overrides the decisions that it studies."""

    def prepare(self, club: Club, rng: Random) -> tuple[Club, list[Change]]:
        return assistant.prepare(club, rng)

    def line_up(self, club: Club) -> Club:
        return assistant.line_up(club)

    def answer(self, club: Club, dilemma: Dilemma, world: World) -> Answer:
        return assistant.advice(club, dilemma)

    def sign_in_season(self, club: Club, world: World) -> World:
        """After each tournament but the last. The assistant signs nobody then."""
        return world

    def sign(self, club: Club, world: World) -> World:
        club, free, _ = assistant.sign(club, world.free)
        return replace(world.with_club(club), free=free)


class Simulation:
    def __init__(self, world: World, seed: str, managers: Mapping[int, Manager] | None = None) -> None:
        """`managers` is keyed by club id. Like a person, they sign before the computer's clubs do."""
        self.world, self._seed, self._managers = world, seed, managers or {}
        self._changes: list[Change] = []

    def seasons(self) -> Iterator[Season]:
        """Yields each season as it ends, for ever."""
        while True:
            for division in Division:
                self.play_division(division)
            yield Season(self.world, self._changes)
            self.close_season()

    def play_division(self, division: Division) -> None:
        for tournament in range(1, numbers.TOURNAMENTS + 1):
            self._play_tournament(division, f"{self._seed}:{self.world.season}:{tournament}:{division}")

    def close_season(self) -> None:
        """A manager who is dismissed stays with the club, under a new board."""
        rng = Random(f"{self._seed}:{self.world.season}:close")
        world, _ = seasons.end_season(self.world, rng, self._managers.keys())
        for club_id, manager in self._managers.items():
            world = manager.sign(world.clubs[club_id], world)
        self.world, _ = seasons.start_season(world, rng, self._managers.keys())
        self._changes = []

    def _play_tournament(self, division: Division, seed: str) -> None:
        clubs = table.standings(self.world.division(division))
        for at, club in enumerate(clubs):
            clubs[at], changes = self._manager(club).prepare(
                self._answered(club), Random(f"{seed}:{club.id}")
            )
            self._changes += changes

        def play(tie: Tie, home: int, away: int) -> Score:
            return self._play_match(clubs, (home, away), tie, f"{seed}:{tie.key}")

        order = PoolsAndCup(len(clubs), seed).play_out(play).places
        for club in clubs:
            self.world = self.world.with_club(club)
        places = {clubs[at].id: place for place, at in enumerate(order, start=1)}
        self.world, _ = tournaments.end_tournament(self.world, places, Random(seed), self._managers.keys())
        for club in self.world.division(division):
            if len(club.places) < numbers.TOURNAMENTS:
                self.world = self._manager(club).sign_in_season(club, self.world)

    def _play_match(self, clubs: list[Club], pair: tuple[int, int], tie: Tie, seed: str) -> Score:
        """Replaces the pair in `clubs` with what the match has made of them."""
        sides = [self._manager(clubs[at]).line_up(self._answered(clubs[at])) for at in pair]
        sheets = [selection.team_sheet(club) for club in sides]
        coach = PlannedComputer if any(club.id in self._managers for club in sides) else ClubCoach
        home, away = (coach(game_plan(club.style)) for club in sides)
        played = replayable_match.simulate(
            sheets[0].squad,
            sheets[1].squad,
            (home, away),
            seed,
            knock_out=tie.knock_out,
            length=numbers.LENGTH,
        )
        state, tally = played.state, played.tally
        score = Score.of_match(state.score, (tally.teams[0].tries, tally.teams[1].tries), state.winner)
        for side in SIDES:
            rng = Random(f"{seed}:{side}")
            club, changes = match_effects.after_match(sides[side], sheets[side].ids, state, tally, side, rng)
            if club.id in self._managers:
                club = drawing.after_match(club, tie, won=score.winner is side)
            clubs[pair[side]] = form.after_result(club, score.margin(side))
            self._changes += changes
        return score

    def _answered(self, club: Club) -> Club:
        if (dilemma := drawing.pending(club)) is None:
            return replace(club, dilemma=None)
        return answering.answer(club, self._manager(club).answer(club, dilemma, self.world))[0]

    def _manager(self, club: Club) -> Manager:
        return self._managers.get(club.id, Manager())

"""What a manager decides about their squad."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from rugby.engine.squad import STARTERS, Skill
from rugby.matches.refusal import RefusedError
from rugby.series.models import Duty, Series, Stage
from rugby.series.models.tournament import DECIDED
from rugby.series.play import delegation, stored_world
from rugby.series.play.locking import locked
from rugby.series.play.own_fixtures import OwnFixtures
from rugby.series.words.refusals import explain
from rugby.series.world import assistant, contracts, experience, refusals, selection, training
from rugby.series.world.changes import Change
from rugby.series.world.club import Club
from rugby.series.world.styles import Focus, Signing


@contextmanager
def editing_squad(series_id: str) -> Iterator["SquadEditor"]:
    """All of the block's decisions are stored, or none."""
    with locked(series_id) as series:
        editor = SquadEditor(series)
        if editor.closed:
            raise RefusedError("The squad can’t be changed just now, so that wasn’t saved.")
        try:
            yield editor
        except refusals.RefusedError as refusal:
            raise RefusedError(explain(refusal)) from None
        editor.save()


class SquadEditor:
    """The manager's club and what may be decided about it now. Only `editing_squad` stores a change."""

    def __init__(self, series: Series) -> None:
        self.series, self.own_fixtures = series, OwnFixtures.latest(series)
        # Check for a live match before reading the club, so that a finished match has been applied to it.
        self.closed = self._why_closed()
        self._row = stored_world.own_row(series)
        self.club: Club = self._row.club
        self.changes: list[Change] = []

    @property
    def at_a_tournament(self) -> bool:
        return self.series.stage == Stage.TOURNAMENT

    @property
    def may_change_twelve(self) -> bool:
        return self.at_a_tournament and not self.own_fixtures.begun

    def pick(self, seven: Sequence[int], bench: Sequence[int]) -> None:
        """The team is then the manager's own job. Once the tournament has begun, the bench is who is left."""
        if not self.at_a_tournament:
            raise RefusedError("The twelve are picked when the next tournament begins, after training.")
        for player in map(self.club.player, (*seven, *bench)):
            if not player.available:
                raise refusals.UnavailableError(player)
        if len(seven) != STARTERS:
            raise RefusedError(f"Pick {STARTERS} players to start, not {len(seven)}.")
        starters = delegation.in_position(self.club, seven)
        if self.may_change_twelve:
            self.club = selection.pick(self.club, [*starters, *bench])
        else:
            self.club = selection.start(self.club, starters)
        self.delegate(Duty.TEAM, to_assistant=False)

    def plan_training(self, focus: Focus | None, resting: Sequence[int]) -> None:
        """With no focus the assistant chooses one at each break."""
        club = training.plan(self.club, focus, resting)
        self.club = replace(club, policy=replace(club.policy, focus=focus))

    def learn(self, player_id: int, skill: Skill) -> None:
        self.club, learnt = experience.learn(self.club, player_id, skill)
        self.changes += learnt

    def sign(self, player_id: int, seasons: int) -> None:
        self._apply_deal(
            contracts.sign(
                self._club_between_tournaments(), stored_world.free_players(self.series), player_id, seasons
            )
        )

    def release(self, player_id: int) -> None:
        self._apply_deal(
            contracts.release(
                self._club_between_tournaments(), stored_world.free_players(self.series), player_id
            )
        )

    def prefer(self, signing: Signing) -> None:
        self.club = replace(self.club, policy=replace(self.club.policy, signing=signing))

    def delegate(self, duty: Duty, *, to_assistant: bool) -> None:
        others = [other for other in self.series.duties if other != duty]
        self.series.duties = [*others, duty.value] if to_assistant else others
        if to_assistant and duty is Duty.TEAM and self.at_a_tournament:
            self.club = assistant.pick(self.club) if self.may_change_twelve else assistant.line_up(self.club)

    def save(self) -> None:
        self._row.save_club(self.club)
        self.own_fixtures.tournament.add_news(DECIDED, self.changes)

    def _why_closed(self) -> str:
        if self.own_fixtures.live:
            return "Your match is under way. The squad can be changed once it is over."
        if self.series.simulating:
            return (
                "Your matches are being simulated. The squad can be changed once that ends, or you stop it."
            )
        return ""

    def _club_between_tournaments(self) -> Club:
        if self.at_a_tournament:
            raise RefusedError("Players are signed and released between tournaments.")
        return self.club

    def _apply_deal(self, deal: contracts.Deal) -> None:
        self.club, free, changes = deal
        stored_world.save_free_players(self.series, free)
        self.changes += changes

"""What a manager decides about their squad."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from rugby.engine.squad import STARTERS, Skill
from rugby.matches.refusal import RefusedError
from rugby.series.models import Duty, Series, Stage
from rugby.series.models.tournament import DECIDED
from rugby.series.play import duties, stored_world
from rugby.series.play.locking import locked
from rugby.series.play.outing import Outing
from rugby.series.words.refusals import explain
from rugby.series.world import assistant, contracts, experience, refusals, selection, training
from rugby.series.world.changes import Change
from rugby.series.world.club import Club
from rugby.series.world.styles import Focus, Signing


@contextmanager
def deciding(series_id: str) -> Iterator["Office"]:
    """All of the block's decisions are stored, or none."""
    with locked(series_id) as series:
        office = Office(series)
        if office.closed:
            raise RefusedError("The squad can’t be changed just now, so that wasn’t saved.")
        try:
            yield office
        except refusals.RefusedError as refusal:
            raise RefusedError(explain(refusal)) from None
        office.save()


class Office:
    """The manager's club and what may be decided about it now. Only `deciding` stores a change."""

    def __init__(self, series: Series) -> None:
        self.series, self.outing = series, Outing.latest(series)
        # In this order: once a match is seen to be over, the club has had its result.
        self.closed = self._why_closed()
        self._row = stored_world.own_row(series)
        self.club: Club = self._row.club
        self.changes: list[Change] = []

    @property
    def at_a_tournament(self) -> bool:
        return self.series.stage == Stage.TOURNAMENT

    @property
    def may_change_twelve(self) -> bool:
        return self.at_a_tournament and not self.outing.begun

    def pick(self, seven: Sequence[int], bench: Sequence[int]) -> None:
        """The team is then the manager's own job. Once the tournament has begun, the bench is who is left."""
        if not self.at_a_tournament:
            raise RefusedError("The twelve are picked when the next tournament begins, after training.")
        for pro in map(self.club.player, (*seven, *bench)):
            if not pro.available:
                raise refusals.UnavailableError(pro)
        if len(seven) != STARTERS:
            raise RefusedError(f"Pick {STARTERS} players to start, not {len(seven)}.")
        starters = duties.in_position(self.club, seven)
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
        self._deal(
            contracts.sign(self._trading(), stored_world.free_players(self.series), player_id, seasons)
        )

    def release(self, player_id: int) -> None:
        self._deal(contracts.release(self._trading(), stored_world.free_players(self.series), player_id))

    def prefer(self, signing: Signing) -> None:
        self.club = replace(self.club, policy=replace(self.club.policy, signing=signing))

    def delegate(self, duty: Duty, *, to_assistant: bool) -> None:
        others = [other for other in self.series.duties if other != duty]
        self.series.duties = [*others, duty.value] if to_assistant else others
        if to_assistant and duty is Duty.TEAM and self.at_a_tournament:
            self.club = assistant.pick(self.club) if self.may_change_twelve else assistant.line_up(self.club)

    def save(self) -> None:
        self._row.keep(self.club)
        self.outing.tournament.add_news(DECIDED, self.changes)

    def _why_closed(self) -> str:
        if self.outing.live:
            return "Your match is under way. The squad can be changed once it is over."
        if self.series.simulating:
            return (
                "Your matches are being simulated. The squad can be changed once that ends, or you stop it."
            )
        return ""

    def _trading(self) -> Club:
        if self.at_a_tournament:
            raise RefusedError("Players are signed and released between tournaments.")
        return self.club

    def _deal(self, deal: contracts.Deal) -> None:
        self.club, free, changes = deal
        stored_world.keep_free_players(self.series, free)
        self.changes += changes

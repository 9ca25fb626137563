"""What a manager decides about their squad."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from rugby.engine.squad import STARTERS, Skill
from rugby.matches.refusal import RefusedError
from rugby.series.models import Duty, Series, Stage
from rugby.series.models.tournament import DECIDED, DECIDED_AFTER
from rugby.series.play import stored_world
from rugby.series.play.locking import lock_series
from rugby.series.play.own_fixtures import OwnFixtures
from rugby.series.words.refusals import explain
from rugby.series.world import assistant, contracts, experience, refusals, saved_team, selection, training
from rugby.series.world.board import Verdict
from rugby.series.world.changes import Change
from rugby.series.world.club import Club
from rugby.series.world.player import SeriesPlayer
from rugby.series.world.styles import Focus, Signing

_DISMISSED = "You have been dismissed, so this squad is no longer yours. Choose your next club."


class TwelveFixedError(RefusedError):
    """A Team page from before the tournament's first kick-off tried to change who travels."""


def why_no_transfers(series: Series) -> str:
    if series.has_tournaments_left:
        return "Players are signed and released between tournaments."
    return "Players can next be signed and released once this season has ended."


@contextmanager
def editing_squad(series_id: str) -> Iterator["SquadEditor"]:
    """All of the block's decisions are stored, or none."""
    with lock_series(series_id) as series:
        editor = SquadEditor(series)
        if editor.why_closed:
            raise RefusedError("The squad can’t be changed just now, so that wasn’t saved.")
        try:
            yield editor
        except refusals.NotAllowedError as refusal:
            raise RefusedError(explain(refusal)) from None
        editor.save()


class SquadEditor:
    """The manager's club and what may be decided about it now. Only `editing_squad` stores a change."""

    def __init__(self, series: Series) -> None:
        self.series, self.own_fixtures = series, OwnFixtures.latest(series)
        # Check for a live match before reading the club, so that a finished match has been applied to it.
        busy = self._why_busy()
        self._row = stored_world.own_row(series)
        self.club: Club = self._row.club
        self.why_closed = _DISMISSED if self.club.board.verdict is Verdict.DISMISSED else busy
        self.changes: list[Change] = []

    @property
    def at_a_tournament(self) -> bool:
        return self.series.stage == Stage.TOURNAMENT

    @property
    def may_change_twelve(self) -> bool:
        return self.at_a_tournament and not self.own_fixtures.begun

    def can_be_picked(self, player: SeriesPlayer) -> bool:
        return player.available and (self.may_change_twelve or player.id in self.club.travelling)

    def pick(self, seven: Sequence[int], bench: Sequence[int]) -> None:
        """Save the team. From then on the manager picks it, and not the assistant."""
        if not self.at_a_tournament:
            raise RefusedError("The twelve are picked when the next tournament begins, after training.")
        for player in map(self.club.player, (*seven, *bench)):
            if not player.available:
                raise refusals.UnavailableError(player)
        pickable = list(filter(self.can_be_picked, self.club.players))
        if not self.may_change_twelve and {*seven, *bench} != {player.id for player in pickable}:
            raise TwelveFixedError(
                "The twelve were fixed at your first kick-off, so that team wasn’t saved. Pick seven of them."
            )
        if len(seven) != STARTERS:
            raise RefusedError(f"Pick {STARTERS} players to start, not {len(seven)}.")
        starters = saved_team.in_position(self.club, seven)
        club = saved_team.save(self.club, starters, bench, pickable)
        if self.may_change_twelve:
            self.club = selection.pick(club, [*starters, *bench])
        else:
            self.club = selection.start(club, starters)
        self.delegate(Duty.TEAM, to_assistant=False)

    def plan_training(self, focus: Focus | None, resting: Sequence[int]) -> None:
        """With no focus the assistant chooses one at each break."""
        club = training.plan(self.club, focus, resting)
        self.club = replace(club, policy=replace(club.policy, focus=focus))

    def learn(self, player_id: int, skill: Skill, cost_shown: int | None) -> None:
        if cost := experience.offers(self.club.player(player_id)).get(skill):
            _check_cost(cost, cost_shown)
        self.club, learnt = experience.learn(self.club, player_id, skill)
        self.changes += learnt

    def sign(self, player_id: int, seasons: int, wage_shown: int | None = None) -> None:
        """Another signing can cost this player a place, and so raise the wage that beats their best offer."""
        deal = contracts.sign(self.club, self._free_players(), player_id, seasons)
        _check_cost(deal[0].player(player_id).wage, wage_shown)
        self._apply_deal(deal)

    def release(self, player_id: int, cost_shown: int | None) -> None:
        free, between_seasons = self._free_players(), self.series.stage == Stage.CLOSE_SEASON
        _check_cost(contracts.severance(self.club.player(player_id)), cost_shown)
        self._apply_deal(contracts.release(self.club, free, player_id, between_seasons=between_seasons))

    def prefer(self, signing: Signing) -> None:
        self.club = replace(self.club, policy=replace(self.club.policy, signing=signing))

    def delegate(self, duty: Duty, *, to_assistant: bool) -> None:
        others = [other for other in self.series.duties if other != duty]
        self.series.duties = [*others, duty.value] if to_assistant else others
        if to_assistant and duty is Duty.TEAM:
            self.club = replace(self.club, saved_team=None)
            if self.at_a_tournament:
                self.club = (assistant.pick if self.may_change_twelve else assistant.line_up)(self.club)

    def save(self) -> None:
        self._row.save_club(self.club)
        self.own_fixtures.tournament.add_news(
            DECIDED if self.at_a_tournament else DECIDED_AFTER, self.changes
        )

    def _why_busy(self) -> str:
        if self.own_fixtures.live:
            return "Your match is under way. The squad can be changed once it is over."
        if self.series.simulating:
            return (
                "Your matches are being simulated. The squad can be changed once that ends, or you stop it."
            )
        return ""

    def _free_players(self) -> tuple[SeriesPlayer, ...]:
        if not self.series.allows_transfers:
            raise RefusedError(why_no_transfers(self.series))
        return stored_world.free_players(self.series)

    def _apply_deal(self, deal: contracts.Deal) -> None:
        self.club, free, changes = deal
        stored_world.save_free_players(self.series, free)
        self.changes += changes


def _check_cost(cost: int, cost_shown: int | None) -> None:
    if cost_shown not in (None, cost):
        raise RefusedError("The cost has changed since that page was opened, so nothing was done.")

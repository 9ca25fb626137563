"""The club's board of directors, as the manager sees it at the top of every page."""

from functools import cached_property

from rugby.matches.presentation.words.numbers import signed
from rugby.series.models import Series, Stage
from rugby.series.play.stored_world import own_row
from rugby.series.words import board as words
from rugby.series.words.labels import target
from rugby.series.world import numbers
from rugby.series.world.board import Verdict
from rugby.series.world.club import Club


class BoardView:
    cut_per_place = numbers.CUT_PER_PLACE

    def __init__(self, series: Series) -> None:
        self._series = series

    @cached_property
    def _club(self) -> Club:
        return own_row(self._series).club

    @property
    def confidence(self) -> int:
        return self._club.board.confidence

    @property
    def mood(self) -> tuple[str, str]:
        return words.mood(self.confidence)

    @property
    def badge(self) -> str:
        board = self._club.board
        return "Dismissed" if board.verdict is Verdict.DISMISSED else "Final warning" if board.warned else ""

    @property
    def moves(self) -> list[tuple[str, str]]:
        """The latest changes in confidence, each as a signed number and its reason."""
        moves = (
            (numbers.CONFIDENCE_FOR[reason], words.REASONS[reason]) for reason in self._club.board.reasons
        )
        return [(signed(by) if by else "0", why) for by, why in moves]

    @property
    def target(self) -> str:
        """Empty between seasons, since the next is set once the squads are known."""
        return "" if self._series.stage == Stage.CLOSE_SEASON else target(self._club)

    @property
    def terms(self) -> str:
        club = self._club
        return words.terms(club.target, warned=club.board.warned, may_dismiss=self._series.may_dismiss)

    @property
    def verdict(self) -> str:
        verdict = self._club.board.verdict
        return words.VERDICTS.get(verdict, "") if verdict else ""

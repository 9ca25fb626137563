"""Decisions that the rules don't allow. Each holds what a page needs to say why; nothing has changed."""

from dataclasses import dataclass

from rugby.engine.squad import Skill
from rugby.series.world.player import SeriesPlayer


class RefusedError(Exception):
    pass


class NoSuchPlayerError(RefusedError):
    """Not in the squad, or not free."""


@dataclass(eq=False)
class OverBudgetError(RefusedError):
    player: SeriesPlayer
    cost: int
    room: int


@dataclass(eq=False)
class UnavailableError(RefusedError):
    """Injured, banned or out of contract."""

    player: SeriesPlayer


@dataclass(eq=False)
class NotTravellingError(RefusedError):
    player: SeriesPlayer


@dataclass(eq=False)
class WrongNumberError(RefusedError):
    picked: int
    needed: int


@dataclass(eq=False)
class SquadTooSmallError(RefusedError):
    size: int
    needed: int


class TooFewFitError(RefusedError):
    """A release would leave fewer than twelve who can travel."""


class SquadFullError(RefusedError):
    pass


@dataclass(eq=False)
class UnderContractError(RefusedError):
    player: SeriesPlayer


class ContractLengthError(RefusedError):
    pass


@dataclass(eq=False)
class CannotLearnError(RefusedError):
    player: SeriesPlayer
    skill: Skill


@dataclass(eq=False)
class TooLittleExperienceError(RefusedError):
    player: SeriesPlayer
    skill: Skill
    cost: int


class NoSuchAnswerError(RefusedError):
    """Not an answer to the dilemma that is waiting, or none is."""

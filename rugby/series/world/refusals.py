"""Decisions that the rules don't allow. Each holds what a page needs to say why; nothing has changed."""

from dataclasses import dataclass

from rugby.engine.squad import Skill
from rugby.series.world.player import SeriesPlayer


class NotAllowedError(Exception):
    pass


class NoSuchPlayerError(NotAllowedError):
    """Not in the squad, or not free."""


@dataclass(eq=False)
class OverBudgetError(NotAllowedError):
    player: SeriesPlayer
    cost: int
    room: int


@dataclass(eq=False)
class UnavailableError(NotAllowedError):
    """Injured, banned or out of contract."""

    player: SeriesPlayer


@dataclass(eq=False)
class NotTravellingError(NotAllowedError):
    player: SeriesPlayer


@dataclass(eq=False)
class WrongNumberError(NotAllowedError):
    picked: int
    needed: int


@dataclass(eq=False)
class SquadTooSmallError(NotAllowedError):
    size: int
    needed: int


class TooFewFitError(NotAllowedError):
    """A release would leave fewer than twelve who can travel."""


class SquadFullError(NotAllowedError):
    pass


@dataclass(eq=False)
class UnderContractError(NotAllowedError):
    player: SeriesPlayer


class ContractLengthError(NotAllowedError):
    pass


@dataclass(eq=False)
class CannotLearnError(NotAllowedError):
    player: SeriesPlayer
    skill: Skill


@dataclass(eq=False)
class TooLittleExperienceError(NotAllowedError):
    player: SeriesPlayer
    skill: Skill
    cost: int


class NoSuchAnswerError(NotAllowedError):
    """Not an answer to the dilemma that is waiting, or none is."""

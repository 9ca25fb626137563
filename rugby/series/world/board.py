"""A club's board: its confidence in the manager, its warning, and its verdict on a season."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from rugby.series.world import numbers


class Reason(StrEnum):
    """Why confidence moved. `numbers.CONFIDENCE_FOR` says by how much."""

    CUP = "cup"
    GOOD_TOURNAMENT = "good-tournament"
    FAIR_TOURNAMENT = "fair-tournament"
    POOR_TOURNAMENT = "poor-tournament"
    ON_TARGET = "on-target"
    NEAR_TARGET = "near-target"
    FAR_FROM_TARGET = "far-from-target"
    TARGET_MET = "target-met"
    TARGET_MISSED = "target-missed"
    MISSED_BADLY = "missed-badly"
    PROMISE_KEPT = "promise-kept"
    PROMISE_BROKEN = "promise-broken"
    DISPLEASED = "displeased"  # by the answer to a dilemma
    RUN_DOWN = "run-down"  # the squad, though there was money for it


class Verdict(StrEnum):
    MET = "met"
    MISSED = "missed"
    WARNED = "warned"
    DISMISSED = "dismissed"


class Board(Struct, frozen=True, omit_defaults=True):
    confidence: int = numbers.FIRST_CONFIDENCE  # 0 to 100
    warned: bool = False  # at the end of last season
    reasons: tuple[Reason, ...] = ()  # for the moves since the latest tournament or season ended
    verdict: Verdict | None = None  # only between seasons

    def moved(self, reason: Reason) -> "Board":
        confidence = min(max(self.confidence + numbers.CONFIDENCE_FOR[reason], 0), 100)
        return replace(self, confidence=confidence, reasons=(*self.reasons, reason))


def tolerated_place(target: int) -> int:
    """To finish below it is to miss the target badly."""
    return numbers.TOLERATED.get(target, numbers.DIVISION_SIZE)


def after_tournament(board: Board, target: int, place: int, in_table: int) -> Board:
    """It judges both the tournament and the table. One tournament is mostly luck, so it allows more there."""
    good = max(target, numbers.GOOD_PLACE)
    if place == 1:
        tournament = Reason.CUP
    elif place <= good:
        tournament = Reason.GOOD_TOURNAMENT
    elif place <= min(good + numbers.FAIR_WITHIN, numbers.DIVISION_SIZE - numbers.PROMOTED):
        tournament = Reason.FAIR_TOURNAMENT
    else:
        tournament = Reason.POOR_TOURNAMENT
    if in_table <= target:
        table = Reason.ON_TARGET
    else:
        table = Reason.NEAR_TARGET if in_table <= tolerated_place(target) else Reason.FAR_FROM_TARGET
    return replace(board, reasons=()).moved(tournament).moved(table)


def after_season(board: Board, target: int, place: int, *, may_dismiss: bool) -> Board:
    """It dismisses only a manager whom it warned at the end of the season before."""
    board, tolerated = replace(board, reasons=()), tolerated_place(target)
    if place <= target:
        return replace(board.moved(Reason.TARGET_MET), warned=False, verdict=Verdict.MET)
    board = board.moved(Reason.TARGET_MISSED if place <= tolerated else Reason.MISSED_BADLY)
    failed = place > tolerated or board.confidence < numbers.NO_CONFIDENCE
    if not (failed and may_dismiss):
        return replace(board, warned=False, verdict=Verdict.MISSED)
    return replace(board, warned=True, verdict=Verdict.DISMISSED if board.warned else Verdict.WARNED)


def for_a_new_season(board: Board) -> Board:
    """Confidence goes part of the way back to where it began, so that no one season decides the next."""
    if board.verdict is Verdict.DISMISSED:
        return Board()
    regained = round(numbers.CONFIDENCE_RETURNS * (numbers.FIRST_CONFIDENCE - board.confidence))
    return Board(board.confidence + regained, board.warned)

"""What a manager can achieve in a series. Each is earned once, and outlasts the series."""

from collections.abc import Collection, Sequence
from enum import StrEnum

from rugby.series.world import numbers
from rugby.series.world.awards import Prize
from rugby.series.world.board import Reason, Verdict
from rugby.series.world.changes import Cause, Change
from rugby.series.world.club import Club, Division
from rugby.series.world.dilemmas.kinds import Answer


class Feat(StrEnum):
    FIRST_WIN = "first-win"
    WHITEWASH = "whitewash"
    WINNING_RUN = "winning-run"
    RIVAL_BEATEN = "rival-beaten"
    CUP = "cup"
    UNBEATEN = "unbeaten"
    GAMBLE = "gamble"
    TOP_CUP = "top-cup"
    PROMOTION = "promotion"
    TITLE = "title"
    TITLE_KEPT = "title-kept"
    HARD_TITLE = "hard-title"
    FULL_CONFIDENCE = "full-confidence"
    WORD_TO_THE_BOARD = "word-to-the-board"
    WORD_TO_A_PLAYER = "word-to-a-player"
    REPRIEVE = "reprieve"
    FRESH_START = "fresh-start"
    HEAD_HUNTED = "head-hunted"
    BEST_PLAYER = "best-player"
    BEST_NEWCOMER = "best-newcomer"
    CENTURION = "centurion"
    TEN_SEASONS = "ten-seasons"


def after_match(club: Club, points: tuple[int, int], *, against_a_rival: bool) -> list[Feat]:
    """The club's points come first."""
    ours, theirs = points
    return _earned(
        {
            Feat.FIRST_WIN: ours > theirs,
            Feat.WHITEWASH: ours >= numbers.WHITEWASH and not theirs,
            Feat.WINNING_RUN: club.streak >= numbers.FAMOUS_RUN,
            Feat.RIVAL_BEATEN: ours > theirs and against_a_rival,
        }
    )


def after_tournament(
    club: Club, margins: Sequence[int], changes: Sequence[Change], most_matches: int
) -> list[Feat]:
    """`most_matches` is that of whoever has played most for the manager."""
    cup = club.places[-1] == 1
    return _earned(
        {
            Feat.CUP: cup,
            Feat.UNBEATEN: cup and min(margins) > 0,
            Feat.GAMBLE: cup and any(change.subject == Answer.STRAP for change in changes),
            Feat.TOP_CUP: cup and club.division is Division.FIRST,
            Feat.FULL_CONFIDENCE: club.board.confidence == 100,
            Feat.WORD_TO_THE_BOARD: Reason.PROMISE_KEPT in club.board.reasons,
            Feat.WORD_TO_A_PLAYER: any(change.cause is Cause.PROMISE_KEPT for change in changes),
            Feat.CENTURION: most_matches >= numbers.MATCH_MILESTONE,
        }
    )


def after_season(
    before: Club, after: Club, season: int, prizes: Collection[Prize], *, held_the_title: bool, hard: bool
) -> list[Feat]:
    """`prizes` are those that the club's players won."""
    title = after.rank == 1
    return _earned(
        {
            Feat.PROMOTION: after.division < before.division,
            Feat.TITLE: title,
            Feat.TITLE_KEPT: title and held_the_title,
            Feat.HARD_TITLE: title and hard,
            Feat.FULL_CONFIDENCE: after.board.confidence == 100,
            Feat.REPRIEVE: before.board.warned and after.board.verdict is Verdict.MET,
            Feat.BEST_PLAYER: Prize.PLAYER in prizes,
            Feat.BEST_NEWCOMER: Prize.NEWCOMER in prizes,
            Feat.TEN_SEASONS: season >= numbers.LONG_CAREER,
        }
    )


def on_leaving(club: Club) -> Feat:
    return Feat.FRESH_START if club.board.verdict is Verdict.DISMISSED else Feat.HEAD_HUNTED


def _earned(conditions: dict[Feat, bool]) -> list[Feat]:
    return [feat for feat, met in conditions.items() if met]

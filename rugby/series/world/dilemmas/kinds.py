"""The dilemmas and their answers, as codes, and what an answer can leave on a club."""

from enum import StrEnum

from msgspec import Struct


class Topic(StrEnum):
    KNOCK = "knock"  # a star has one before the Cup's semi-final or final
    INJURY = "injury"  # a starter will miss some of the next tournament
    YOUNGSTER = "youngster"  # wants to start
    TOUR = "tour"
    CAMP = "camp"
    SUITOR = "suitor"  # another club wants a starter whose contract is ending
    PAY_RISE = "pay-rise"
    MENTOR = "mentor"  # a veteran offers to coach the young
    HOTHEAD = "hothead"
    ASSURANCE = "assurance"  # the board wants one


class Answer(StrEnum):
    STRAP = "strap"
    SIT_OUT = "sit-out"
    SPECIALIST = "specialist"
    RUSH_BACK = "rush-back"
    LET_IT_HEAL = "let-it-heal"
    PROMISE_STARTS = "promise-starts"
    NOT_YET = "not-yet"
    TOUR = "tour"
    STAY_HOME = "stay-home"
    CAMP = "camp"
    USUAL_BREAK = "usual-break"
    EXTEND = "extend"
    WAIT = "wait"
    RAISE = "raise"
    HOLD_TO_CONTRACT = "hold-to-contract"
    COACH = "coach"
    KEEP_PLAYING = "keep-playing"
    DROP = "drop"
    STAND_BY = "stand-by"
    PROMISE_A_PLACE = "promise-a-place"
    ASK_FOR_TIME = "ask-for-time"


ANSWERS = {
    Topic.KNOCK: (Answer.STRAP, Answer.SIT_OUT),
    Topic.INJURY: (Answer.SPECIALIST, Answer.RUSH_BACK, Answer.LET_IT_HEAL),
    Topic.YOUNGSTER: (Answer.PROMISE_STARTS, Answer.NOT_YET),
    Topic.TOUR: (Answer.TOUR, Answer.STAY_HOME),
    Topic.CAMP: (Answer.CAMP, Answer.USUAL_BREAK),
    Topic.SUITOR: (Answer.EXTEND, Answer.WAIT),
    Topic.PAY_RISE: (Answer.RAISE, Answer.HOLD_TO_CONTRACT),
    Topic.MENTOR: (Answer.COACH, Answer.KEEP_PLAYING),
    Topic.HOTHEAD: (Answer.DROP, Answer.STAND_BY),
    Topic.ASSURANCE: (Answer.PROMISE_A_PLACE, Answer.ASK_FOR_TIME),
}


class Dilemma(Struct, frozen=True, omit_defaults=True):
    topic: Topic
    player: int | None = None
    wage: int = 0  # that the player asks
    place: int = 0  # that the board wants, or for a knock the places still open: 2 before the final
    suitor: int | None = None  # a club's id


class Promise(Struct, frozen=True, omit_defaults=True):
    """Either to a player, of starts in one tournament, or to the board, of a place in it."""

    player: int | None = None
    starts: int = 0  # still owed
    place: int = 0


class Trip(StrEnum):
    """What the squad does in place of the usual break. Only the injured rest on a trip."""

    TOUR = "tour"
    CAMP = "camp"

"""What each call's button says: what it buys, what it beats and what beats it."""

from typing import NamedTuple

from msgspec import Struct

from rugby.engine.calls import DEFENCES, LANES, LEAVE, RUNS, Call, Kind
from rugby.engine.legal import replies
from rugby.engine.matchups import MATCHUPS, MOVE_OF, RIGHT_GUESS, Matchup, Move
from rugby.engine.odds import Aim
from rugby.engine.plays.kicking import ends_the_period
from rugby.engine.prospects import Prospect, Prospects, best_of_each_move, whole_percent
from rugby.engine.state import Moment, State
from rugby.matches.play.calls_in_view import touch_wins_the_match
from rugby.matches.play.match_view import MatchView
from rugby.matches.presentation.call_panel import drawing
from rugby.matches.presentation.words.calls import VERBS, call_name, group_name, kind_name
from rugby.matches.presentation.words.contests import aim_words
from rugby.matches.presentation.words.numbers import signed
from rugby.matches.presentation.words.short_names import ShortNames

# For each move, the first defence that it beats and the one that smothers it.
_BEATS, _LOSES_TO = (
    {move: next(defence for defence in row if row[defence] is result) for move, row in MATCHUPS.items()}
    for result in (Matchup.THROUGH, Matchup.SMOTHERED)
)
_SMOTHERS = {defence: move for move, defence in _LOSES_TO.items()}
_BEATEN_BY = {
    defence: next(move for move, row in MATCHUPS.items() if row[defence] is Matchup.THROUGH)
    for defence in DEFENCES
}
_GUESSED = {guess: call for call, guess in RIGHT_GUESS.items()}
_KICK_NAMES = {Kind.KICK_SHORT: "chip", Kind.KICK_LONG: "long"}
_PENALTY_NOTES = {
    Kind.PENALTY_TAP: "Against a set defence",
    Kind.PENALTY_SCRUM: "Opens up the field",
    Kind.PENALTY_TOUCH: "Your line-out",
    Kind.PENALTY_GOAL: "Three points",
}


class Buys(NamedTuple):
    """Such as "through", 58, "if they hold". The words must make sense with the percent hidden."""

    what: str
    percent: int | None = None
    when: str = ""


class Card(Struct, frozen=True):
    """The button of a call that is in view."""

    code: str
    icon: str
    name: str
    detail: str = ""  # the runner, or which kick it is
    buys: Buys | None = None
    beats: str = ""
    loses_to: str = ""
    note: str = ""  # for a call that no reply beats or loses to
    drawing: str = ""


class OtherCall(Struct, frozen=True):
    """A call under More, with its chance over all the replies."""

    code: str
    name: str
    percent: int
    drawing: str


class Buttons(Struct, frozen=True):
    cards: list[Card]
    more: list[OtherCall] = []


def buttons_for(view: MatchView, names: ShortNames) -> Buttons:
    if view.own is None or not view.own.calls:
        return Buttons([])
    state, shown, legal, in_view = view.state, view.prospects, view.own.calls, view.own.calls_in_view
    if view.side is state.attacking:
        cards = [_attack(state, call, shown, names) for call in in_view]
        return Buttons(
            cards, [_other(state, call, shown[call], names) for call in shown if call not in in_view]
        )
    if state.moment is Moment.BALL_IN_HAND:
        best = best_of_each_move(shown)
        return Buttons([_defence(state, defence, best, shown) for defence in DEFENCES])
    if state.moment is Moment.LINE_BREAK:
        return Buttons([_guess(guess.kind, column, shown) for column, guess in enumerate(replies(state))])
    return Buttons([Card(call.code, call.kind, kind_name(call.kind)) for call in legal if call != LEAVE])


def _other(state: State, call: Call, prospect: Prospect, names: ShortNames) -> OtherCall:
    chance = whole_percent(prospect.in_touch or prospect.chance)
    return OtherCall(call.code, call_name(call, names), chance, drawing.for_attack(state, call, prospect))


def _attack(state: State, call: Call, shown: Prospects, names: ShortNames) -> Card:
    kind, prospect = call.kind, shown[call]
    marks = drawing.for_attack(state, call, prospect)
    runner = names.players.get(prospect.hands[-1] if prospect.hands else state.carrier, "")
    if state.moment is Moment.LINE_BREAK:
        guess = RIGHT_GUESS[kind]
        chances = zip(replies(state), prospect.chances, strict=True)
        chance = min(chance for reply, chance in chances if reply.kind is not guess)
        buys = Buys("gets past", whole_percent(chance), "if they guess wrong")
        return Card(call.code, kind, kind_name(kind), "", buys, "", kind_name(guess), drawing=marks)
    if state.moment is not Moment.BALL_IN_HAND or kind in (Kind.KICK_TOUCH, Kind.DROP_GOAL):
        return _unopposed(state, call, prospect, marks)
    move = MOVE_OF[kind]
    beaten = _BEATS[move]
    chance, when = whole_percent(prospect.chances[DEFENCES.index(beaten)]), f"if they {VERBS[beaten]}"
    if move is Move.KICK:
        detail, buys = f"{_KICK_NAMES[kind]}, {_metres(prospect)}", Buys("won back", chance, when)
    else:
        detail, buys = runner, Buys("through", chance, when)
    return Card(
        call.code,
        move,
        group_name(move),
        detail,
        buys,
        kind_name(beaten),
        kind_name(_LOSES_TO[move]),
        "",
        marks,
    )


def _unopposed(state: State, call: Call, prospect: Prospect, marks: str) -> Card:
    """A call that has no cycle to win or lose: a restart, a penalty, or a kick that nobody chases."""
    kind, detail = call.kind, ""
    buys = Buys(aim_words(prospect.aim), whole_percent(prospect.chance), _metres(prospect))
    if kind is Kind.KICK_TOUCH:
        buys = Buys(aim_words(Aim.FINDS_TOUCH), whole_percent(prospect.in_touch), _metres(prospect))
        note = "Ends the half" if ends_the_period(state) else "Their line-out"
        if touch_wins_the_match(state):
            note = "Wins the match"
    elif kind is Kind.DROP_GOAL:
        note = _PENALTY_NOTES[Kind.PENALTY_GOAL]
    elif kind in _PENALTY_NOTES:
        note = _PENALTY_NOTES[kind]
    else:
        detail = LANES[call.target]
        note = "Goes for the ball" if kind is Kind.KICK_OFF_SHORT else "Goes for territory"
    return Card(call.code, kind, kind_name(kind), detail, buys, note=note, drawing=marks)


def _metres(prospect: Prospect) -> str:
    return f"{signed(prospect.metres)}\N{NO-BREAK SPACE}m" if prospect.metres else ""


def _defence(state: State, defence: Kind, best: dict[Move, Call], shown: Prospects) -> Card:
    """Its figure is against the move that it reads or, if that move isn't on, against another."""
    reads, beaten_by = _SMOTHERS[defence], _BEATEN_BY[defence]
    move = next(move for move in (reads, Move.WIDE, Move.CARRY) if move in best)
    prospect, column, when = shown[best[move]], DEFENCES.index(defence), f"if they {VERBS[move]}"
    if move is Move.KICK:  # Most kicks are won by any defence, so a figure would flatter this one.
        buys = Buys("gets there first", None, when)
    elif prospect.risks:
        buys = Buys("wins the ball", whole_percent(prospect.risks[column]), when)
    else:  # The first two editions have no figure for winning the ball.
        buys = Buys("stops it", whole_percent(1 - prospect.chances[column]), when)
    beats, loses_to = (group_name(one) if one in best else "" for one in (reads, beaten_by))
    marks = drawing.for_defence(state, defence, prospect)
    return Card(defence, defence, kind_name(defence), "", buys, beats, loses_to, drawing=marks)


def _guess(guess: Kind, column: int, shown: Prospects) -> Card:
    guessed = _GUESSED[guess]
    prospect = shown[Call(guessed)]
    buys = Buys("stops it", whole_percent(1 - prospect.chances[column]), f"if they {VERBS[guessed]}")
    marks = "" if guessed in RUNS else drawing.for_passes(prospect)
    return Card(guess, guess, kind_name(guess), "", buys, kind_name(guessed), drawing=marks)

"""What each call's button says: what it may gain, what it beats and what beats it."""

from typing import NamedTuple

from msgspec import Struct

from rugby.engine.button_figures import ButtonFigures, FiguresByCall, best_of_each_move, whole_percent
from rugby.engine.calls import DEFENCES, LANES, LEAVE, RUNS, Call, Kind
from rugby.engine.legal import replies
from rugby.engine.matchups import MATCHUPS, MOVE_OF, RIGHT_GUESS, Matchup, Move
from rugby.engine.odds import Aim
from rugby.engine.plays.kicking import ends_the_period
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


class Gain(NamedTuple):
    """What a call may gain, such as "through", 58, "if they hold". It must read well without the percent."""

    what: str
    percent: int | None = None
    when: str = ""


class Card(Struct, frozen=True):
    """The button of a call that is in view."""

    code: str
    icon: str
    name: str
    detail: str = ""  # the runner, or which kick it is
    gain: Gain | None = None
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
    state, shown, legal, in_view = view.state, view.button_figures, view.own.calls, view.own.calls_in_view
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


def _other(state: State, call: Call, figures: ButtonFigures, names: ShortNames) -> OtherCall:
    chance = whole_percent(figures.in_touch or figures.chance)
    return OtherCall(call.code, call_name(call, names), chance, drawing.for_attack(state, call, figures))


def _attack(state: State, call: Call, shown: FiguresByCall, names: ShortNames) -> Card:
    kind, figures = call.kind, shown[call]
    sketch = drawing.for_attack(state, call, figures)
    runner = names.players.get(figures.hands[-1] if figures.hands else state.carrier, "")
    if state.moment is Moment.LINE_BREAK:
        guess = RIGHT_GUESS[kind]
        chances = zip(replies(state), figures.chances, strict=True)
        chance = min(chance for reply, chance in chances if reply.kind is not guess)
        gain = Gain("gets past", whole_percent(chance), "if they guess wrong")
        return Card(call.code, kind, kind_name(kind), "", gain, "", kind_name(guess), drawing=sketch)
    if state.moment is not Moment.BALL_IN_HAND or kind in (Kind.KICK_TOUCH, Kind.DROP_GOAL):
        return _unopposed(state, call, figures, sketch)
    move = MOVE_OF[kind]
    beaten = _BEATS[move]
    chance, when = whole_percent(figures.chances[DEFENCES.index(beaten)]), f"if they {VERBS[beaten]}"
    if move is Move.KICK:
        detail, gain = f"{_KICK_NAMES[kind]}, {_metres(figures)}", Gain("won back", chance, when)
    else:
        detail, gain = runner, Gain("through", chance, when)
    return Card(
        call.code,
        move,
        group_name(move),
        detail,
        gain,
        kind_name(beaten),
        kind_name(_LOSES_TO[move]),
        "",
        sketch,
    )


def _unopposed(state: State, call: Call, figures: ButtonFigures, sketch: str) -> Card:
    """A call that no reply beats or loses to: a restart, a penalty, or a kick that nobody chases."""
    kind, detail = call.kind, ""
    gain = Gain(aim_words(figures.aim), whole_percent(figures.chance), _metres(figures))
    if kind is Kind.KICK_TOUCH:
        gain = Gain(aim_words(Aim.FINDS_TOUCH), whole_percent(figures.in_touch), _metres(figures))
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
    return Card(call.code, kind, kind_name(kind), detail, gain, note=note, drawing=sketch)


def _metres(figures: ButtonFigures) -> str:
    return f"{signed(figures.metres)}\N{NO-BREAK SPACE}m" if figures.metres else ""


def _defence(state: State, defence: Kind, best: dict[Move, Call], shown: FiguresByCall) -> Card:
    """Its figure is against the move that it reads or, if that move isn't on, against another."""
    reads, beaten_by = _SMOTHERS[defence], _BEATEN_BY[defence]
    move = next(move for move in (reads, Move.WIDE, Move.CARRY) if move in best)
    figures, column, when = shown[best[move]], DEFENCES.index(defence), f"if they {VERBS[move]}"
    if move is Move.KICK:  # Most kicks are won by any defence, so a figure would flatter this one.
        gain = Gain("gets there first", None, when)
    elif figures.risks:
        gain = Gain("wins the ball", whole_percent(figures.risks[column]), when)
    else:  # The first two editions have no figure for winning the ball.
        gain = Gain("stops it", whole_percent(1 - figures.chances[column]), when)
    beats, loses_to = (group_name(one) if one in best else "" for one in (reads, beaten_by))
    sketch = drawing.for_defence(state, defence, figures)
    return Card(defence, defence, kind_name(defence), "", gain, beats, loses_to, drawing=sketch)


def _guess(guess: Kind, column: int, shown: FiguresByCall) -> Card:
    guessed = _GUESSED[guess]
    figures = shown[Call(guessed)]
    gain = Gain("stops it", whole_percent(1 - figures.chances[column]), f"if they {VERBS[guessed]}")
    sketch = "" if guessed in RUNS else drawing.for_passes(figures)
    return Card(guess, guess, kind_name(guess), "", gain, kind_name(guessed), drawing=sketch)

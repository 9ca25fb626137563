"""Calls in plain rugby words."""

from rugby.engine.calls import LANES, Call, Kind
from rugby.engine.matchups import MOVE_OF, Move
from rugby.matches.presentation.words.short_names import ShortNames

# The name of each call, and what it is for.
_WORDS = {
    Kind.LEAVE: ("Leave it to the player", "Your players choose for themselves, by what they are good at."),
    Kind.KICK_OFF_LONG: ("Long {lane}", "Pins them back on their 22, but they will usually keep the ball."),
    Kind.KICK_OFF_SHORT: ("Short {lane}", "Just over ten metres: your best chance to win the ball back."),
    Kind.SECOND_HALF: ("Second half", "Make any replacements first: they come on before the kick-off."),
    Kind.RUN_SPACE: ("Run into space", "A test of pace. Best when passing has left a gap."),
    Kind.RUN_AROUND: ("Step around", "A test of footwork. Catches a drifting defender off balance."),
    Kind.RUN_THROUGH: ("Run through", "A test of strength, straight at the defender."),
    Kind.PASS: ("Pass to {player}", "The ball moves faster than defenders slide, so passing makes space."),
    Kind.MISS_PASS: ("Miss-pass to {player}", "Skips a player. A harder throw, with an edge for the runner."),
    Kind.POP: ("Pop to {player}", "A safe hand-off to a runner close by."),
    Kind.HAIL_MARY: ("Hail Mary to {player}", "A lofted ball: never accurate, never intercepted."),
    Kind.SWITCH: ("Switch to {player}", "The ball starts one way, and a runner cuts back against the drift."),
    Kind.DRAW_PASS: ("Draw and pass", "Two on one: commit the Sweeper, then give it to the support."),
    Kind.KICK_TOUCH: (
        "Kick for touch",
        "Clears your lines, but it is their line-out. After time it ends the half.",
    ),
    Kind.KICK_LONG: ("Kick long", "Clears your lines, and starts a race for the ball."),
    Kind.KICK_SHORT: ("Chip ahead", "Drops the ball behind their line. Best against a blitz."),
    Kind.DROP_GOAL: ("Drop goal", "Three points if it goes over; their ball if it doesn't."),
    Kind.HOLD: ("Hold", "The best tackle on a runner. It slides slowly, so width beats it."),
    Kind.BLITZ: ("Blitz", "Rushes up, and may intercept. A carry or a kick gets behind it."),
    Kind.DRIFT: (
        "Drift",
        "Slides fastest, to close space out wide. A runner who cuts back beats it.",
    ),
    Kind.DROP_BACK: ("Drop back", "Covers kicks and helps the Sweeper. Gives up ground and a defender."),
    Kind.EXPECT_SPACE: ("Cover the space", "Your Sweeper expects a dash for the open space."),
    Kind.EXPECT_AROUND: ("Watch the step", "Your Sweeper expects a sidestep."),
    Kind.EXPECT_THROUGH: ("Brace for the hit", "Your Sweeper expects a charge straight through."),
    Kind.EXPECT_PASS: (
        "Cover the pass",
        "Your Sweeper leaves the runner, and expects a pass to the support.",
    ),
    Kind.PENALTY_GOAL: ("Kick at goal", "Three points if it goes over."),
    Kind.PENALTY_SCRUM: ("Scrum", "You may lose it. Win it, and it is four against four on an open field."),
    Kind.PENALTY_TAP: ("Tap and go", "Keeps the ball for certain, against a set defence."),
    Kind.PENALTY_TOUCH: ("Kick to touch", "Gains ground, and you throw in at the line-out."),
}
_WITHOUT_TARGET = {
    Kind.KICK_OFF_LONG: "Long",
    Kind.KICK_OFF_SHORT: "Short",
    Kind.PASS: "Pass",
    Kind.MISS_PASS: "Miss-pass",
    Kind.POP: "Pop",
    Kind.HAIL_MARY: "Hail Mary",
    Kind.SWITCH: "Switch",
}
ADVICE = {kind.value: advice for kind, (_, advice) in _WORDS.items()}

# A manager reads a rival by groups of calls: the four moves with the ball in hand, and otherwise each kind of
# call. A group's value names its icon in `static/matches/call_icons.css`.
Group = Move | Kind

_MOVE_NAMES = {Move.CARRY: "Carry", Move.WIDE: "Wide", Move.SWITCH: "Switch", Move.KICK: "Kick"}
# What follows "they" or "to".
VERBS: dict[Group, str] = {
    Move.CARRY: "carry",
    Move.WIDE: "go wide",
    Move.SWITCH: "switch",
    Move.KICK: "kick",
    Kind.HOLD: "hold",
    Kind.BLITZ: "blitz",
    Kind.DRIFT: "drift",
    Kind.DROP_BACK: "drop back",
    Kind.RUN_SPACE: "run for space",
    Kind.RUN_AROUND: "step",
    Kind.RUN_THROUGH: "run straight",
    Kind.DRAW_PASS: "pass",
}


def group_of(kind: Kind, *, line_break: bool) -> Group:
    """On a line break the three runs are told apart, because the Sweeper has a guess for each."""
    return kind if line_break else MOVE_OF.get(kind, kind)


def group_name(group: Group) -> str:
    return _MOVE_NAMES[group] if isinstance(group, Move) else kind_name(group)


def kind_name(kind: Kind) -> str:
    return _WITHOUT_TARGET.get(kind) or _WORDS[kind][0]


def call_name(call: Call, names: ShortNames) -> str:
    name = _WORDS[call.kind][0]
    if call.kind in (Kind.KICK_OFF_LONG, Kind.KICK_OFF_SHORT):
        return name.format(lane=LANES[call.target])
    return name.format(player=names.players.get(call.target))

"""The engine's codes in words: the reasons behind a contest's odds, and what a call sets out to do."""

from rugby.clubs.skills import skill_with_gist
from rugby.engine.calls import PASSES, Call
from rugby.engine.chance.names import Name
from rugby.engine.chance.reasons import Cause, Reason
from rugby.engine.odds import Aim, Step
from rugby.engine.outcomes import Quality, Range
from rugby.engine.squad import Skill
from rugby.engine.state import State
from rugby.matches.presentation.words.short_names import ShortNames

_CAUSES: dict[str, str] = {
    Cause.RATED: "{} {}",
    Cause.VERSUS: "{} {} v {}",
    Cause.SPACE: "{} m of space",
    Cause.CLEAR_SPACE: "clear space",
    Cause.LINE_HOLDS: "the line holds",
    Cause.LINE_RUSHES_UP: "they rush up",
    Cause.DRIFT_CLOSES: "the drift closes it",
    Cause.AGAINST_THE_DRIFT: "back against the drift",
    Cause.PAST_THE_BLITZ: "past the blitz",
    Cause.AFTER_A_MISS_PASS: "after a miss-pass",
    Cause.RIGHT_GUESS: "the Sweeper guessed right",
    Cause.DROPPED_BACK: "dropped back",
    Cause.HEAD_START: "{} m start",
    Cause.TO_THE_LINE: "{} m to the line",
    Cause.TACKLERS_AGGRESSION: "tackler's aggression {}",
    Cause.TACKLERS_STRENGTH: "tackler's strength {} v {}",
    Cause.CARRIERS_HANDLING: "carrier's handling {}",
    Cause.TACKLERS_HANDLING: "tackler's handling {}",
    Cause.PACK_STRENGTH: "pack strength {} v {}",
    Cause.PROPS_STRENGTH: "props' strength {} v {}",
    Cause.RUCK_STRENGTH: "strength {} v {}",
    Cause.RUCK_AGGRESSION: "aggression",
    Cause.SUPPORT_AWAY: "support {} m away",
    Cause.METRES_TO_THE_BALL: "{} m to go v {}",
    Cause.ATTACKS_AGGRESSION: "attack's aggression {}",
    Cause.DEFENCES_AGGRESSION: "defence's aggression {}",
    Cause.HARD_STYLE: "{}",
    Cause.TACKLE_ZONES: "{} opponents close by",
    Cause.ACCURATE_PASS: "straight to the hands",
    Cause.INTERCEPTING: "interception",
    Cause.INTERCEPTING_A_MISS_PASS: "cutting out a miss-pass",
    Cause.KICK_QUALITY: "{} kick",
    Cause.AT_FULL_TILT: "at full tilt",
    Cause.LATE_CHASE: "the chase is still arriving",
    Cause.LINE_TURNS: "the line has to turn",
    Cause.BEHIND_THE_BLITZ: "behind the blitz",
    Cause.LINE_DRIFTS: "the line is drifting",
    Cause.TIME_TO_GET_UNDER: "time to get under it",
    Cause.METRES_OUT: "{} m out",
    Cause.DEGREES_WIDE: "{}° wide",
    Cause.DROP_GOAL: "drop goal",
    Cause.MOVE_BEATS_THE_DEFENCE: "the move beats this defence",
    Cause.DEFENCE_READS_THE_MOVE: "the defence has read it",
    Cause.LINE_STRETCHED: "the line is stretched over {} m",
    Cause.RUN_SUITS_THE_MOVE: "the run suits the move",
    Cause.TIMING_OF_THE_PASS: "timing of the pass, passing {}",
    Cause.SWEEPER_DRAWN: "the Sweeper is drawn in",
    Cause.SWEEPER_TAKES_THE_DUMMY: "the Sweeper covers the pass",
    Cause.LINE_IS_SET: "the line is set",
    Cause.OPEN_FIELD: "an open field",
    Cause.SMOTHERED: "tackled behind the gain line",
}
_RANGES: dict[str, str] = {
    Range.QUICK: "a quick pass",
    Range.SHORT: "a short pass",
    Range.LONG: "a long pass",
    Range.BOMB: "a very long pass",
}
_AIMS: dict[str, str] = {
    Aim.WINS_THE_JUMP: "wins the jump",
    Aim.WINS_THE_BALL: "wins the ball",
    Aim.KEEPS_THE_BALL: "keeps the ball",
    Aim.WINS_THE_SCRUM: "wins the scrum",
    Aim.FINDS_TOUCH: "finds touch",
    Aim.GOES_OVER: "goes over",
    Aim.BREAKS_THE_LINE: "breaks the line",
    Aim.BEATS_THE_SWEEPER: "beats the Sweeper",
    Aim.IS_WON_BACK: "is won back",
    Aim.REACHES_THE_RECEIVER: "reaches {receiver}",
    Aim.IS_CAUGHT: "is caught",
}
# A contest's code is its name too, except for these.
_NAMES: dict[str, str] = {Name.OWN_IN_GOAL: "Behind their own line"}
# The title of each step of a call's odds. Its players fill the numbered places.
_STEPS: dict[str, str] = {
    Name.KICK: "The kick",
    Name.KICK_AT_GOAL: "The kick",
    Name.TEN_METRES: "A poor kick may not go ten",
    Name.JUMP: "{0} v {1}, {quality} kick",
    Name.FEED: "{0} feeds",
    Name.SCRUM: "The push, {quality} feed",
    Name.FINDING_TOUCH: "A poor kick may stay in",
    Name.ON_TARGET: "A {quality} kick",
    Name.PACE: "Pace against {0}",
    Name.FOOTWORK: "Footwork against {0}",
    Name.STRENGTH: "Strength against {0}",
    Name.BOUNCE: "The bounce",
    Name.RACE: "The race for {a} {quality} kick",
    Name.SHOOTING_OUT: "{0} may shoot out",
    Name.INTERCEPTION: "{0} intercepts",
    Name.SAFE_THROW: "{0} saves it",
    Name.THROW: "{0} throws",
    Name.HAIL_MARY: "{0} throws",
    Name.METRES_ASTRAY: "Where it comes down",
    Name.CATCH: "{0} catches",
}


def reason_words(reason: Reason) -> str:
    """Such as "pace 17 v 13". The first release stored its reasons in words, which are given back."""
    if reason.cause == Cause.SKILL:
        return skill_with_gist(Skill(str(reason.arguments[0])))
    if reason.cause == Cause.TACKLE_ZONES and reason.arguments == (1,):
        return "an opponent close by"
    if reason.cause == Cause.RANGE:
        return _RANGES.get(str(reason.arguments[0]), "")
    return _CAUSES[reason.cause].format(*reason.arguments) if reason.cause in _CAUSES else reason.cause


def aim_words(aim: str, receiver: str = "") -> str:
    """Such as "breaks the line". As with reasons, the first release stored words."""
    return _AIMS[aim].format(receiver=receiver) if aim in _AIMS else aim


def figure_words(aim: str, call: Call, names: ShortNames) -> str:
    """What the figure on a call's button is the chance of."""
    return f"break by {names.players[call.target]}" if call.kind in PASSES else aim_words(aim)


def contest_name(name: str) -> str:
    return _NAMES.get(name, name)


def step_title(step: Step, state: State) -> str:
    players = [state.athlete(player).player.name for player in step.players]
    article = "an" if step.after is Quality.EXCELLENT else "a"
    title = _STEPS[step.contest.name].format(*players, quality=step.after, a=article)
    return f"{title}, with a second chance from {skill_with_gist(step.reroll)}" if step.reroll else title

"""The lessons, in the order in which they are offered."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from rugby.coaching.habits import Family
from rugby.engine.calls import Kind
from rugby.engine.matchups import MAIN_DEFENCES, RUNNING_MOVES, Move
from rugby.engine.moves.line_break import support
from rugby.engine.pitch.formation import attacking_line
from rugby.engine.pitch.geometry import from_touch
from rugby.engine.plays.kicking import ends_the_period
from rugby.engine.rules import laws
from rugby.engine.starter_clubs import STARTER_CLUBS
from rugby.engine.state import Moment, State
from rugby.engine.team import Side
from rugby.engine.womens_clubs import WOMENS_CLUBS
from rugby.matches.presentation.call_panel.rivals_calls import RECENT, calls_made
from rugby.practice.habits import Habits, Pattern, Rule
from rugby.practice.lessons import steps
from rugby.practice.lessons.steps import Step
from rugby.practice.starting_positions import PLAYER, RIVAL, Opening, openings


@dataclass(frozen=True)
class Lesson:
    slug: str  # It is stored, and it is in the lesson's address.
    title: str
    goal: str
    icon: str
    steps: tuple[Step, ...]
    moral: str
    fits: Callable[[State], bool]  # whether the lesson can start here
    # The rival's favourites in the turns that lead up to it.
    favourites: tuple[Move, Kind] = (Move.WIDE, Kind.HOLD)

    @property
    def number(self) -> int:
        return list(LESSONS).index(self.slug) + 1

    @property
    def following(self) -> "Lesson | None":
        return next(iter(list(LESSONS.values())[self.number :]), None)

    def opening(self) -> Opening:
        """The first position that fits, which is always the same one. It takes only a few matches to find."""
        move, defence = self.favourites
        habits = Habits(_favourite(RUNNING_MOVES.index(move)), _favourite(MAIN_DEFENCES.index(defence)))
        pool = STARTER_CLUBS if self.number % 2 else WOMENS_CLUBS
        clubs = pool[self.number], pool[self.number - 1]
        return next(
            opening
            for seed in count()
            for opening in openings(clubs, habits, f"{self.slug}:{seed}")
            if self.fits(opening.state)
        )


def _favourite(place: int) -> Pattern:
    return Pattern(Rule.FAVOURITE, (place, (place + 1) % 3, (place + 2) % 3))


def _in_open_play(side: Side, metres: range) -> Callable[[State], bool]:
    """That side has the ball so far up the pitch, with time for the lesson and a back line to pass along."""
    return lambda state: (
        state.moment is Moment.BALL_IN_HAND
        and state.attacking is side
        and round(state.x) in metres
        and 20 < state.y < 50
        and state.seconds_left > 60
        and max(map(len, attacking_line(state))) >= 3
    )


def _on_the_attack(state: State) -> bool:
    return state.period == 1 and state.score == (0, 0) and _in_open_play(PLAYER, range(58, 76))(state)


def _two_on_one(state: State) -> bool:
    breaks = state.moment is Moment.LINE_BREAK and state.attacking is PLAYER
    in_space = state.x > 65 and from_touch(state.y) < 18
    return breaks and in_space and state.seconds_left > 60 and support(state) is not None


def _has_shown_two_habits(state: State) -> bool:
    def shows(favourite: Family, attacking: bool) -> bool:
        recent = calls_made(state, RIVAL, attacking=attacking)[-RECENT:]
        return len(recent) == RECENT and recent[-1] is favourite and recent.count(favourite) >= RECENT - 1

    near_their_line = _in_open_play(RIVAL, range(22, 42))(state)
    return near_their_line and shows(Move.CARRY, attacking=True) and shows(Kind.DRIFT, attacking=False)


def _tired_at_half_time(state: State) -> bool:
    tired = [athlete for athlete in state.teams[PLAYER].playing() if athlete.points_lost(state.rules) >= 2]
    return state.half_time and state.attacking is RIVAL and len(tired) >= 2


def _just_ahead_at_the_end(state: State) -> bool:
    in_hand = state.moment is Moment.BALL_IN_HAND and state.attacking is PLAYER and 20 < state.x < 55
    one_move_left = state.period == laws.HALVES and not ends_the_period(state) and state.seconds_left <= 10
    return in_hand and one_move_left and 0 < state.lead < laws.TRY_POINTS and any(attacking_line(state))


def _finish(expects: Kind, prompt: str, advice: str) -> Step:
    return steps.BeatTheSweeper(prompt, expects, steps.scores, advice)


_LESSONS = (
    Lesson(
        "overlap",
        "Find the overlap",
        "Their line stands still. Get round it, and score.",
        Move.WIDE,
        (
            Step(
                "You both call in secret, but here is a tip: they will hold their line. Each button says "
                "what it beats. Find the one that beats Hold.",
                Kind.HOLD,
                steps.breaks_the_line,
                "When a line holds, the space is on the outside. Go Wide.",
            ),
            _finish(
                Kind.EXPECT_THROUGH,
                "You’re through! Only the Sweeper is left, who expects you to run straight through. Choose "
                "any other way.",
                "They expect you to run through, so run into space or step around.",
            ),
        ),
        "Wide beats Hold. The ball travels faster than a standing line can, and your wing is left unmarked.",
        _on_the_attack,
    ),
    Lesson(
        "switch",
        "Switch against a drift",
        "They slide across to cover the wing. Make them pay for it.",
        Move.SWITCH,
        (
            Step(
                "These rivals are ready for Wide: they will drift across with the ball. Which move catches "
                "them sliding the wrong way?",
                Kind.DRIFT,
                steps.breaks_the_line,
                "When a line drifts, the space is on the inside. Switch.",
            ),
            _finish(
                Kind.EXPECT_SPACE,
                "Through the gap! This Sweeper expects you to run into space. Do something else.",
                "They are covering the space, so step around or run through.",
            ),
        ),
        "Drift beats Wide, but Switch beats Drift. Every defence gives something up.",
        _on_the_attack,
        favourites=(Move.CARRY, Kind.DRIFT),
    ),
    Lesson(
        "carry",
        "Carry into a blitz",
        "They rush up to stop anything clever. Keep it simple.",
        Move.CARRY,
        (
            Step(
                "They will blitz: the whole line rushes up, and it wrecks a Switch. But a rush leaves gaps. "
                "Which move finds them?",
                Kind.BLITZ,
                steps.breaks_the_line,
                "When a line rushes up, run straight at it. Carry.",
            ),
            _finish(
                Kind.EXPECT_AROUND,
                "Straight through! The Sweeper expects you to step around. Finish it another way.",
                "They are watching for the step, so run into space or run through.",
            ),
        ),
        "Carry beats Blitz, and so does a kick in behind. Now you know a move for each of their defences.",
        _on_the_attack,
        favourites=(Move.SWITCH, Kind.BLITZ),
    ),
    Lesson(
        "defend",
        "Defend the wing",
        "Now they have the ball. Stop three attacks, and win it back.",
        Kind.DRIFT,
        (
            Step(
                "Your turn to defend. They will go wide, to their wing. Which defence gets across in time?",
                Move.WIDE,
                steps.stops_them,
                "When they go wide, slide across with the ball. Drift.",
            ),
            Step(
                "Wing stopped. They have seen you drift, so now they will switch back inside. Get to the "
                "runner first.",
                Move.SWITCH,
                steps.stops_them,
                "When they switch, rush up before the runner can cut back. Blitz.",
            ),
            Step(
                "Stopped again. They expect another rush, so they will carry it straight at you. Win the "
                "ball.",
                Move.CARRY,
                steps.has_the_ball,
                "When they carry, stand firm and make the tackle. Hold.",
            ),
        ),
        "That is the whole cycle. Each move has one defence that stops it, and their buttons share a colour.",
        _in_open_play(RIVAL, range(50, 72)),
    ),
    Lesson(
        "two-on-one",
        "The two-on-one",
        "You are through, with a team-mate beside you. Don’t waste it.",
        Kind.DRAW_PASS,
        (
            steps.DrawAndPass(
                "Two of you, and one Sweeper, who is coming straight for your runner. One defender can’t "
                "mark you both.",
                Kind.EXPECT_SPACE,
                steps.scores,
                "Let the Sweeper commit to your runner, and then give it. Draw and pass.",
            ),
        ),
        "Draw and pass beats a Sweeper who goes for the runner. If they start to cover the pass, keep the "
        "ball and run.",
        _two_on_one,
    ),
    Lesson(
        "habit",
        "Spot a habit",
        "No tips this time. Work out what they like, and punish it.",
        Kind.HOLD,
        (
            Step(
                "No tips now. The row of pictures below shows their last six moves. What do they keep "
                "calling? Pick the defence that beats it.",
                Move.CARRY,
                steps.has_the_ball,
                "Nearly all of their last moves were carries, so expect another. Hold.",
            ),
            Step(
                "Your ball! The row now shows their last six defences. They have a habit there too.",
                Kind.DRIFT,
                steps.breaks_the_line,
                "Nearly all of their last defences were drifts, so expect another. Switch.",
            ),
            _finish(
                Kind.EXPECT_THROUGH,
                "You read them twice. The Sweeper expects you to run through, so finish it another way.",
                "They expect you to run through, so run into space or step around.",
            ),
        ),
        "In a real match nobody tells you their call, so watch that row. They can see yours too: mix them "
        "up.",
        _has_shown_two_habits,
        favourites=(Move.CARRY, Kind.DRIFT),
    ),
    Lesson(
        "bench",
        "Use the bench",
        "It is half-time, and some of your side are spent.",
        Kind.SECOND_HALF,
        (
            steps.UseTheBench(
                "Tired players are worse at everything. Press “Bring on” beside at least one of them, and "
                "then start the second half.",
                None,
                steps.has_the_ball,
                "Press “Bring on” beside a tired player before you press “Second half”.",
            ),
            Step(
                "Fresh legs, and your ball. They will hold their line. Do you remember what beats that?",
                Kind.HOLD,
                steps.breaks_the_line,
                "When a line holds, the space is on the outside. Go Wide.",
            ),
        ),
        "You needn’t wait for half-time. Press Bench at any moment, and the change is made at the next "
        "stoppage.",
        _tired_at_half_time,
    ),
    Lesson(
        "close-out",
        "Close out a match",
        "You are just ahead, with seconds to go. Don’t give it away.",
        Kind.KICK_TOUCH,
        (
            steps.KeepTheBall(
                "You lead, with {seconds} seconds left. Keep the ball in hand until they are gone. They "
                "will drift, so avoid the move that it beats.",
                Kind.DRIFT,
                steps.runs_down_the_clock,
                "Run the clock down with a Carry or a Switch.",
            ),
            steps.KickItOut(
                "The clock has run down, but play goes on until the ball is dead. End the match.",
                Kind.BLITZ,
                steps.wins_the_match,
                "When time is up and you lead, kick for touch.",
            ),
        ),
        "Keep the ball until time is up, and then kick it out. If you are behind, do all you can to keep it "
        "alive.",
        _just_ahead_at_the_end,
        favourites=(Move.WIDE, Kind.DRIFT),
    ),
)
LESSONS = {lesson.slug: lesson for lesson in _LESSONS}

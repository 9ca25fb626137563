"""Scripted dice, level squads and set positions for testing the rules."""

from dataclasses import dataclass

from msgspec.structs import replace

from rugby.engine.calls import Call, Contact, Kind, Orders
from rugby.engine.events import Event
from rugby.engine.moves.line_break import only_the_sweeper
from rugby.engine.pitch import formation
from rugby.engine.pitch.geometry import place
from rugby.engine.referee.passage import Passage, Play
from rugby.engine.rules.editions import SECOND, THIRD
from rugby.engine.squad import LINE_UP, Attributes, Player, Position, Skill, Squad
from rugby.engine.state import Moment, State
from rugby.engine.team import Side
from rugby.engine.turn import NO_ORDERS, play_on, play_turn, start_match

RULES = THIRD
# For a position in which a pass is a turn of its own.
SPLIT = {"rules": SECOND}
HOME, AWAY = Side.HOME, Side.AWAY
# Ids on the home side; add `THEIR` for the away side.
PROP, HOOKER, TIGHTHEAD, SCRUM_HALF, FLY_HALF, CENTRE, WING, FIRST_SUB = range(8)
THEIR = 12
KICKER, CHASER, SWEEPER = FLY_HALF, HOOKER, SCRUM_HALF

ORDINARY = Attributes(12, 12, 12, 12, 14, 12, 12, 10)
BENCH = (Position.PROP, Position.HOOKER, Position.SCRUM_HALF, Position.CENTRE, Position.WING)
TO_GROUND = (Orders(Contact.GO_TO_GROUND),) * 2
OFFLOAD = (Orders(Contact.OFFLOAD),) * 2

SCRUM_WON = ("Feed: good", "Scrum: attack")
LINE_OUT_WON = ("Throw-in: good", "Line-out: attack", "High ball: caught")
HELD = ("Strength: tackled", "Ball in the tackle: held")
CONVERTED = ("Kick at goal: excellent",)
CLEAN_PASS = ("Throw: 6", "Catch: 6")


class ScriptedDice:
    """Each line is "contest: outcome", or "contest: face" for a d6. They must come up in order, and all.

    The tests for an injury, a penalty and a card come to nothing unless the script says otherwise.
    """

    def __init__(self, *script):
        self.left = [line.split(": ") for line in script]
        self.contests = []

    def draw(self, contest):
        self.contests.append(contest)
        if self.left and self.left[0][0] == contest.name:
            wanted = self.left.pop(0)[1]
        else:
            assert "none" in contest.outcomes, f"{contest.name} was rolled, but next is {self.left[:1]}"
            wanted = "none"
        if contest.needs is not None:
            return int(wanted) - 1
        index = contest.outcomes.index(wanted)
        assert contest.weights[index], f"{wanted} can't come up in {contest.name}"
        return sum(contest.weights[:index])


@dataclass
class Turn:
    state: State
    events: list[Event]
    contests: list

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def one(self, kind):
        (event,) = self.all(kind)
        return event

    def rolled(self, name):
        return [contest for contest in self.contests if contest.name == name]

    def set_pieces(self):
        """Each scrum, line-out and so on, with the side that had the ball."""
        return [(e.play, e.side) for e in self.events if getattr(e, "play", "open play") != "open play"]

    @property
    def came_off(self):
        return self.events[0].came_off


def reasons(contest):
    """Each as (cause, worth, arguments…)."""
    return [(reason.cause, reason.worth, *reason.arguments) for reason in contest.reasons]


def squad(name="Level", skills=(), size=12, **attributes):
    ratings = replace(ORDINARY, **attributes)
    positions = (*LINE_UP, *BENCH)[:size]
    players = [
        Player(n, f"{name} {n}", position, ratings, tuple(skills)) for n, position in enumerate(positions, 1)
    ]
    return Squad(name, tuple(players), KICKER, CHASER, SWEEPER)


def any_squad(rng):
    """Anything that the admin would accept, however odd."""
    players = [
        Player(
            rng.randint(1, 9),
            f"Player {index}",
            rng.choice(list(Position)),
            Attributes(*(rng.choice((1, 20, rng.randint(1, 20), rng.randint(10, 18))) for _ in range(8))),
            tuple(skill for skill in Skill if rng.random() < 0.5),
        )
        for index in range(rng.randint(7, 12))
    ]
    return Squad("Anyone", tuple(players), *(rng.randrange(7) for _ in range(3)))


def kick_off(home=None, away=None, knock_out=False, rules=RULES):
    """The home side is about to kick off."""
    return start_match(
        home or squad("Home"),
        away or squad("Away"),
        ScriptedDice("Toss: home"),
        knock_out,
        edition=rules.number,
        length=rules.length,
    )[0]


def open_play(x=50, y=35, space=0, tied_in=(), carrier=FLY_HALF, **squads):
    """The home side has the ball in hand, with its men across the pitch in team-sheet order."""
    state = kick_off(**squads)
    for athlete_id in tied_in:
        state.athlete(athlete_id).tied_in = True
        place(state.athlete(athlete_id), x, y)
    for team in state.teams:
        for athlete in team.free():
            athlete.y = 10 + athlete.id % THEIR
    place(state.athlete(carrier), x, y)
    state.give_ball(state.athlete(carrier))
    formation.form_up(state, space)
    state.moment = Moment.BALL_IN_HAND
    return state


def after_a_ruck(x=50, y=20, **more):
    """Five attackers against a line of three."""
    return open_play(x, y, tied_in=(PROP, HOOKER, THEIR + PROP, THEIR + HOOKER, THEIR + TIGHTHEAD), **more)


def line_break(x=60, y=35, **squads):
    state = open_play(x, y, **squads)
    only_the_sweeper(Passage(state, NO_ORDERS, ScriptedDice()), state.athlete(state.carrier))
    return state


def penalty(x=50, y=35, **squads):
    return go_to(Play.PENALTY, open_play(x, y, **squads)).state


def go_to(play, state, *script, orders=NO_ORDERS):
    """Start part-way through a turn."""
    dice = ScriptedDice(*script)
    passage = Passage(state.copy(), orders, dice)
    play_on(passage, play)
    assert not dice.left, f"Never rolled: {dice.left}"
    return Turn(passage.state, passage.events, dice.contests)


def turn(state, call, reply, *script, orders=TO_GROUND):
    dice = ScriptedDice(*script)
    calls = [Call(given) if isinstance(given, Kind) else given for given in (call, reply)]
    after, events = play_turn(state, tuple(calls if state.attacking is HOME else calls[::-1]), orders, dice)
    assert not dice.left, f"Never rolled: {dice.left}"
    return Turn(after, events, dice.contests)


def right_of(state):
    return [mate.id for mate in formation.attacking_line(state)[1]]


def change(state, athlete_id, skills=None, **attributes):
    """Give one man other attributes or skills."""
    athlete = state.athlete(athlete_id)
    athlete.player = replace(
        athlete.player,
        attributes=replace(athlete.player.attributes, **attributes),
        skills=athlete.player.skills if skills is None else tuple(skills),
    )
    for name, value in attributes.items():
        setattr(athlete, name, value)

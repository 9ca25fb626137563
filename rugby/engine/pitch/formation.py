"""How the two sides stand: the attack in a line across the pitch, the defence in a line and a Sweeper."""

from bisect import bisect_left
from operator import attrgetter

from rugby.engine.athlete import Athlete
from rugby.engine.calls import Kind
from rugby.engine.pitch.geometry import LEFT, RIGHT, infield, opposite, place
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Edition
from rugby.engine.selection import Job
from rugby.engine.state import NOBODY, State

_ACROSS = attrgetter("y")
_DROP_BACK = Kind.DROP_BACK
_CONVERGE = 0.25  # the share of the way across that a follower comes towards the ball


def attacking_line(state: State) -> tuple[list[Athlete], list[Athlete]]:
    """The carrier's team-mates on his left and on his right, nearest first."""
    carrier, y = state.carrier, state.y
    mates = sorted(state.attack.free_but(carrier), key=_ACROSS)
    on_the_left = bisect_left(mates, y, key=_ACROSS)
    return mates[:on_the_left][::-1], mates[on_the_left:]


def defensive_line(state: State, defence: Kind | None = None) -> list[Athlete]:
    """Who is in the line for this move. To drop back takes out the man farthest from the ball."""
    line = state.defence.free_but(state.sweeper, state.dropped_back)
    if defence is _DROP_BACK:
        leaving = drops_back(state, line)
        return [defender for defender in line if defender.id != leaving]
    return line


def drops_back(state: State, line: list[Athlete]) -> int:
    if state.dropped_back != NOBODY or len(line) < 2:
        return state.dropped_back
    return max(line, key=lambda defender: abs(defender.y - state.y)).id


def form_up(state: State, space: float = 0.0, retired: bool = False) -> None:
    """Both sides take up a new shape around the ball, with its carrier's marker `space` metres off him.

    A defence that has `retired` ten metres, as at a penalty, has had time to mark man for man.
    """
    state.last_defence, state.dropped_back = None, NOBODY
    state.ball_moved = state.missed_a_man = state.past_the_blitz = False
    if len(free := state.defence.free()) < 2:  # too few for a line and a Sweeper
        for defender in state.defence.athletes:
            defender.tied_in = False
        free = state.defence.free()
    state.sweeper = state.defence.doing(Job.SWEEPER, free).id

    mates = sorted(state.attack.free_but(state.carrier), key=_ACROSS)
    on_the_left = round(len(mates) * state.y / laws.WIDTH)
    _spread_attack(state, mates[:on_the_left][::-1], mates[on_the_left:])

    line = sorted(defensive_line(state), key=_ACROSS)
    # The line splits as the attack does, but when well beaten it is all still on the open side.
    inwards = infield(state.y)
    if space > state.rules.defence_spacing / 2:
        marker = 0 if inwards > 0 else len(line) - 1
    else:
        marker = _split(len(line) - 1, on_the_left, len(mates) - on_the_left)
    line[marker].y = state.y + space * inwards
    _spread_defence(state, line, marker, retired)


def keep_shape(state: State) -> None:
    """After a pass the lines stay as the move left them, and those who were tied in fill in beside them."""
    _spread_attack(state, *attacking_line(state))
    line = sorted(defensive_line(state), key=_ACROSS)
    _spread_defence(state, line, line.index(opposite(line, state.y)), retired=False)


def next_marker(
    rules: Edition, line: list[Athlete], slide: float, rejoining: list[Athlete], y: float
) -> tuple[Athlete, float]:
    """Who will be nearest a receiver at `y`, and where, once the line has slid and `keep_shape` has run."""
    # It is asked dozens of times a turn, so it spells out what `abs`, `min` and `clamp` would do.
    marker, gap, least, on_the_left = line[0], laws.WIDTH, laws.WIDTH, 0
    for defenders, moved in ((line, slide), (rejoining, 0.0)):
        for defender in defenders:
            across = defender.y + moved - y
            if across < 0:
                on_the_left += 1
                if -across < least:
                    marker, gap, least = defender, across, -across
            elif across < least:
                marker, gap, least = defender, across, across
    marker_y = y + gap
    marker_y = LEFT if marker_y < LEFT else RIGHT if marker_y > RIGHT else marker_y
    # Those on the receiver's other side then close up on the marker, and one of them may end nearer.
    beyond = len(line) + len(rejoining) - on_the_left if gap < 0 else on_the_left
    if not beyond:
        return marker, marker_y
    step = _step(laws.WIDTH - marker_y if gap < 0 else marker_y, beyond, rules.defence_spacing)
    if 2 * least <= step:
        return marker, marker_y
    places = min(round(least / step), beyond) * (1 if gap < 0 else -1)
    in_order = sorted(line + rejoining, key=lambda defender: defender.y + slide * (defender in line))
    return in_order[in_order.index(marker) + places], marker_y + places * step


def order_by_position(state: State) -> None:
    """At a set piece the backs run outwards from the ball in team-sheet order."""
    outwards = infield(state.y)
    for team in state.teams:
        for number, athlete_id in enumerate(team.places):
            athlete = team.athlete(athlete_id)
            if not athlete.tied_in and athlete_id != state.carrier:
                athlete.y = laws.MIDFIELD + number * outwards


def carry(state: State, x: float, y: float) -> None:
    """The carrier runs to a spot. His support and the beaten defenders follow, a little slower."""
    carrier = state.athlete(state.carrier)
    place(carrier, x, y)
    followed = (carrier.x - state.x) * state.rules.support_pace
    state.x, state.y = x, y = carrier.x, carrier.y
    for mate in state.attack.playing():
        if mate is not carrier:
            place(mate, min(mate.x + followed, x - 1), mate.y + (y - mate.y) * _CONVERGE)
    for defender in state.defence.playing():
        if defender.x < x:
            place(defender, min(defender.x + followed, x - 1), defender.y + (y - defender.y) * _CONVERGE)


def _split(defenders: int, left: int, right: int) -> int:
    """How many defenders stand on the left. They mark from the ball outwards, so the overlap is out wide."""
    pairs = min(left, right, defenders // 2)
    spare = defenders - 2 * pairs
    return pairs + (spare if left > right else spare // 2 if left == right else 0)


def _spread_attack(state: State, left: list[Athlete], right: list[Athlete]) -> None:
    rules = state.rules
    spacing = rules.stretched_spacing.get(len(left) + len(right), rules.attack_spacing)
    _fan_out(left, right, state.x - 1, state.y, spacing, rules.attack_depth)


def _spread_defence(state: State, line: list[Athlete], marker: int, retired: bool) -> None:
    rules = state.rules
    depth = laws.TEN_METRES if retired else rules.line_depth
    spacing = rules.attack_spacing if retired else rules.defence_spacing
    x = min(state.x + depth, laws.LENGTH + 1)
    place(line[marker], x, line[marker].y)
    _fan_out(line[:marker][::-1], line[marker + 1 :], x, line[marker].y, spacing, 0)
    deep = min(state.x + rules.sweeper_depth, laws.LENGTH + laws.FIVE_METRES)
    place(state.athlete(state.sweeper), deep, (state.y + laws.MIDFIELD) / 2)
    if state.dropped_back != NOBODY:
        dropped = state.athlete(state.dropped_back)
        place(dropped, deep, dropped.y)


def _fan_out(
    left: list[Athlete], right: list[Athlete], x: float, y: float, spacing: float, depth: float
) -> None:
    for side, room, direction in ((left, y, -1), (right, laws.WIDTH - y, 1)):
        if side:
            step = _step(room, len(side), spacing) * direction
            for number, athlete in enumerate(side, start=1):
                place(athlete, x - depth * number, y + step * number)


def _step(room: float, players: int, spacing: float) -> float:
    """The gap between neighbours. The last keeps a third of one from the touchline."""
    even = room / (players + 1 / 3)
    return even if even < spacing else spacing

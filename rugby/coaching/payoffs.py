"""What each call is worth to the attack against each reply, looking one run ahead."""

from functools import cache
from operator import mul

from rugby.coaching.outlook import Outlook
from rugby.engine import odds
from rugby.engine.athlete import Athlete
from rugby.engine.calls import DEFENCES, GUESSES, RUNS, Call, Kind
from rugby.engine.chance.contest import SCALE, shifted
from rugby.engine.chance.reasons import edge_of, worth_of
from rugby.engine.legal import legal_calls
from rugby.engine.moves import pass_plan
from rugby.engine.moves.pass_plan import Leg
from rugby.engine.outcomes import Bounce, GoalAttempt, Landing, Quality
from rugby.engine.pitch.formation import attacking_line, defensive_line
from rugby.engine.pitch.geometry import opposite
from rugby.engine.plays import goal_kicking, kick_off, kicking, loose_ball, pass_, penalty, run
from rugby.engine.rules import laws
from rugby.engine.rules.edition import Edition
from rugby.engine.squad import Skill
from rugby.engine.state import Moment, State

# A row for each call, with a value for each reply; one value where the other side has no call.
Payoffs = dict[Call, list[float]]

_SPACE, _AROUND, _THROUGH = RUNS
# His side ends up with the ball when he gets to it first.
_CHASER_HOLDS_ON = {Quality.EXCELLENT: 0.92, Quality.GOOD: 0.45, Quality.POOR: 0.38}
_RECEIVER_HOLDS_ON = 0.92
_SET_PIECE_SPACE = 0.03  # what four against four is worth over ruck ball
_FULL_LINE = 0.06  # and what a defence with all seven on their feet takes from it


def payoffs(state: State, next_defence: list[float]) -> Payoffs:
    """`next_defence` is how likely each defence is on the move after a pass."""
    outlook = Outlook(state)
    calls = legal_calls(state, state.attacking)[:-1]
    match state.moment:
        case Moment.BALL_IN_HAND:
            return _OpenPlay(state, outlook, next_defence).payoffs(calls)
        case Moment.LINE_BREAK:
            return {call: _at_the_sweeper(state, outlook, call.kind) for call in calls}
        case Moment.PENALTY:
            return {call: [_penalty(state, outlook, call)] for call in calls}
    return {
        call: [outlook.contested(kick_off.landing(state, call)[0], _wins_it_back(state, call))]
        for call in calls
    }


def _wins_it_back(state: State, call: Call) -> float:
    rules = state.rules
    chaser, receiver = kick_off.jumpers(state, call)
    kick, long = kick_off.kick_test(rules, state.athlete(state.carrier)), call.kind is Kind.KICK_OFF_LONG
    won = 0.0
    for quality, weight in zip(kick.outcomes, kick.weights, strict=True):
        first = kick_off.jump_test(rules, long, quality, chaser.jumping, receiver.jumping).weights[0] / SCALE
        won += weight * (first * _CHASER_HOLDS_ON[quality] + (1 - first) * (1 - _RECEIVER_HOLDS_ON))
    return won / kick.total


def _penalty(state: State, outlook: Outlook, call: Call) -> float:
    rules = state.rules
    if call.kind is Kind.PENALTY_TAP:
        return outlook.keep(penalty.after_a_tap(rules, state.x)) - _FULL_LINE
    chance = float(odds.call_odds(state, call, None).chance)
    if call.kind is Kind.PENALTY_GOAL:
        return chance * outlook.goal + (1 - chance) * outlook.lose(laws.LENGTH - rules.run_out_metres)
    if call.kind is Kind.PENALTY_SCRUM:
        return outlook.contested(state.x, chance + rules.neither_side_percent / 200) + _SET_PIECE_SPACE
    x = min(penalty.touch_kick_reach(state, Quality.GOOD, 0) or state.x, laws.LENGTH - laws.FIVE_METRES)
    return chance * outlook.own_set_piece(x) + (1 - chance) * outlook.contested(x, 0.3)


def _at_the_sweeper(state: State, outlook: Outlook, way: Kind) -> list[float]:
    stopped = outlook.tackled(state.x + state.rules.sweeper_tackle_metres, state.y)
    values = []
    for guess in GUESSES:
        held = 1.0
        for test in run.against_sweeper(state, way, guess).tests:
            held *= test.weights[1] / SCALE
        values.append(held * stopped + 1 - held)
    return values


@cache
def _openings(
    rules: Edition, space: int, past_the_blitz: bool, advantage: bool
) -> tuple[tuple[int, ...], ...]:
    """The edge of each way of running against each defence."""
    return tuple(
        tuple(
            edge_of(run.opening(rules, way, defence, space, past_the_blitz, advantage))
            for defence in DEFENCES
        )
        for way in RUNS
    )


def _breaks(rules: Edition, way: Kind, runner: Athlete, marker: Athlete, edge: int) -> float:
    strength = worth_of(rules, "strength", runner.strength - marker.strength)
    if way is _THROUGH:
        return shifted(rules.beat_marker_percent[way], edge + strength) / SCALE
    if way is _SPACE:
        edge += worth_of(rules, "pace", runner.pace - marker.pace)
    else:
        edge += worth_of(rules, "footwork", runner.footwork - marker.footwork)
    clean = shifted(rules.beat_marker_percent[way], edge) / SCALE
    return clean + (1 - clean) * shifted(rules.break_tackle_percent, strength) / SCALE


def _hail_mary(rules: Edition, leg: Leg) -> float:
    dives = Skill.DIVING_CATCH in leg.receiver.player.skills
    reach = rules.diving_metres if dives else rules.on_a_player_metres
    return (
        (leg.throw.estimate if leg.throw else 1)
        * (2 * reach + 1)
        / pass_plan.scatter(rules).total
        * leg.catch.estimate
    )


class _OpenPlay:
    def __init__(self, state: State, outlook: Outlook, next_defence: list[float]) -> None:
        self.state, self.outlook, self.next_defence = state, outlook, next_defence
        self.rules = state.rules
        self.carrier = state.athlete(state.carrier)
        line = defensive_line(state)
        self.lines = [
            defensive_line(state, defence) if defence is Kind.DROP_BACK else line for defence in DEFENCES
        ]
        self.spilled = outlook.spilled(state.x)

    def payoffs(self, calls: list[Call]) -> Payoffs:
        state, through_the_hands = self.state, self._through_the_hands()
        table = {}
        for call in calls:
            kind = call.kind
            if kind is Kind.PASS:
                table[call] = through_the_hands[call.target]
            elif kind in RUNS:
                table[call] = self._run(kind)
            elif kind is Kind.DROP_GOAL:
                table[call] = self._drop_goal()
            elif kind is Kind.KICK_LONG or kind is Kind.KICK_SHORT:
                table[call] = self._kick(kind)
            else:
                target = state.athlete(call.target)
                table[call] = [
                    self._one_pass(kind, target, *pair) for pair in zip(DEFENCES, self.lines, strict=True)
                ]
        return table

    def _run(self, way: Kind) -> list[float]:
        state, outlook = self.state, self.outlook
        marker = opposite(self.lines[0], state.y)
        space = min(round(abs(marker.y - state.y)), self.rules.clear_space)
        edges = _openings(self.rules, space, state.past_the_blitz, state.missed_a_man)[RUNS.index(way)]
        y = run.heading(self.rules, state.y, marker.y, way)
        values = []
        for defence, edge in zip(DEFENCES, edges, strict=True):
            breaks = _breaks(self.rules, way, self.carrier, marker, edge)
            through = outlook.through(
                state.x + run.break_metres(self.rules, defence), defence is Kind.DROP_BACK
            )
            tackled = outlook.tackled(state.x + run.carried(self.rules, way, defence, space), y)
            values.append(breaks * through + (1 - breaks) * tackled)
        return values

    def _through_the_hands(self) -> dict[int, list[float]]:
        """A pass to any man is the start of the pass to the end of his side, so each side is planned once."""
        values: dict[int, list[float]] = {}
        for side in attacking_line(self.state):
            for defence, line in zip(DEFENCES, self.lines, strict=True):
                x, alive, banked = pass_.ground_after(self.rules, self.state.x, defence), 1.0, 0.0
                for leg in pass_plan.along(self.state, Kind.PASS, side, defence, line):
                    x -= self.rules.pass_cost_metres
                    goes_on, ends = self._risk(leg, x)
                    alive, banked = alive * goes_on, banked + alive * ends
                    value = banked + alive * self._then_runs(leg, x, defence is Kind.BLITZ, False)
                    values.setdefault(leg.receiver.id, []).append(value)
        return values

    def _one_pass(self, kind: Kind, target: Athlete, defence: Kind, line: list[Athlete]) -> float:
        state, x = self.state, pass_.ground_after(self.rules, self.state.x, defence)
        if kind is Kind.POP:
            leg = pass_plan.pop(state, target, defence, line)
        else:
            leg, x = pass_plan.along(state, kind, [target], defence, line)[0], x - self.rules.pass_cost_metres
        if kind is Kind.HAIL_MARY:
            goes_on = _hail_mary(self.rules, leg)
            ends, x = (1 - goes_on) * self.spilled, x - laws.PASS_BACK_METRES[0]
        else:
            goes_on, ends = self._risk(leg, x)
        past_the_blitz = defence is Kind.BLITZ and kind is not Kind.POP
        return ends + goes_on * self._then_runs(leg, x, past_the_blitz, kind is Kind.MISS_PASS)

    def _risk(self, leg: Leg, x: float) -> tuple[float, float]:
        """The chance that the move goes on from this pass, and the worth of all the ways that it doesn't."""
        sticks = leg.catch.estimate * leg.throw.estimate if leg.throw else leg.catch.estimate
        spilled = (1 - sticks) * self.spilled
        threat = leg.interception
        if threat is None:
            return sticks, spilled
        goes = threat.reach.weights[0] / SCALE
        takes = threat.attempt.estimate * (1 - threat.safe_throw.estimate if threat.safe_throw else 1)
        gamble = takes * self.outlook.intercepted(x) + (1 - takes) * (
            sticks * self.outlook.through(x) + spilled
        )
        return (1 - goes) * sticks, (1 - goes) * spilled + goes * gamble

    def _then_runs(self, leg: Leg, x: float, past_the_blitz: bool, advantage: bool) -> float:
        space = min(round(leg.space), self.rules.clear_space)
        hold, blitz, drift, drop_back = self.next_defence
        breaks = 0.0
        for way, (a, b, c, d) in zip(
            RUNS, _openings(self.rules, space, past_the_blitz, advantage), strict=True
        ):
            edge = round(hold * a + blitz * b + drift * c + drop_back * d)
            breaks = max(breaks, _breaks(self.rules, way, leg.receiver, leg.marker, edge))
        y = self.state.y if leg.throw is None else leg.receiver.y
        tackled = self.outlook.tackled(x + run.carried(self.rules, _AROUND, Kind.HOLD, space), y)
        return breaks * self.outlook.through(x + laws.LINE_BREAK_METRES) + (1 - breaks) * tackled

    def _kick(self, kind: Kind) -> list[float]:
        """Judged by a good kick: the race after a true bounce, and any bounce that takes it out."""
        state, outlook = self.state, self.outlook
        _, x, y = kicking.landing(state, kind, Quality.GOOD, Bounce.TRUE)
        race = loose_ball.race(self.rules, state.attack.playing(), state.defence.playing(), x, y)
        strike = kicking.kick_test(state)
        placement = sum(map(mul, strike.weights, self.rules.kick_placement_points.values())) / strike.total
        edge = edge_of(race.reasons) + round(placement)
        won = 1.0 if x >= laws.LENGTH else (outlook.through(x) + outlook.tackled(x, y)) / 2
        lost = outlook.lose(laws.LENGTH - laws.TWENTY_TWO if x >= laws.LENGTH else x)
        out = [kicking.landing(state, kind, Quality.GOOD, bounce) for bounce in (Bounce.LEFT, Bounce.RIGHT)]
        outs = [outlook.their_set_piece(spot) for outcome, spot, _ in out if outcome is not Landing.IN_PLAY]
        bounces = kicking.BOUNCE.total
        values = []
        for defence in DEFENCES:
            regathers = (
                shifted(50, edge + edge_of(kicking.chase_reasons(self.rules, kind, defence, Quality.GOOD)))
                / SCALE
            )
            values.append(
                (sum(outs) + (bounces - len(outs)) * (regathers * won + (1 - regathers) * lost)) / bounces
            )
        return values

    def _drop_goal(self) -> list[float]:
        state, outlook = self.state, self.outlook
        missed = outlook.lose(laws.LENGTH - self.rules.run_out_metres)
        if outlook.goal < outlook.keep(state.x):  # not worth the ball even if it goes over
            return [min(missed, outlook.goal)] * len(DEFENCES)
        shot = goal_kicking.shot(
            self.rules, self.carrier.kicking, state.x, state.y, GoalAttempt.DROP_GOAL, state.missed_a_man
        )
        return [missed + float(shot.chance) * (outlook.goal - missed)] * len(DEFENCES)

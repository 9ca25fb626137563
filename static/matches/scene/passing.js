// The motions of a move up to its run: the defence's shape, and the passes that are played against it.

import { forwardFor, sideOf } from "../positions.js";
import { STRUCK } from "./kicks.js";
import { between, clamp, distance, heading } from "./maths.js";
import { HANDS_OUT, passing, REACH, WRAP } from "./poses.js";

// How far each shape takes the line up the pitch and across it, in metres, on top of what the pictures show.
const SHAPES = { "hold": [0, 0], "blitz": [5, 0], "drift": [0, 5], "drop-back": [-5, 0] };
// A defender who is this much deeper than the nearest is sweeping behind the line.
const DEEP = 8;
// The line comes no nearer to the ball than this while it is being passed.
const CLOSEST = 3;
// The attack runs on to each pass by up to this many metres.
const RUN_ON = 1.5;

function defensiveLine({ players, attacking, ball }) {
  const free = [...players].filter(([id, { tiedIn }]) => sideOf(id) !== attacking && !tiedIn);
  const depth = ([, { x }]) => Math.abs(x - ball.x);
  const nearest = Math.min(...free.map(depth));
  const line = free.filter((defender) => depth(defender) <= nearest + DEEP).sort(([, one], [, other]) => one.y - other.y);
  return line.map(([id]) => id);
}

const passesAfter = ({ next }) => (["pass", "switch", "draw"].includes(next?.motion) ? [next, ...passesAfter(next)] : []);

// While the calls are revealed, the defence starts to move in its shape. It goes on moving during the passes.
export function reveal(turn, step) {
  const { clip } = turn;
  const { before, next, details: [shape, matchup] } = step;
  for (const id of before.players.keys()) clip.keepStill(id, step.start, step.at(0.55));
  if (!shape || !next) return;
  const passes = passesAfter(step);
  const last = passes.at(-1) ?? step;
  const until = (last.next ?? last).at(0.6);
  const line = shape in SHAPES ? defensiveLine(before) : [];
  const defenders = line.length ? line : (last.next?.players ?? []).filter((id) => sideOf(id) !== before.attacking);
  const reader = { through: before.attacking, smothered: 1 - before.attacking }[matchup];
  // The attack's name follows the ball, and would cross the defence's if it followed a kick.
  const named = last.next?.motion === "kick" ? last.next.at(STRUCK) : until;
  clip.effects.calls.push({ from: step.end, until: named, attacking: before.attacking, defenders, reader });
  if (!line.length) return;

  const forward = forwardFor(before.attacking);
  const firstReceiver = before.players.get(passes[0]?.players[1]);
  const across = Math.sign((firstReceiver?.y ?? 35) - before.ball.y) || 1;
  const [up, slide] = SHAPES[shape];
  const room = last.next ? (last.next.after.ball.x - last.after.ball.x) * forward - 2 : 0;
  const shift = { x: -forward * up, y: across * slide };
  turn.notes.move = { line, shift, passes, start: before, runOn: forward * clamp(room / (passes.length || 1), 0.6, RUN_ON) };
  moveLine(turn, step, passes.length ? 0.35 : 0.6, before.ball.x);
  clip.effects.shape.push({ from: step.at(0.3), until, line, way: up || slide ? heading({ x: 0, y: 0 }, shift) : null });
}

// Takes the line a `share` of the way that its shape asks, by the end of the step.
function moveLine({ clip, notes: { move } }, step, share, ballX) {
  const forward = forwardFor(move.start.attacking);
  for (const id of move.line) {
    const start = move.start.players.get(id);
    const depth = (x) => (x - ballX) * forward;
    const x = ballX + forward * Math.max(depth(start.x + move.shift.x * share), Math.min(depth(start.x), CLOSEST));
    clip.place(id, step.end, { x, y: clamp((step.after.players.get(id) ?? start).y + move.shift.y * share, 1, 69) });
  }
}

// Moves both lines on from where the picture has them, so that nobody stands still while the ball is passed.
function keepMoving(turn, step) {
  const { clip, notes: { move } } = turn;
  const { after } = step;
  const nth = (move?.passes.indexOf(step) ?? -1) + 1;
  if (!nth || after.attacking !== move.start.attacking) return;
  for (const [id, { x, y, tiedIn }] of after.players) {
    if (sideOf(id) === after.attacking && !tiedIn) clip.place(id, step.end, { x: x + move.runOn * nth, y });
  }
  moveLine(turn, step, 0.35 + (0.65 * nth) / move.passes.length, after.ball.x + move.runOn * nth);
  const toBall = (id) => distance(clip.spotOf(id, step.end), after.ball);
  step.subjects = [...move.line].sort((one, other) => toBall(one) - toBall(other)).slice(0, 3);
}

// The ball leaves the passer at the share `thrown` of the step, and reaches the receiver at `caught`.
function throwPass({ clip }, step, thrown, caught) {
  const { after, players: [passer, receiver, interceptor], details: [outcome] } = step;
  const target = after.carrier === null ? after.ball : clip.spotOf(after.carrier, step.at(caught));
  const from = clip.spotOf(passer, step.at(thrown));
  const way = heading(from, target);
  const forward = forwardFor(sideOf(passer));

  clip.act(passer, step.at(thrown) - 130, step.at(thrown) + 200, passing, heading({ x: -forward * 0.4, y: 0 }, way));
  clip.act(receiver, step.at(caught) - 300, step.at(caught), HANDS_OUT, heading(way, { x: forward, y: 0 }));
  if (interceptor !== undefined) clip.act(interceptor, step.at(0.35), step.at(0.9), REACH, heading(clip.spotOf(interceptor, step.end), from));
  const arc = distance(from, target) * 0.07;
  if (after.carrier !== null) return clip.send(step.at(thrown), step.at(caught), { holder: after.carrier }, { arc });
  // A pass that will still be caught stays at chest height, and any other ends on the grass.
  const stillUp = step.next?.motion === "gather" && step.next.players.length === 1;
  if (outcome !== "dropped") return clip.send(step.at(thrown), step.end, { ...after.ball, dz: stillUp ? 0.5 : 0 }, { arc, bounces: !stillUp });
  const dropped = step.at(Math.min(caught, 0.75));
  clip.send(step.at(thrown), dropped, { holder: receiver }, { arc });
  clip.send(dropped, step.end, { ...clip.spotOf(receiver, step.end), dx: forward * 0.4 }, { arc: 0.8, tumbles: true });
}

export function pass(turn, step) {
  keepMoving(turn, step);
  throwPass(turn, step, 0.15, 0.92);
}

// The carrier runs across the line, and hands the ball to a runner who crosses behind them the other way.
export function switchPass(turn, step) {
  const { clip } = turn;
  const [passer, receiver] = step.players;
  keepMoving(turn, step);
  const forward = forwardFor(sideOf(passer));
  const crossing = between(clip.spotOf(passer, step.start), clip.spotOf(receiver, step.start), 0.5);
  clip.place(passer, step.at(0.5), { x: clip.spotOf(passer, step.start).x + forward, y: crossing.y });
  clip.place(receiver, step.at(0.5), { ...clip.spotOf(passer, step.at(0.5)), dx: -forward * 0.8 });
  throwPass(turn, step, 0.4, 0.62);
  if (step.after.carrier === receiver) clip.effects.runTrail.push({ from: step.start, until: (step.next ?? step).at(0.8), player: receiver });
}

// The carrier runs at the Sweeper and passes late. A Sweeper who expected that is already on the way to the receiver.
export function drawAndPass(turn, step) {
  const { clip } = turn;
  const { previous, next, players: [passer, receiver] } = step;
  const forward = forwardFor(sideOf(passer));
  const start = clip.spotOf(passer, step.start);
  const passedFrom = { x: start.x + forward * 3, y: start.y };
  clip.place(passer, step.at(0.55), passedFrom);
  clip.place(passer, step.end, { x: passedFrom.x + forward, y: start.y });
  if (next?.motion === "run") {
    const [, sweeper] = next.players;
    const target = previous.details[0] === "expect-pass" ? clip.spotOf(receiver, step.end) : passedFrom;
    clip.place(sweeper, step.at(0.8), { x: target.x + forward * 2, y: target.y, dx: forward * 0.5 });
    clip.keepStill(sweeper, step.at(0.8), step.end);
    clip.act(sweeper, step.at(0.5), step.at(0.85), WRAP, { x: -forward, y: 0 });
    step.subjects = [sweeper];
  }
  throwPass(turn, step, 0.5, 0.95);
}

// The motions of running: at the line, in a chase, and for a loose ball.

import { forwardFor, sideOf } from "../positions.js";
import { ZOOM } from "./camera.js";
import { between, clamp, distance, mix, scatter } from "./maths.js";
import { DIVE, FEND, HANDS_ON_HEAD, HANDS_OUT, KNEEL, PRONE, STOOP, WRAP } from "./poses.js";

// A scorer dives from this far short of where the ball is grounded.
const DIVE_METRES = 5;

// Stops a runner short of the line if a try comes next, so that they can dive for it.
function leaveRoomToDive(clip, step, runner) {
  const [from, to] = [clip.spotOf(runner, step.start), clip.spotOf(runner, step.end)];
  if (step.next?.motion !== "try") return to;
  const short = between(to, from, Math.min(DIVE_METRES / (distance(from, to) || 1), 0.5));
  clip.place(runner, step.end, short);
  return short;
}

// The defender arrives at the runner's side, with their arms out.
function closeIn(clip, step, runner, defender, fromBehind) {
  const end = clip.spotOf(runner, step.end);
  const side = Math.sign(clip.spotOf(defender, step.start).y - end.y) || 1;
  const forward = forwardFor(sideOf(runner));
  clip.place(defender, step.end, { x: end.x, y: end.y, dx: forward * (fromBehind ? -0.4 : 0.4), dy: side * 0.2 });
  clip.act(defender, step.at(0.75), step.end, WRAP, { x: forward * (fromBehind ? 0.9 : -0.9), y: -side * 0.44 });
}

// A run that loses ground still starts forwards. The runner is met halfway, and is driven back.
function driveBack(clip, step, runner, defender) {
  const [from, to] = [step.start, step.end].map((time) => clip.spotOf(runner, time));
  const forward = forwardFor(sideOf(runner));
  const met = { x: from.x + forward * 1.5, y: mix(from.y, to.y, 0.75) };
  clip.place(runner, step.at(0.55), met);
  clip.place(defender, step.at(0.55), { ...clip.spotOf(defender, step.end), ...met });
  clip.act(runner, step.at(0.5), step.end, { lean: -0.35 }, { x: forward, y: 0 });
  clip.act(defender, step.at(0.4), step.end, WRAP, { x: -forward, y: 0 });
  clip.showImpact(step.at(0.55), met);
}

export function run(turn, step) {
  const { clip } = turn;
  const { players: [runner, defender], details: [outcome, way] } = step;
  turn.release(step.start, [runner, defender]);
  const [from, to] = [clip.spotOf(runner, step.start), leaveRoomToDive(clip, step, runner)];
  const marker = clip.spotOf(defender, step.start);
  if (way === "run-through" || outcome === "broke the tackle") clip.act(runner, step.at(0.25), step.at(0.7), FEND);
  if (outcome === "tackled") {
    // The line keeps the ground that it has gained until the tackle is over.
    for (const id of turn.notes.move?.line ?? []) clip.keepStill(id, step.start, step.end);
    closeIn(clip, step, runner, defender, false);
    if ((to.x - from.x) * forwardFor(sideOf(runner)) < 0) driveBack(clip, step, runner, defender);
    return;
  }

  // The picture has everyone else at the runner's heels, which would hide the break.
  for (const [id, player] of step.after.players) {
    if (!step.players.includes(id)) clip.place(id, step.end, between(clip.spotOf(id, step.start) ?? player, player, 0.45));
  }
  // The defender meets the runner part of the way along, dives, and is left on the grass.
  const share = clamp((marker.x - from.x) / (to.x - from.x || 1), 0.35, 0.55);
  const meeting = between(from, to, share);
  const side = Math.sign(marker.y - meeting.y) || 1;
  const swerve = { "run-around": 2.5, "run-space": 1.5 }[way] ?? 0;
  if (way === "run-around") clip.place(runner, step.at(share - 0.2), { ...between(from, meeting, 0.55), dy: side * 0.35 });
  clip.place(runner, step.at(share), { x: meeting.x, y: clamp(meeting.y - side * swerve, 1, 69) });
  const dive = { x: 0, y: -side };
  clip.place(defender, step.at(share), { ...meeting, dy: side * 0.55 });
  for (const time of [step.at(share + 0.15), step.end]) clip.place(defender, time, { ...meeting, dy: side * 0.25 });
  clip.act(defender, step.at(share - 0.12), step.at(share + 0.1), DIVE, dive);
  clip.act(defender, step.at(share + 0.08), step.at(0.92), PRONE, dive);
  clip.act(defender, step.at(0.88), step.end, KNEEL);
  if (outcome === "broke the tackle") clip.showImpact(step.at(share), meeting);
  clip.effects.runTrail.push({ from: step.at(share - 0.2), until: step.end + 200, player: runner });
}

export function chase({ clip }, step) {
  const { players: [runner, chaser], details: [caught] } = step;
  const end = leaveRoomToDive(clip, step, runner);
  clip.effects.runTrail.push({ from: step.previous.at(0.3), until: step.end + 200, player: runner });
  // The picture has everyone else keeping level, and a real chase strings out.
  for (const [id, player] of step.after.players) {
    const lag = 0.3 * scatter(id + step.event);
    if (!step.players.includes(id) && !caught) clip.place(id, step.end, between(player, clip.spotOf(id, step.start) ?? player, lag));
  }
  if (caught) return closeIn(clip, step, runner, chaser, true);
  const start = clip.spotOf(chaser, step.start);
  clip.place(chaser, step.end, between(end, start, Math.min(9 / (distance(start, end) || 1), 1)));
  // The camera stays with the runner, and lets a distant chaser come into view when they can.
  Object.assign(step, { players: [runner], zoom: ZOOM.close });
}

export function gather(turn, step) {
  const { clip } = turn;
  const { after, players: [winner] } = step;
  turn.release(step.start, step.players);
  for (const id of step.players) clip.place(id, step.end, after.players.get(id) ?? clip.spotOf(id, step.start));
  clip.act(winner, step.at(0.45), step.at(0.85), step.players.length > 1 ? STOOP : HANDS_OUT);
  if (after.carrier === null) return clip.send(step.at(0.3), step.end, after.ball, { arc: 1, bounces: true, tumbles: true });
  clip.send(step.start, step.at(0.75), after.players.get(after.carrier), { arc: 1, bounces: true, tumbles: true });
  clip.send(step.at(0.75), step.end, { holder: after.carrier });
}

export function spill({ clip }, step) {
  const [player] = step.players;
  const { x, y } = step.picture ? step.after.ball : clip.ballAt(step.start, 4);
  clip.send(step.start, step.at(0.9), { x: x + 2 * forwardFor(sideOf(player)), y }, { arc: 1.2, bounces: true, tumbles: true });
  if (step.next?.motion !== "gather") clip.act(player, step.at(0.2), step.end, HANDS_ON_HEAD);
}

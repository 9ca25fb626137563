// The motions of kicking: from the hand, at goal, and the tap.

import { forwardFor, sideOf } from "../positions.js";
import { ZOOM } from "./camera.js";
import { between, clamp, distance, heading } from "./maths.js";
import { cheering, HANDS_ON_HEAD, kicking, REACH } from "./poses.js";

// The share of a kick's step that passes before the ball is struck.
export const STRUCK = 0.2;
// How much of the race for a kick its winner and its loser run while the ball is still in the air.
const RACED_IN_FLIGHT = [0.65, 0.45];
// When a kick at goal has plainly gone over or missed.
export const GOAL_KNOWN = 0.75;

const postsFor = (kicker) => ({ x: sideOf(kicker) ? 0 : 100, y: 35 });

// The ball is dropped on to the boot, and struck from there.
function strike(clip, step, kicker, target) {
  const from = clip.spotOf(kicker, step.start);
  const way = heading(from, target);
  clip.keepStill(kicker, step.start, step.at(STRUCK + 0.15));
  clip.act(kicker, step.start, step.at(2 * STRUCK), kicking, way);
  if (clip.holder !== kicker) clip.send(step.start, step.start, { holder: kicker });
  clip.send(step.at(0.04), step.at(STRUCK), { x: from.x, y: from.y, dx: way.x * 0.3, dy: way.y * 0.3, dz: 0.1 });
  return distance(from, target);
}

export function kick(turn, step) {
  const { clip } = turn;
  const { after, next, players: [kicker], details: [kind, landing] } = step;
  const target = { ...after.ball };
  if (landing === "in touch" || landing === "out on the full") target.y = target.y < 35 ? -3 : 73;
  const length = strike(clip, step, kicker, target);
  const caught = next?.motion === "jump" || next?.motion === "catch";
  const arc = kind === "restart" ? 12 : clamp(length * 0.25, 4, 10);
  clip.send(step.at(STRUCK), step.end, { ...target, dz: caught ? 1.7 : 0 }, { arc, bounces: !caught, tumbles: true });
  if (landing === "in touch" || landing === "out on the full") clip.act(kicker, step.at(0.5), step.at(0.8), { rightArm: REACH.rightArm });
  if (next?.motion === "gather") startTheRace(turn, step);
  // The camera follows the ball, and leaves the kicker.
  Object.assign(step, { players: [], zoom: ZOOM.rest });
}

function startTheRace(turn, step) {
  const { clip } = turn;
  const { players: racers, after: finish } = step.next;
  turn.release(step.at(STRUCK), racers);
  racers.forEach((id, nth) => {
    if (finish.players.has(id)) clip.place(id, step.end, between(clip.spotOf(id, step.start), finish.players.get(id), RACED_IN_FLIGHT[nth]));
  });
}

// A conversion is watched from behind the kicker.
export function frameThePosts(clip, step) {
  const { carrier, ball } = step.after;
  const posts = postsFor(carrier);
  clip.angle = { yaw: Math.atan2((posts.y - ball.y) * 0.5, posts.x - ball.x), tilt: 0.36 };
  step.subjects = [posts, { ...posts, z: 13 }];
}

export function kickAtGoal({ clip }, step) {
  const { players: [kicker], details: [outcome] } = step;
  const side = sideOf(kicker);
  const from = clip.spotOf(kicker, step.start);
  const posts = postsFor(kicker);
  const aim = { x: posts.x, y: posts.y + (outcome === "wide" ? 8 * (Math.sign(from.y - 35) || 1) : 0) };
  const way = heading(from, aim);
  const beyond = outcome === "short" ? -4 : 12;
  const target = { x: aim.x + way.x * beyond, y: aim.y + way.y * beyond, z: outcome === "short" ? 0 : 4 };
  for (const id of step.before.players.keys()) clip.keepStill(id, step.start, step.end);
  strike(clip, step, kicker, aim);
  clip.send(step.at(STRUCK), step.at(0.92), target, { arc: outcome === "short" ? 7 : 11, tumbles: true });
  clip.send(step.at(0.92), step.end, { ...target, x: target.x + forwardFor(side), z: 0 }, { tumbles: true });

  clip.act(kicker, step.at(GOAL_KNOWN), step.end + 200, outcome === "over" ? cheering(1) : HANDS_ON_HEAD, way);
  if (outcome === "over") clip.effects.cheer.push({ from: step.at(GOAL_KNOWN - 0.15), until: Infinity, side });
  Object.assign(step, { subjects: [posts, { ...posts, z: 13 }], zoom: ZOOM.play });
}

export function tap({ clip }, step) {
  const [player] = step.players;
  clip.keepStill(player, step.start, step.at(0.3));
  clip.act(player, step.start, step.at(0.25), { rightLeg: [0.9, 0.7] });
  clip.send(step.start, step.at(0.3), { holder: player }, { arc: -1 });
}

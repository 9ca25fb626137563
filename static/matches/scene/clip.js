// A clip is a stretch of animation without a cut: where everyone goes, what they do, and where the camera looks. The
// choreography fills one in, and `sceneAt` gives any instant of it, so a frame never depends on the frames before it.
//
// Times are milliseconds from the start of the turn. A spot is { x, y } in metres, with an optional offset { dx, dy, dz } in
// figure heights. Figures change size with the zoom, and the offset keeps those in a tackle or a scrum in contact.

import { forwardFor, sideOf } from "../positions.js";
import { SHOT_FIELDS, shotOf, viewOf, ZOOM } from "./camera.js";
import { clamp, heading, mix, ramp } from "./maths.js";
import { BENT, blend, READY, running, STAND, TUCK_BALL } from "./poses.js";
import { Track } from "./track.js";

const HAND_HEIGHT = 0.55;
// How long a figure takes to go into a pose and to come out of it.
const [INTO_POSE_MS, OUT_OF_POSE_MS] = [130, 200];
// Metres a second at which a figure is in full stride, and the time for two strides.
const FULL_STRIDE = 4.5;
const STRIDES_MS = 430;
const IMPACT_MS = 380;

export class Clip {
  #tracks = new Map();
  #actions = new Map();
  #flights = [];
  #camera = new Track(SHOT_FIELDS);
  #pictures = [];
  // Each of these is a list of { from, until, … }, for the times at which an effect is shown.
  effects = { calls: [], cheer: [], featured: [], gainLine: [], impact: [], runTrail: [], shape: [] };
  // A close-up of a scorer, which leaves out whatever would be in the way.
  portrait = false;

  constructor(start, picture) {
    this.start = start;
    this.arrange(start, picture);
    this.#flights.push({ from: start, until: start, to: picture.carrier === null ? picture.ball : { holder: picture.carrier } });
  }

  // Puts everyone but the players in `except` where a picture has them. Only the picture's players are drawn from then on.
  arrange(time, picture, except = []) {
    this.#pictures.push({ time, picture });
    for (const [id, { x, y, tiedIn }] of picture.players) {
      if (!except.includes(id)) this.place(id, time, { x, y, bent: Number(tiedIn && id !== picture.carrier) });
    }
  }

  place(id, time, spot) {
    if (!this.#tracks.has(id)) this.#tracks.set(id, new Track(["x", "y", "dx", "dy", "bent"]));
    this.#tracks.get(id).set(time, spot);
  }

  // It is undefined for a player who is not in this clip.
  spotOf(id, time) {
    return this.#tracks.get(id)?.at(time);
  }

  keepStill(id, from, until) {
    if (this.#tracks.has(id)) this.place(id, until, this.spotOf(id, from));
  }

  // Ends the clip exactly as `restingScene` draws the picture, so that nothing jumps when the turn is over.
  settle(time, picture) {
    this.arrange(time, picture);
    for (const action of [...this.#actions.values()].flat()) action.until = Math.min(action.until, time - OUT_OF_POSE_MS);
    if (picture.carrier !== null && picture.carrier !== this.holder) this.send(time - 200, time, { holder: picture.carrier });
    this.effects.gainLine.push({ from: time, until: time, x: picture.ball.x, side: picture.attacking });
  }

  // `pose` may be a function of the share of the action that has passed. A later action overrides an earlier one.
  // Returns the action, whose `until` may still be changed.
  act(id, from, until, pose, facing) {
    const action = { from, until, pose, facing };
    this.#actions.set(id, [...(this.#actions.get(id) ?? []), action]);
    return action;
  }

  // Sends the ball from wherever it is `to` a spot or a { holder }. It rises by `arc` metres and may then bounce. A kicked
  // ball `tumbles`, and any other spins about its long axis.
  send(from, until, to, { arc = 0, bounces = false, tumbles = false } = {}) {
    const last = this.#flights.at(-1).to;
    const origin = last.holder === undefined ? last : { ...this.spotOf(last.holder, from), dz: last.dz ?? HAND_HEIGHT };
    this.#flights.push({ from, until, origin, to, arc, bounces, tumbles });
  }

  // Who has the ball once it has made all its flights so far.
  get holder() {
    return this.#flights.at(-1).to.holder ?? null;
  }

  aim(time, shot) {
    this.#camera.set(time, shot);
  }

  ballAt(time, figure) {
    const flight = this.#flights.findLast(({ from }) => from <= time) ?? this.#flights[0];
    const { from, until, origin, to, arc, bounces, tumbles } = flight;
    const target = to.holder === undefined ? to : { ...this.spotOf(to.holder, Math.max(time, until)), dz: to.dz ?? HAND_HEIGHT };
    const end = inMetres(target, figure);
    if (!origin || time >= until) return { ...end, z: Math.max(end.z, 0.08 * figure), holder: to.holder ?? null, tumble: 0.4, roll: 0.6 };

    const [start, share] = [inMetres(origin, figure), (time - from) / (until - from)];
    // A bouncing ball lands after three quarters of its time, and most of its distance.
    const [hop, height] = bounces && share > 0.75 ? [share * 4 - 3, Math.min(arc * 0.2, 2)] : [bounces ? share / 0.75 : share, arc];
    const gone = bounces ? (share > 0.75 ? 0.9 + 0.1 * hop : 0.9 * hop) : share;
    return {
      x: mix(start.x, end.x, gone),
      y: mix(start.y, end.y, gone),
      z: Math.max(mix(start.z, end.z, gone) + 4 * height * hop * (1 - hop), 0.08 * figure),
      holder: null,
      flying: true,
      tumble: tumbles ? time / 55 : 0.35,
      roll: time / 40,
    };
  }

  sceneAt(time, screen) {
    const view = viewOf(this.#camera.at(time), screen);
    const { picture } = this.#pictures.findLast((each) => each.time <= time) ?? this.#pictures[0];
    const ball = this.ballAt(time, view.figure);
    const players = new Map([...picture.players.keys()].map((id) => [id, this.#playerAt(id, time, view.figure, ball, picture.attacking)]));

    const current = (name) => this.effects[name].findLast(({ from, until }) => from <= time && time <= until);
    const [cheer, impact, shape, run] = ["cheer", "impact", "shape", "runTrail"].map(current);
    const recent = (since, step, spotAt) => Array.from({ length: 8 }, (_, at) => spotAt(Math.max(time - (7 - at) * step, since)));
    const flight = this.#flights.findLast(({ from }) => from <= time);
    return {
      view,
      players,
      ball,
      portrait: this.portrait,
      featured: current("featured")?.player,
      gainLine: current("gainLine"),
      calls: current("calls"),
      cheer: cheer && { side: cheer.side, level: ramp(time, cheer.from, cheer.from + 350), time: time - cheer.from },
      impact: impact && { ...impact, share: (time - impact.from) / IMPACT_MS },
      shape: shape && {
        spots: shape.line.map((id) => players.get(id)).filter(Boolean),
        way: shape.way,
        strength: ramp(time, shape.from, shape.from + 200) * ramp(-time, -shape.until, 250 - shape.until),
        time,
      },
      runTrail: run && recent(run.from, 70, (then) => inMetres(this.spotOf(run.player, then), view.figure)),
      ballTrail: ball.flying && recent(flight.from, 28, (then) => this.ballAt(then, view.figure)),
    };
  }

  showImpact(from, { x, y }) {
    this.effects.impact.push({ from, until: from + IMPACT_MS, x, y });
  }

  #playerAt(id, time, figure, ball, attacking) {
    const spot = this.spotOf(id, time);
    const { x, y } = inMetres(spot, figure);
    const [before, after] = [time - 60, time + 60].map((then) => inMetres(this.spotOf(id, then), figure));
    const velocity = { x: (after.x - before.x) / 0.12, y: (after.y - before.y) / 0.12 };
    const stride = clamp(Math.hypot(velocity.x, velocity.y) / FULL_STRIDE);

    let pose = blend(sideOf(id) === attacking ? STAND : READY, BENT, spot.bent);
    pose = blend(pose, running(((time / STRIDES_MS) * (1 + (id % 3) * 0.04) + id * 0.37) * 2 * Math.PI), stride);
    if (id === ball.holder) pose = blend(pose, TUCK_BALL, 1);

    // A player faces where they are going. Standing still, they face the other side, and are half turned to the ball.
    const toBall = clamp((ball.y - y) / 12, -0.6, 0.6);
    let facing = unit(velocity.x + 2 * forwardFor(sideOf(id)) * (1 - stride), velocity.y + 2 * toBall * (1 - stride));
    for (const action of this.#actions.get(id) ?? []) {
      const weight = ramp(time, action.from, action.from + INTO_POSE_MS) * (1 - ramp(time, action.until, action.until + OUT_OF_POSE_MS));
      if (!weight) continue;
      const share = clamp((time - action.from) / (action.until - action.from));
      pose = blend(pose, typeof action.pose === "function" ? action.pose(share) : action.pose, weight);
      if (action.facing) facing = unit(mix(facing.x, action.facing.x, weight), mix(facing.y, action.facing.y, weight));
    }
    return { x, y, facing, pose };
  }
}

const unit = (x, y) => heading({ x: 0, y: 0 }, { x, y });
const inMetres = ({ x, y, z = 0, dx = 0, dy = 0, dz = 0 }, figure) => ({ x: x + dx * figure, y: y + dy * figure, z: z + dz * figure });

// While the managers call, everyone is in view.
export const restingShot = (picture, screen) => shotOf([picture.ball, ...picture.players.values()], screen, ZOOM.rest);

export function restingScene(picture, screen) {
  const clip = new Clip(0, picture);
  clip.aim(0, restingShot(picture, screen));
  clip.effects.gainLine.push({ from: 0, until: 0, x: picture.ball.x, side: picture.attacking });
  return clip.sceneAt(0, screen);
}

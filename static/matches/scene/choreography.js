// Turns a turn's steps into clips. The server says where everyone is after each step, and this decides how they get there.

import { unpack } from "../positions.js";
import { Clip } from "./clip.js";
import * as contact from "./contact.js";
import { frameClip } from "./framing.js";
import * as kicks from "./kicks.js";
import { mix, ramp } from "./maths.js";
import * as passing from "./passing.js";
import * as running from "./running.js";
import * as scores from "./scores.js";
import * as setPieces from "./set_pieces.js";

// A function for each of the motions in `presentation/pitch/motions.py`. It is given a `Choreographer` and the step.
const MOTIONS = {
  "reveal": passing.reveal,
  "pass": passing.pass,
  "switch": passing.switchPass,
  "draw": passing.drawAndPass,
  "run": running.run,
  "chase": running.chase,
  "gather": running.gather,
  "spill": running.spill,
  "tackle": contact.tackle,
  "ruck": contact.ruck,
  "injury": contact.injury,
  "penalty": contact.penalty,
  "line-up": setPieces.lineUp,
  "scrum": setPieces.scrum,
  "throw": setPieces.throwIn,
  "jump": setPieces.jump,
  "catch": setPieces.catchHighBall,
  "kick": kicks.kick,
  "goal": kicks.kickAtGoal,
  "tap": kicks.tap,
  "touch-down": scores.touchDown,
  "try": scores.scoreTry,
  "full-time": scores.fullTime,
  "move": () => {},
};
const FADE_MS = 130;

class Choreographer {
  // Players who stay where they are, whatever the pictures say, until the sides next line up.
  pinned = new Set();
  // The poses that last until then.
  #held = [];
  // What the motions of one turn need to tell each other, such as how far the defence has rushed.
  notes = {};

  constructor(picture, screen) {
    this.screen = screen;
    this.clips = [new Clip(0, picture)];
  }

  get clip() {
    return this.clips.at(-1);
  }

  cut(time, picture) {
    this.release(time);
    this.clips.push(new Clip(time, picture));
    return this.clip;
  }

  pin(id, time, spot, end = time) {
    this.pinned.add(id);
    for (const when of [time, end]) this.clip.place(id, when, spot);
  }

  hold(id, from, pose, facing) {
    this.#held.push(Object.assign(this.clip.act(id, from, Infinity, pose, facing), { id }));
  }

  // Ends the pins and the held poses of the given players, or of everyone.
  release(time, ids) {
    const chosen = (id) => !ids || ids.includes(id);
    for (const action of this.#held) if (chosen(action.id)) action.until = Math.min(action.until, time);
    this.pinned = new Set([...this.pinned].filter((id) => !chosen(id)));
  }
}

// Gives each step its times, its neighbours, and the pictures before and after it.
function link(steps, picture) {
  const linked = [];
  for (const step of steps) {
    const previous = linked.at(-1);
    const [start, before] = [previous?.end ?? 0, previous?.after ?? picture];
    const after = step.picture ? unpack(step.picture, before.attacking) : before;
    const end = start + step.ms;
    linked.push({ ...step, start, end, before, after, previous, at: (share) => mix(start, end, share) });
    if (previous) previous.next = linked.at(-1);
  }
  return linked;
}

// `picture` is where everyone is before the turn.
export function choreograph(turnSteps, picture, screen) {
  const steps = link(turnSteps, picture);
  const turn = new Choreographer(picture, screen);
  turn.clip.effects.gainLine.push({ from: 0, until: Infinity, x: picture.ball.x, side: picture.attacking });
  for (const step of steps) {
    const { clip } = turn;
    const staying = step.picture && !clip.portrait ? [...turn.pinned] : [...step.before.players.keys()];
    for (const id of staying) clip.keepStill(id, step.start, step.end);
    if (step.picture && !clip.portrait && !setPieces.startsWithACut(step)) clip.arrange(step.end, step.after, staying);
    MOTIONS[step.motion](turn, step);
  }

  const last = steps.at(-1);
  const resumes = last.motion !== "full-time" && !turn.clip.portrait;
  if (resumes) turn.clip.settle(last.end, last.after);
  turn.clips.forEach((clip, index) => {
    const next = turn.clips[index + 1];
    frameClip(clip, next?.start ?? last.end, steps, screen, { opening: index === 0 && picture, closing: !next && resumes && last.after });
  });

  function sceneAt(time, screenNow) {
    const clip = turn.clips.findLast(({ start }) => start <= time);
    const fading = turn.clips.slice(1).filter(({ portrait }) => !portrait);
    const darkness = Math.max(0, ...fading.map(({ start }) => 0.9 - ramp(Math.abs(time - start), 0, FADE_MS)));
    return { ...clip.sceneAt(time, screenNow), darkness };
  }
  return { steps, sceneAt };
}

// The motions of contact: tackles, rucks, and what they can lead to.

import { forwardFor, sideOf } from "../positions.js";
import { ZOOM } from "./camera.js";
import { ARMS_UP, BIND, DIVE, HANDS_ON_HEAD, KNEEL, PRONE, WRAP } from "./poses.js";

const STAYS_UP = ["held up", "dump-off"];

export function tackle(turn, step) {
  const { clip } = turn;
  const { after, players: [carrier, tackler], details: [outcome, smothered] } = step;
  const { x, y } = after.players.get(carrier) ?? after.ball;
  const forward = forwardFor(sideOf(carrier));
  const side = Math.sign(clip.spotOf(tackler, step.start).dy) || 1;
  step.zoom = ZOOM.close;
  turn.notes.tackle = { x, y };
  clip.showImpact(step.start, { x, y });
  for (const id of step.after.players.keys()) clip.keepStill(id, step.start, step.end);

  if (STAYS_UP.includes(outcome)) {
    turn.pin(carrier, step.end, { x, y });
    turn.pin(tackler, step.end, { x, y, dx: forward * 0.5, dy: side * 0.15 });
    return turn.hold(tackler, step.start, WRAP, { x: -forward, y: 0 });
  }
  // The carrier falls forwards, or backwards if smothered, and the tackler lands across their legs.
  const fall = smothered ? -forward : forward;
  turn.pin(carrier, step.at(0.7), { x, y, dx: fall * 0.1 }, step.end);
  turn.pin(tackler, step.at(0.7), { x, y, dx: forward * -0.05, dy: side * 0.6 }, step.end);
  for (const [id, facing] of [[carrier, { x: fall * 0.95, y: -side * 0.3 }], [tackler, { x: -forward * 0.5, y: -side * 0.87 }]]) {
    clip.act(id, step.start, step.at(0.45), { ...DIVE, lean: 1, lift: 0.15 }, facing);
    turn.hold(id, step.at(0.35), PRONE, facing);
  }
  if (outcome.endsWith("knocks on")) {
    const spilled = { x: x + 5 * (outcome === "carrier knocks on" ? forward : -forward), y: y - side };
    clip.send(step.at(0.2), step.end, spilled, { arc: 2, bounces: true, tumbles: true });
  }
}

// The support binds over the two on the ground, the winners drive forward, and the ball comes back on their side.
export function ruck(turn, step) {
  const { clip } = turn;
  const { after, side: winner } = step;
  // The picture's ball may already have come loose.
  const { x, y } = turn.notes.tackle ?? after.ball;
  const drive = winner === undefined ? 0 : forwardFor(winner) * 0.16;
  step.zoom = ZOOM.close;
  for (const side of [0, 1]) {
    const forward = forwardFor(side);
    const arriving = [...after.players].filter(([id, { tiedIn }]) => tiedIn && sideOf(id) === side && !turn.pinned.has(id));
    arriving.sort(([, one], [, other]) => one.y - other.y);
    arriving.forEach(([id], nth) => {
      const dy = (nth - (arriving.length - 1) / 2) * 0.44;
      clip.place(id, step.at(0.55), { x, y, dx: -forward * 0.56, dy });
      turn.pin(id, step.end, { x, y, dx: drive - forward * 0.56, dy });
      turn.hold(id, step.at(0.35), BIND, { x: forward, y: 0 });
    });
  }
  const back = winner === undefined ? { dy: 0.9 } : { dx: -forwardFor(winner) * 0.95 };
  clip.send(step.at(0.5), step.end, { x, y, ...back }, { tumbles: true });
}

export function injury(turn, step) {
  turn.hold(step.players[0], step.start, KNEEL);
}

export function penalty(turn, step) {
  const { players: [offender], side } = step;
  const upright = [...step.before.players.keys()].filter((id) => !turn.pinned.has(id));
  if (upright.includes(offender)) turn.clip.act(offender, step.start, step.end, HANDS_ON_HEAD);
  for (const id of upright) if (sideOf(id) === side && id !== turn.clip.holder) turn.clip.act(id, step.at(0.1 + (id % 3) / 10), step.at(0.8), ARMS_UP);
}

// The motions in the in-goal, and the celebrations.

import { forwardFor, sideOf } from "../positions.js";
import { closeUpFigure, ZOOM } from "./camera.js";
import { clamp, distance, heading } from "./maths.js";
import { cheering, DIVE, HANDS_ON_HEAD, PRONE, STOOP } from "./poses.js";

// The shares of a try's step at which the ball is grounded, and at which the picture cuts to the celebration.
export const GROUNDED = 0.15;
export const CELEBRATED = 0.34;
// Where team-mates join the scorer, in figure heights to the side. They stay behind, and clear of the scorer.
const JOINING = [-1.05, 1.1, -1.9, 2];
// The height of the try card and its margin, at their smallest.
const CARD_PIXELS = 64;

export function scoreTry(turn, step) {
  const { clip } = turn;
  const { after, players: [scorer] } = step;
  const [side, spot] = [sideOf(scorer), after.players.get(scorer)];
  const forward = forwardFor(side);
  if (!turn.pinned.has(scorer)) {
    const from = clip.spotOf(scorer, step.start);
    const way = distance(from, spot) > 1 ? heading(from, spot) : { x: forward, y: 0 };
    clip.place(scorer, step.at(GROUNDED), spot);
    for (const time of [step.at(CELEBRATED - 0.06), step.end]) clip.place(scorer, time, { ...spot, dx: way.x * 0.45, dy: way.y * 0.45 });
    clip.act(scorer, step.start, step.at(GROUNDED), DIVE, way);
    turn.hold(scorer, step.at(GROUNDED - 0.04), PRONE, way);
  }
  clip.showImpact(step.at(GROUNDED), spot);
  clip.effects.featured.push({ from: step.start - 400, until: Infinity, player: scorer });
  clip.effects.cheer.push({ from: step.start - 300, until: Infinity, side });
  step.zoom = ZOOM.close;
  celebrate(turn, step, scorer, { x: 50 + forward * 56, y: clamp(spot.y, 8, 62) });
}

// A low close-up from the pitch, with the scorer's own fans behind.
function celebrate(turn, step, scorer, spot) {
  const [side, start] = [sideOf(scorer), step.at(CELEBRATED)];
  const forward = forwardFor(side);
  const mates = [...step.after.players].filter(([id]) => sideOf(id) === side && id !== scorer);
  const nearest = mates.sort(([, one], [, other]) => distance(one, spot) - distance(other, spot)).slice(0, JOINING.length);
  const clip = turn.cut(start, { ...step.after, carrier: scorer, players: new Map([[scorer, spot], ...nearest]) });
  const toCamera = { x: -forward, y: 0 };

  clip.place(scorer, start, spot);
  clip.act(scorer, start - 200, step.end + 2000, cheering(8), toCamera);
  nearest.forEach(([id], nth) => {
    const arrives = step.at(0.58 + 0.07 * nth);
    const behind = forward * (1.1 + 0.25 * nth);
    clip.place(id, start, { ...spot, dx: behind, dy: JOINING[nth] + Math.sign(JOINING[nth]) * 2.2 });
    clip.place(id, arrives, { ...spot, dx: behind, dy: JOINING[nth] });
    clip.act(id, arrives - 150, step.end + 2000, cheering(6, nth / 3), toCamera);
  });
  clip.effects.cheer.push({ from: start - 400, until: Infinity, side });
  clip.effects.featured.push({ from: start, until: Infinity, player: scorer });
  clip.portrait = true;
  clip.framePortrait = (screen, end) => {
    const yaw = forward === 1 ? 0 : Math.PI;
    for (const [time, turned, height] of [[start, -0.2, 1.5], [end, 0.12, 1.3]]) {
      // The camera looks at a spot behind the scorer, which puts their feet just above the card.
      const angle = { yaw: yaw + turned, tilt: 0.2 };
      const half = height * closeUpFigure(screen);
      const feet = Math.min(0.66, 1 - CARD_PIXELS / screen.height);
      const behind = (half * (2 * feet - 1)) / Math.sin(angle.tilt);
      const middle = { x: spot.x + Math.cos(angle.yaw) * behind, y: spot.y + Math.sin(angle.yaw) * behind };
      clip.aim(time, { ...middle, ...angle, halfWidth: half, halfHeight: half, zoom: ZOOM.portrait });
    }
  };
}

export function touchDown({ clip }, step) {
  for (const player of step.players) clip.act(player, step.at(0.1), step.at(0.8), STOOP);
}

export function fullTime(turn, step) {
  const { clip } = turn;
  if (clip.portrait) return;
  turn.release(step.start);
  for (const id of step.after.players.keys()) {
    clip.act(id, step.start + (id % 4) * 60, step.end, sideOf(id) === step.side ? cheering(3, id / 3) : HANDS_ON_HEAD);
  }
  if (step.side !== undefined) clip.effects.cheer.push({ from: step.start, until: Infinity, side: step.side });
  step.subjects = [...step.after.players.keys()];
}

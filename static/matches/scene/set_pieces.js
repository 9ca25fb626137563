// The motions of the set pieces: lining up, scrums, line-outs and high balls.

import { forwardFor, sideOf } from "../positions.js";
import { lowAngle, ZOOM } from "./camera.js";
import { centreOf, distance, heading } from "./maths.js";
import { BENT, BIND, inTheAir, KNEEL, LIFT, passing, REACH, READY, STOOP } from "./poses.js";
import { frameThePosts } from "./kicks.js";

// The sides would have to cross the pitch in a second to line up for these, so the picture cuts to them.
const CUT_TO = ["kick-off", "drop-out", "conversion", "scrum", "line-out"];
// In figure heights: how high a jumper is lifted, and where a ball is when it is held overhead.
const LIFTED = 0.62;
const OVERHEAD = 1;

export const startsWithACut = ({ motion, details }) => motion === "line-up" && CUT_TO.includes(details[0]);

// Each side's forwards, in order across the pitch, and the middle of them all.
function packsOf({ players }) {
  const forwards = [...players].filter(([, { tiedIn }]) => tiedIn).sort(([, one], [, other]) => one.y - other.y);
  return {
    packs: [0, 1].map((side) => forwards.filter(([id]) => sideOf(id) === side).map(([id]) => id)),
    middle: centreOf(forwards.map(([, player]) => player)),
  };
}

// Calls `visit` with each forward, the way they face, and how many places they are from the middle of their pack.
function eachForward(packs, visit) {
  packs.forEach((pack, side) => pack.forEach((id, nth) => visit(id, forwardFor(side), nth - (pack.length - 1) / 2)));
}

// A scrum is best seen from its side, and a line-out from its own.
function frameScrum({ screen, notes: { setPiece } }, step) {
  Object.assign(step, { zoom: ZOOM.setPiece, angle: lowAngle(screen, screen.upright ? 0.95 : 1.35), subjects: setPiece.packs.flat() });
}

function frameLineOut({ screen, notes: { setPiece } }, step) {
  const subjects = [...setPiece.packs.flat(), { ...setPiece.middle, z: 3 }];
  Object.assign(step, { zoom: ZOOM.setPiece, angle: lowAngle(screen, screen.upright ? 0.45 : 0.7), subjects });
}

export function lineUp(turn, step) {
  const { after, details: [formation] } = step;
  if (startsWithACut(step)) {
    const clip = turn.cut(step.start, after);
    clip.arrange(step.end, after);
    if (formation === "scrum") packDown(turn, step);
    if (formation === "line-out") formLineOut(turn, step);
    if (formation === "conversion") frameThePosts(clip, step);
    return;
  }

  // Whoever is on the ground gets up, and the ball is played to its new carrier.
  const { clip } = turn;
  for (const id of turn.pinned) {
    clip.keepStill(id, step.start, step.at(0.3));
    if (id !== after.carrier) clip.act(id, step.start, step.at(0.3), turn.notes.setPiece ? BENT : KNEEL);
  }
  turn.release(step.start);
  clip.arrange(step.end, after);
  if (after.carrier !== null && after.carrier !== clip.holder) clip.send(step.at(0.2), step.at(0.8), { holder: after.carrier }, { arc: 0.6 });
  clip.effects.gainLine.push({ from: step.at(0.5), until: Infinity, x: after.ball.x, side: after.attacking });
}

function packDown(turn, step) {
  const { clip } = turn;
  const { packs, middle } = (turn.notes.setPiece = packsOf(step.after));
  eachForward(packs, (id, forward, place) => {
    for (const time of [step.start, step.at(0.6)]) clip.place(id, time, { ...middle, dx: -forward * 0.85, dy: place * 0.42 });
    turn.pin(id, step.at(0.85), { ...middle, dx: -forward * 0.5, dy: place * 0.42 }, step.end);
    clip.act(id, step.start - 200, step.at(0.7), BENT, { x: forward, y: 0 });
    turn.hold(id, step.at(0.55), BIND, { x: forward, y: 0 });
  });
  const side = Math.sign(step.after.ball.y - middle.y) || 1;
  for (const time of [step.start, step.end]) clip.place(step.after.carrier, time, { ...middle, dy: side * 1.35 });
  clip.act(step.after.carrier, step.start - 200, step.end, READY, { x: 0, y: -side });
  clip.showImpact(step.at(0.8), middle);
  frameScrum(turn, step);
}

export function scrum(turn, step) {
  const { clip } = turn;
  const { players: [scrumHalf], side: winner } = step;
  const { packs, middle } = turn.notes.setPiece;
  const drive = winner === undefined ? 0 : forwardFor(winner) * 0.3;
  eachForward(packs, (id, forward, place) => {
    clip.place(id, step.at(0.35), { ...middle, dx: -drive / 4 - forward * 0.48, dy: place * 0.42 });
    clip.place(id, step.end, { ...middle, dx: drive - forward * 0.48, dy: place * 0.42 });
  });
  for (const id of step.before.players.keys()) if (!turn.pinned.has(id)) clip.keepStill(id, step.start, step.at(0.55));
  clip.act(scrumHalf, step.start, step.at(0.3), STOOP, heading(step.before.ball, middle));
  clip.send(step.at(0.1), step.at(0.4), middle, { tumbles: true });
  const out = winner === undefined ? step.after.ball : { ...middle, dx: -forwardFor(winner) * 0.9 };
  clip.send(step.at(0.5), step.end, out, { tumbles: true });
  frameScrum(turn, step);
}

function formLineOut(turn, step) {
  const { clip } = turn;
  const { packs, middle } = (turn.notes.setPiece = packsOf(step.after));
  const thrower = step.after.carrier;
  const toTouch = { x: 0, y: Math.sign(step.after.ball.y - middle.y) };
  eachForward(packs, (id, forward, place) => {
    turn.pin(id, step.start, { ...middle, dx: -forward * 0.6, dy: place * 0.8 }, step.end);
    clip.act(id, step.start - 200, step.end, READY, toTouch);
  });
  for (const time of [step.start, step.end]) clip.place(thrower, time, { x: middle.x, y: 35 + toTouch.y * 36 });
  clip.act(thrower, step.at(0.3), step.end + 100, REACH, { x: 0, y: -toTouch.y });
  frameLineOut(turn, step);
}

// Both sides lift a jumper. They stay up until the catch, if one follows.
export function throwIn(turn, step) {
  const { clip } = turn;
  const { packs, middle } = turn.notes.setPiece;
  const [thrower] = step.players;
  const catching = step.next?.motion === "catch" ? step.next : null;
  const landing = catching?.at(0.55) ?? step.end;
  const toTouch = { x: 0, y: Math.sign(step.before.ball.y - middle.y) };
  packs.forEach((pack, side) => {
    const jumper = pack.find((id) => id === catching?.players[0]) ?? pack[Math.floor(pack.length / 2)];
    const dx = -forwardFor(side) * 0.6;
    pack.filter((id) => id !== jumper).forEach((id, nth) => {
      const dy = nth ? 0.4 : -0.4;
      turn.pin(id, step.at(0.35), { ...middle, dx: dx, dy }, step.end);
      clip.act(id, step.at(0.3), landing, LIFT, { x: 0, y: -Math.sign(dy) });
    });
    if (jumper === undefined) return;
    turn.pin(jumper, step.at(0.35), { ...middle, dx }, step.end);
    const height = LIFTED * (side === step.side ? 1 : 0.8);
    clip.act(jumper, step.at(0.3), step.at(0.75), (share) => inTheAir(height * Math.sin((share * Math.PI) / 2)), toTouch);
    clip.act(jumper, step.at(0.7), landing, inTheAir(height), toTouch);
  });
  // The pictures have the scrum-halves closing in, where they would hide the lift.
  for (const id of step.before.players.keys()) if (!turn.pinned.has(id)) clip.keepStill(id, step.start, step.end);
  clip.act(thrower, step.at(0.2), step.at(0.6), passing, { x: 0, y: -toTouch.y });
  clip.send(step.start, step.start, { holder: thrower, dz: OVERHEAD });
  const target = catching ? { holder: catching.players[0], dz: LIFTED + OVERHEAD } : step.after.ball;
  clip.send(step.at(0.2), step.end, target, { arc: 2, bounces: !catching });
  frameLineOut(turn, step);
  if (catching) frameLineOut(turn, catching);
}

// The kick before this has left the ball in the air above the two of them.
export function jump({ clip }, step) {
  const [winner, loser] = step.players;
  const spots = step.players.map((id) => clip.spotOf(id, step.start));
  step.players.forEach((id, nth) => {
    const height = id === winner ? 0.45 : 0.28;
    const leap = (share) => inTheAir(height * Math.sin(share * Math.PI));
    clip.act(id, step.start - 200, step.at(0.8), leap, distance(...spots) ? heading(spots[nth], spots[1 - nth]) : undefined);
  });
  clip.send(step.start, step.at(0.25), { holder: winner, dz: 0.4 + OVERHEAD });
  Object.assign(step, { zoom: ZOOM.close, players: [winner, loser] });
}

export function catchHighBall({ clip }, step) {
  const { players: [player], details: [outcome] } = step;
  step.zoom ??= ZOOM.close;
  if (outcome === "caught") {
    if (clip.holder !== player) {
      clip.act(player, step.start - 150, step.at(0.3), REACH);
      clip.send(step.start, step.at(0.25), { holder: player, dz: OVERHEAD });
    }
    return clip.send(step.at(0.6), step.at(0.6), { holder: player });
  }
  const { x, y } = clip.spotOf(player, step.start);
  const knocked = forwardFor(sideOf(player)) * (outcome === "knocked on" ? 4 : -4);
  clip.send(step.start, step.end, { x: x + knocked, y }, { arc: 1.5, bounces: true, tumbles: true });
}

// Plays a turn's keyframes on the pitch.

import { closeShot, shotBetween, wideShot } from "./camera.js";
import { addPoints, callsOf, clearGraphics, lineOf, showHeadline, showReveal, ticker, wordsOf } from "./graphics.js";
import { $, svg } from "./page.js";
import { between, unpack } from "./picture.js";
import { draw, shown } from "./pitch.js";

const HEIGHTS = { kick: 1.4, goal: 1.4, pass: 0.25 };
// A big moment makes its move in this share of its beat, and then holds the picture.
const HELD_AFTER = 0.6;
const STILL_MS = 3000;
const ease = (share) => share * share * (3 - 2 * share);

export const beatsOf = (turn) => JSON.parse(turn.dataset.reel);

// Resolves when the turn has played out, or as soon as `signal` aborts.
export async function play(turn, signal, speed = () => 1) {
  const beats = beatsOf(turn);
  for (const [index, beat] of beats.entries()) {
    if (signal.aborted) break;
    clearGraphics();
    await during(beat.ms, signal, speed, stage(turn, beat, beats[index + 1]));
  }
  clearGraphics();
}

// With no animation a try would pass unseen, as the computer kicks off at once. Nothing waits for this caption.
export function holdHeadline(turn) {
  // After a line break the pitch is needed for the next call, whose prompt says what happened.
  const big = beatsOf(turn).filter(({ event }) => lineOf(turn, event)?.matches('[data-headline]:not([data-splash="line_break"])'));
  const beat = big.find(({ points }) => points) ?? big.at(-1);
  if (!beat) return;
  const line = lineOf(turn, beat.event);
  showHeadline(line, beat.side);
  $("#headline").append(Object.assign(document.createElement("small"), { textContent: wordsOf(line) }));
  const parts = [...$("#headline").children];
  setTimeout(() => parts.forEach((part) => part.remove()), STILL_MS);
}

// Returns the function that draws the beat at each share of its length.
function stage(turn, beat, next) {
  const from = shown;
  const to = beat.picture ? unpack(beat.picture, from.attacking) : from;
  // The camera has the next beat's players in the picture before that beat begins.
  const opening = from.shot ?? wideShot(from);
  const closing = next ? closeShot(to, [...(beat.cast ?? []), ...(next.cast ?? [])]) : wideShot(to);
  const height = to === from ? 0 : (HEIGHTS[beat.motion] ?? 0);
  const trail = (height || beat.motion === "run") && flash($("#trails"), svg("path", { class: beat.motion }));
  // Nobody knows whether a kick at goal is over until it gets there.
  const suspense = beat.motion === "goal";
  if (suspense) ticker(callsOf(turn), "The kick is on its way…");
  else caption(turn, beat);
  const moving = suspense || $("#headline b") ? HELD_AFTER : 1;
  let arrived = false;

  return (elapsed) => {
    if (arrived) return;
    const share = Math.min(elapsed / moving, 1);
    arrived = share === 1;
    const picture = arrived ? to : between(from, to, ease(share), height ? share : ease(share));
    draw({ ...picture, shot: shotBetween(opening, closing, ease(share)) }, height * Math.sin(Math.PI * share));
    if (trail) trail.setAttribute("d", `M${from.ball.x} ${from.ball.y}L${shown.ball.x} ${shown.ball.y}`);
    if (arrived && suspense) caption(turn, beat);
    if (arrived && beat.motion === "hit") flash($("#impact"), svg("circle", { cx: to.ball.x, cy: to.ball.y, r: 3 }));
  };
}

function caption(turn, beat) {
  const line = lineOf(turn, beat.event);
  if (beat.motion === "reveal") {
    showReveal(turn);
    ticker(callsOf(turn), $(".odds", turn)?.textContent ?? "");
  }
  if (line) ticker(callsOf(turn), wordsOf(line));
  if (line?.dataset.headline) showHeadline(line, beat.side);
  if (beat.points) addPoints(beat.side, beat.points);
}

function flash(layer, mark) {
  layer.append(mark);
  setTimeout(() => mark.remove(), 2500);
  return mark;
}

function during(ms, signal, speed, step) {
  return new Promise((resolve) => {
    let last = performance.now();
    let elapsed = 0;
    let request;
    const finish = () => {
      cancelAnimationFrame(request);
      signal.removeEventListener("abort", finish);
      resolve();
    };
    const tick = () => {
      const now = performance.now();
      elapsed += (now - last) * speed();
      last = now;
      step(Math.min(elapsed / ms, 1));
      if (elapsed < ms) request = requestAnimationFrame(tick);
      else finish();
    };
    signal.addEventListener("abort", finish);
    request = requestAnimationFrame(tick);
  });
}

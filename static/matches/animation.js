// Plays a turn's keyframes on the pitch.

import { closeShot, shotBetween, wideShot } from "./camera.js";
import { addPoints, callsOf, clearCaptions, lineOf, showHeadline, showReveal, ticker, wordsOf } from "./captions.js";
import { $, svg } from "./page.js";
import { between, unpack } from "./positions.js";
import { draw, shown } from "./pitch.js";

const HEIGHTS = { kick: 1.4, goal: 1.4, pass: 0.25 };
// A big moment makes its move in this share of its step, and then holds the picture.
const HELD_AFTER = 0.6;
const STILL_MS = 3000;
const ease = (share) => share * share * (3 - 2 * share);

export const stepsOf = (turn) => JSON.parse(turn.dataset.animation);

// Resolves when the turn has played out, or as soon as `signal` aborts.
export async function play(turn, signal, speed = () => 1) {
  const steps = stepsOf(turn);
  for (const [index, step] of steps.entries()) {
    if (signal.aborted) break;
    clearCaptions();
    await runFor(step.ms, signal, speed, prepareStep(turn, step, steps[index + 1]));
  }
  clearCaptions();
}

// With no animation a try would pass unseen, as the computer kicks off at once. Nothing waits for this caption.
export function showStillCaption(turn) {
  // After a line break the pitch is needed for the next call, whose prompt says what happened.
  const big = stepsOf(turn).filter(({ event }) => lineOf(turn, event)?.matches('[data-headline]:not([data-splash="line_break"])'));
  const step = big.find(({ points }) => points) ?? big.at(-1);
  if (!step) return;
  const line = lineOf(turn, step.event);
  showHeadline(line, step.side);
  $("#headline").append(Object.assign(document.createElement("small"), { textContent: wordsOf(line) }));
  const parts = [...$("#headline").children];
  setTimeout(() => parts.forEach((part) => part.remove()), STILL_MS);
}

// Returns the function that draws the step at each share of its length.
function prepareStep(turn, step, next) {
  const from = shown;
  const to = step.picture ? unpack(step.picture, from.attacking) : from;
  // The camera has the next step's players in the picture before that step begins.
  const opening = from.shot ?? wideShot(from);
  const closing = next ? closeShot(to, [...(step.involved ?? []), ...(next.involved ?? [])]) : wideShot(to);
  const height = to === from ? 0 : (HEIGHTS[step.motion] ?? 0);
  const trail = (height || step.motion === "run") && showBriefly($("#trails"), svg("path", { class: step.motion }));
  // Nobody knows whether a kick at goal is over until it gets there.
  const suspense = step.motion === "goal";
  if (suspense) ticker(callsOf(turn), "The kick is on its way…");
  else caption(turn, step);
  const moving = suspense || $("#headline b") ? HELD_AFTER : 1;
  let arrived = false;

  return (elapsed) => {
    if (arrived) return;
    const share = Math.min(elapsed / moving, 1);
    arrived = share === 1;
    const picture = arrived ? to : between(from, to, ease(share), height ? share : ease(share));
    draw({ ...picture, shot: shotBetween(opening, closing, ease(share)) }, height * Math.sin(Math.PI * share));
    if (trail) trail.setAttribute("d", `M${from.ball.x} ${from.ball.y}L${shown.ball.x} ${shown.ball.y}`);
    if (arrived && suspense) caption(turn, step);
    if (arrived && step.motion === "hit") showBriefly($("#impact"), svg("circle", { cx: to.ball.x, cy: to.ball.y, r: 3 }));
  };
}

function caption(turn, step) {
  const line = lineOf(turn, step.event);
  if (step.motion === "reveal") {
    showReveal(turn);
    ticker(callsOf(turn), $(".odds", turn)?.textContent ?? "");
  }
  if (line) ticker(callsOf(turn), wordsOf(line));
  if (line?.dataset.headline) showHeadline(line, step.side);
  if (step.points) addPoints(step.side, step.points);
}

function showBriefly(layer, mark) {
  layer.append(mark);
  setTimeout(() => mark.remove(), 2500);
  return mark;
}

function runFor(ms, signal, speed, step) {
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

// Plays a turn's keyframes on the pitch.

import { addPoints, callsOf, clearGraphics, lineOf, showHeadline, showReveal, ticker, wordsOf } from "./graphics.js";
import { $, svg } from "./page.js";
import { between, unpack } from "./picture.js";
import { draw, shown } from "./pitch.js";

const HEIGHTS = { kick: 1.4, pass: 0.25 };
const ease = (share) => share * share * (3 - 2 * share);

export const beatsOf = (turn) => JSON.parse(turn.dataset.reel);

// Resolves when the turn has played out, or as soon as `signal` aborts.
export async function play(turn, signal, speed = () => 1) {
  for (const beat of beatsOf(turn)) {
    if (signal.aborted) break;
    clearGraphics();
    caption(turn, beat);
    const from = shown;
    const to = beat.picture ? unpack(beat.picture, from.attacking) : from;
    // A headline holds the picture for a moment once the move is done.
    const moving = $("#headline b") ? 0.6 : 1;
    const trail = leaveTrail(beat, from, to);
    await during(beat.ms, signal, speed, (elapsed) => {
      const share = Math.min(elapsed / moving, 1);
      const height = to === from ? 0 : HEIGHTS[beat.motion] ?? 0;
      draw(share < 1 ? between(from, to, ease(share), height ? share : ease(share)) : to, height * Math.sin(Math.PI * share));
      trail?.setAttribute("d", `M${from.ball.x} ${from.ball.y}L${shown.ball.x} ${shown.ball.y}`);
    });
    if (beat.motion === "hit") flash($("#impact"), svg("circle", { cx: to.ball.x, cy: to.ball.y, r: 3 }));
    if (beat.points && !signal.aborted) addPoints(beat.side, beat.points);
  }
  clearGraphics();
}

function caption(turn, beat) {
  const line = lineOf(turn, beat.event);
  if (beat.motion === "reveal") {
    showReveal(turn);
    ticker(callsOf(turn), $(".odds", turn)?.textContent ?? "");
  }
  if (line) ticker(callsOf(turn), wordsOf(line));
  if (line?.dataset.headline) showHeadline(line.dataset.headline, beat.side);
}

function leaveTrail(beat, from, to) {
  if (to === from || !["pass", "kick", "run"].includes(beat.motion)) return null;
  return flash($("#trails"), svg("path", { class: beat.motion }));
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

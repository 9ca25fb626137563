// Plays the match's tries again, on the same pitch as the match.

import { play } from "./animation.js";
import { clearCaptions, showStillCaption, ticker, wordsOf } from "./captions.js";
import { $, $$, on, root } from "./page.js";
import { draw, fit, shown } from "./pitch.js";
import { unpack } from "./positions.js";
import { wants } from "./preferences.js";
import { stepsOf } from "./animation_steps.js";

const STILL_MS = 3000;

let playing = null;
// The picture to go back to. A replacement at half-time may change it while the tries are playing.
let picture = null;
on("shown", () => (picture = shown));

// `parts` holds `broadcast/highlights.html`. Resolves when the tries have all been shown, or have been stopped.
export async function playHighlights(parts) {
  stopHighlights();
  const tries = $$("ol", parts);
  if (!tries.length) return;
  const { signal } = (playing = new AbortController());
  picture = shown;
  const [lead, line] = [$("#ticker-lead").textContent, $("#ticker-line").textContent];
  // This runs at once, so that a turn that interrupts the highlights starts from the right picture.
  signal.addEventListener("abort", () => {
    root.classList.remove("highlights");
    clearCaptions();
    ticker(lead, line);
    draw(picture);
  });
  root.classList.add("highlights");
  fit();

  try {
    for (const [index, { dataset, children }] of tries.entries()) {
      let before = dataset.picture;
      for (const turn of children) {
        if (signal.aborted) return;
        const steps = stepsOf(turn);
        const label = dataset.label ?? `Highlights · Try ${index + 1} of ${tries.length}`;
        turn.dataset.highlight = `${label} · ${$(".time", turn).textContent}`;
        ticker(turn.dataset.highlight, "");
        draw(unpack(before));
        if (wants("motion")) await play(turn, signal, () => 1, { highlight: true });
        else await showStill(turn, steps, signal);
        before = steps.findLast((step) => step.picture).picture;
      }
    }
  } finally {
    if (!signal.aborted) stopHighlights();
  }
}

async function showStill(turn, steps, signal) {
  const scored = steps.find(({ motion }) => motion === "try");
  if (!scored) return;
  draw(unpack(scored.picture));
  showStillCaption(turn);
  ticker(turn.dataset.highlight, wordsOf($(".scores", turn)));
  await new Promise((resolve) => {
    setTimeout(resolve, STILL_MS);
    signal.addEventListener("abort", resolve);
  });
}

export function stopHighlights() {
  playing?.abort();
  playing = null;
}

// A hidden tab draws no frames, so the highlights would never end.
document.addEventListener("visibilitychange", stopHighlights);

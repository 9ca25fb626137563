// The second half of a double tap lands on whatever has taken the first one's place: the next turn's call,
// a team-mate, another button. So after a press that changes the page, such things are disabled for a moment.

import { emit, on, root } from "./page.js";

const GUARD_MS = 400;
// On a slow phone the next turn can appear after GUARD_MS has passed, and still be in time for the second tap.
const SLOW_REPLY_MS = 1500;
const REACTION_MS = 250;
let press = { at: -Infinity, tap: false };
let timer = null;
let endedAt = -Infinity;

for (const type of ["click", "keydown"]) {
  addEventListener(type, (event) => {
    if (!event.isTrusted) return;
    // A busy page handles a press late. One that was made while the guard was up must not count now.
    if (event.timeStamp < endedAt) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    press = { at: performance.now(), tap: type === "click" && event.detail > 0 };
  }, true);
}

export const guarded = () => timer !== null;

// The time runs from the latest press, so a change that nobody pressed for holds nothing up.
export const guard = () => guardFor(0);

function guardFor(atLeast) {
  const left = Math.max(press.at + GUARD_MS - performance.now(), atLeast);
  if (left <= 0) return;
  clearTimeout(timer);
  show(setTimeout(() => {
    endedAt = performance.now();
    show(null);
  }, left));
}

// For a change that only a pointer can stumble over, such as a sheet that opens or shuts under it.
export const guardTaps = () => press.tap && guard();

function show(running) {
  timer = running;
  root.classList.toggle("guarded", guarded());
  emit("guard");
}

root.addEventListener("htmx:wsAfterSend", guard);
on("shown", ({ newTurn }) => {
  if (newTurn && press.tap && performance.now() < press.at + SLOW_REPLY_MS) guardFor(REACTION_MS);
});

// The second half of a double tap lands on whatever has taken the first one's place: the next turn's call,
// a team-mate, another button. So after a press that changes the page, such things are disabled for a moment.

import { emit, root } from "./page.js";

const GUARD_MS = 400;
let press = { at: -Infinity, tap: false };
let timer = null;

for (const type of ["click", "keydown"]) {
  addEventListener(type, ({ isTrusted, detail }) => {
    if (isTrusted) press = { at: performance.now(), tap: type === "click" && detail > 0 };
  }, true);
}

export const guarded = () => timer !== null;

// It runs from the latest press, so a change that nobody pressed for holds nothing up.
export function guard() {
  const left = press.at + GUARD_MS - performance.now();
  if (left <= 0) return;
  clearTimeout(timer);
  show(setTimeout(() => show(null), left));
}

// For a change that only a pointer can stumble over, such as a sheet that opens or shuts under it.
export const guardTaps = () => press.tap && guard();

function show(running) {
  timer = running;
  root.classList.toggle("guarded", guarded());
  emit("guard");
}

root.addEventListener("htmx:wsAfterSend", guard);

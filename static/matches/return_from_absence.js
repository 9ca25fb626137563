// A manager who has been away is back when they open, show or touch the page. A socket that reconnects
// proves nothing: it does that with nobody there.

import { current } from "./frame_queue.js";
import { $, on } from "./page.js";

const BUTTONS = "#take-back, #come-back";
const pressed = new WeakSet();
let justShown = !document.hidden;

function sayBack() {
  const button = $(BUTTONS);
  if (!button || !current.online || pressed.has(button)) return;
  pressed.add(button);
  button.click();
}

for (const touch of ["pointerdown", "keydown"]) {
  addEventListener(touch, ({ target }) => target.closest?.(BUTTONS) || sayBack());
}

// A page that has just been shown may be far behind, so it waits until it has caught up.
document.addEventListener("visibilitychange", () => (justShown = !document.hidden));
on("connection", ({ state }) => {
  if (state !== "online" || !justShown) return;
  justShown = false;
  sayBack();
});

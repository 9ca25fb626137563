// The home page and the lobby: lists that keep themselves up to date.

import { keepConnected } from "../matches/socket.js";

const pending = new Map();
let pressing = false;

function showPending() {
  // A row that is replaced in mid-press would lose the click.
  if (pressing) return;
  const focused = document.activeElement.id;
  for (const [name, fresh] of pending) {
    const section = document.querySelector(`[data-section="${name}"]`);
    if (!section.isEqualNode(fresh)) section.replaceWith(fresh);
  }
  pending.clear();
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

addEventListener("pointerdown", ({ target }) => (pressing = Boolean(target.closest("[data-section]"))));
for (const release of ["pointerup", "pointercancel", "blur"]) {
  addEventListener(release, () => setTimeout(() => {
    pressing = false;
    showPending();
  }, 100));
}

keepConnected(document.getElementById("feed"), {
  heard(_, frame) {
    for (const section of frame.querySelectorAll("[data-section]")) pending.set(section.dataset.section, section);
    showPending();
    return true;
  },
});

// A second click would start a second match.
let submitted = false;
document.getElementById("play").addEventListener("submit", (event) => {
  if (submitted) event.preventDefault();
  submitted = true;
  setTimeout(() => (submitted = false), 2000);
});

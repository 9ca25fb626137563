// The home page and the lobby: lists that keep themselves up to date, and the shirt of the chosen club.

import { keepConnected } from "../matches/socket.js";

const waiting = new Map();
let pressing = false;

function showWaiting() {
  // A row that is replaced in mid-press would lose the click.
  if (pressing) return;
  const focused = document.activeElement.id;
  for (const [name, fresh] of waiting) {
    const section = document.querySelector(`[data-section="${name}"]`);
    if (!section.isEqualNode(fresh)) section.replaceWith(fresh);
  }
  waiting.clear();
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

addEventListener("pointerdown", ({ target }) => (pressing = Boolean(target.closest("[data-section]"))));
for (const release of ["pointerup", "pointercancel", "blur"]) {
  addEventListener(release, () => setTimeout(() => {
    pressing = false;
    showWaiting();
  }, 100));
}

keepConnected(document.getElementById("feed"), {
  heard(_, frame) {
    for (const section of frame.querySelectorAll("[data-section]")) waiting.set(section.dataset.section, section);
    showWaiting();
    return true;
  },
});

const club = document.getElementById("club");

function showClub() {
  const { colour, trim, style } = club.selectedOptions[0]?.dataset ?? {};
  if (!colour) return;
  const [shirt, hoop] = club.parentElement.querySelectorAll(".swatch path");
  shirt.setAttribute("fill", colour);
  hoop.setAttribute("fill", trim);
  document.getElementById("club-style").textContent = style;
}

club.addEventListener("change", showClub);
addEventListener("pageshow", showClub);

// A second click would start a second match.
let submitted = false;
club.form.addEventListener("submit", (event) => {
  if (submitted) event.preventDefault();
  submitted = true;
  setTimeout(() => (submitted = false), 2000);
});

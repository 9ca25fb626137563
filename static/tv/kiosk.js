// What a screen on a wall needs: to fill the display, to stay awake, and to show no pointer or button.

import { $ } from "../matches/page.js";

const UNTOUCHED_MS = 4000;

const button = $("#full-screen");
let untouched;

function touched() {
  document.body.classList.remove("untouched");
  clearTimeout(untouched);
  untouched = setTimeout(() => document.body.classList.add("untouched"), UNTOUCHED_MS);
}

// Browsers allow it only over HTTPS, and take it back whenever the page is hidden.
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request().catch(() => {});
}

function offerFullScreen() {
  button.hidden = !document.fullscreenEnabled || Boolean(document.fullscreenElement);
}

button.addEventListener("click", () => document.documentElement.requestFullscreen());
document.addEventListener("fullscreenchange", offerFullScreen);
document.addEventListener("visibilitychange", stayAwake);
for (const name of ["pointermove", "pointerdown", "keydown"]) document.addEventListener(name, touched);
offerFullScreen();
stayAwake();
touched();

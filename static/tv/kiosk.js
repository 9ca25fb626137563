// Offers full screen, keeps the display awake, and hides the pointer and the button when nobody is using them.

import { $ } from "../matches/page.js";

const UNTOUCHED_MS = 4000;

const button = $("#full-screen");
let untouched;
let wakeLock = null;

function touched() {
  document.body.classList.remove("untouched");
  clearTimeout(untouched);
  untouched = setTimeout(() => document.body.classList.add("untouched"), UNTOUCHED_MS);
}

// Browsers have a wake lock only over HTTPS, and release it whenever the page is hidden.
// Safari refuses one until there has been a click or a key, so the page then asks for that.
async function stayAwake() {
  const locks = navigator.wakeLock;
  if (document.hidden || !locks || wakeLock?.released === false) return;
  wakeLock = await locks.request().catch(() => null);
  $("#keep-awake").hidden = Boolean(wakeLock);
}

function offerFullScreen() {
  button.hidden = !document.fullscreenEnabled || Boolean(document.fullscreenElement);
}

button.addEventListener("click", () => document.documentElement.requestFullscreen());
document.addEventListener("fullscreenchange", offerFullScreen);
for (const name of ["visibilitychange", "click", "keydown"]) document.addEventListener(name, stayAwake);
for (const name of ["pointermove", "pointerdown", "keydown"]) document.addEventListener(name, touched);
offerFullScreen();
stayAwake();
touched();

// Keeps the sections inside #competition up to date, and takes a manager to their match when it kicks off.

import { connect } from "../site/connection.js";
import { chime } from "../site/sound.js";
import { recall, remember } from "../site/storage.js";
import { setServerTime } from "./count_down.js";

const ASKING = "▶ You’re on · ";
export const root = document.getElementById("competition");
const waiting = new Map();
let pressing = false;
let wasAsking = Boolean(root.querySelector("[data-asking]"));

const emit = (name, detail) => root.dispatchEvent(new CustomEvent(`competition:${name}`, { detail }));

function heard(wire, frame) {
  if (wire.kind === "pong") setServerTime(wire.now);
  if (wire.kind === "figures") emit("figures", wire);
  if (wire.kind !== "sections") return;
  // By `replace`, since reloading the answer to a form would send it again.
  if (wire.layout !== root.dataset.layout) return location.replace(root.dataset.address);
  root.dataset.revision = wire.revision;
  for (const section of frame.querySelectorAll("[data-section]")) waiting.set(section.dataset.section, section);
  showWaiting();
}

function showWaiting() {
  // A button that is replaced in mid-press would lose the click.
  if (pressing || !waiting.size) return;
  const focused = document.activeElement.id;
  for (const [name, fresh] of waiting) {
    const stale = root.querySelector(`[data-section="${name}"]`);
    if (stale) stale.replaceWith(withChoicesOf(stale, fresh));
  }
  waiting.clear();
  if (focused && document.activeElement.id !== focused) document.getElementById(focused)?.focus({ preventScroll: true });
  emit("shown");
  followUp();
}

// What the reader has opened or picked stays so.
function withChoicesOf(stale, fresh) {
  for (const old of stale.querySelectorAll("details[id], select[id]")) {
    const twin = fresh.querySelector(`#${old.id}`);
    if (twin?.options && [...twin.options].some(({ value }) => value === old.value)) twin.value = old.value;
    else if (twin && !twin.options) twin.open = old.open;
  }
  return fresh;
}

function followUp() {
  const asking = Boolean(root.querySelector("[data-asking]"));
  if (asking && !wasAsking) ring();
  wasAsking = asking;
  document.title = (asking ? ASKING : "") + document.title.replace(ASKING, "");
  for (const link of root.querySelectorAll("a#next-step")) link.hidden = link.pathname === location.pathname;

  // Once for each match, so that a manager can come back to the tables in the middle of it.
  const match = root.querySelector("[data-play]")?.dataset.play;
  if (!match || recall("taken-to", "") === match) return;
  // Opening a match takes the side from the computer, so a phone in a pocket must wait until it is looked at.
  if (document.hidden) return;
  remember("taken-to", match);
  if (match !== location.pathname) location.assign(match);
}

function ring() {
  chime();
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
}

addEventListener("pointerdown", ({ target }) => (pressing = root.contains(target)));
for (const release of ["pointerup", "pointercancel", "blur"]) {
  addEventListener(release, () => setTimeout(() => {
    pressing = false;
    showWaiting();
  }, 100));
}
document.addEventListener("visibilitychange", followUp);

setServerTime(root.dataset.now);
followUp();
connect(root.dataset.socket, {
  heard,
  ping: () => ({ revision: Number(root.dataset.revision) }),
  changed: (state) => emit("connection", state),
});

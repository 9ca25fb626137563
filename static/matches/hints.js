// A first match explains itself, one hint at a time.

import { phase } from "./call_panel.js";
import { current } from "./frame_queue.js";
import { $, $$, on, onClick, root } from "./page.js";
import { choose, wants } from "./preferences.js";
import { recall, remember } from "../site/storage.js";

const box = $("#hints");
const hints = $$("#hints [data-for]");
let showing = { turn: null, index: -1 };

function refresh() {
  if (showing.turn !== current.turn) {
    const { role, moment } = $("#call-panel").dataset;
    const seen = recall("hints-seen", []);
    const index = hints.findIndex((hint, at) => hint.dataset.for === `${role} ${moment}` && !seen.includes(at));
    // Half-time says for itself what to do.
    showing = { turn: current.turn, index: $("#half-time").children.length ? -1 : index };
  }
  hints.forEach((hint, at) => (hint.hidden = at !== showing.index));
  // It stays once the call is made, so that the pitch doesn't move under a finger that is tapping it.
  box.hidden = showing.index < 0 || !["calling", "called"].includes(phase()) || !wants("hints");
  makeRoom();
}

// On a phone the hint lies over the foot of the stage, and the pitch is drawn in the space that is left.
function makeRoom() {
  const overStage = !box.hidden && getComputedStyle(box).position === "absolute";
  root.style.setProperty("--hint", `${overStage ? box.offsetHeight : 0}px`);
}

if (hints.length) {
  on("calls", refresh);
  on("preferences", refresh);
  addEventListener("resize", makeRoom);
  on("called", () => remember("hints-seen", [...new Set([...recall("hints-seen", []), showing.index])]));
  onClick("#hints button", () => {
    choose("hints", false);
    $("#call-panel").focus({ preventScroll: true });
  });
}

// A first match explains itself, one hint at a time.

import { phase } from "./call_panel.js";
import { current } from "./frame_queue.js";
import { $, $$, on, onClick, root } from "./page.js";
import { choose, wants } from "./preferences.js";
import { recall, remember } from "../site/storage.js";

const box = $("#hints");
const hints = $$("#hints [data-for]");
let showing = { turn: null, hint: null };

// The first hint that fits this turn and hasn't been seen.
function nextHint() {
  const { role, moment } = $("#call-panel").dataset;
  const rivalsLatest = $(".recent i:last-of-type")?.dataset.icon;
  const seen = recall("hints-shown", []);
  const fits = ({ for: when, after = rivalsLatest }) => when === `${role} ${moment}` && after === rivalsLatest;
  return hints.find((hint) => fits(hint.dataset) && !seen.includes(hint.id));
}

function refresh() {
  if (showing.turn !== current.turn) showing = { turn: current.turn, hint: nextHint() };
  for (const hint of hints) hint.hidden = hint !== showing.hint;
  // It stays once the call is made, so that the pitch doesn't move under a finger that is tapping it.
  box.hidden = !showing.hint || !["calling", "called"].includes(phase()) || !wants("hints");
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
  on("called", () => showing.hint && remember("hints-shown", [...new Set([...recall("hints-shown", []), showing.hint.id])]));
  onClick("#hints button", () => {
    choose("hints", false);
    $("#call-panel").focus({ preventScroll: true });
  });
}

// A first match explains itself, one hint at a time.

import { phase } from "./desk.js";
import { current } from "./feed.js";
import { $, $$, on, onClick } from "./page.js";
import { choose, wants } from "./preferences.js";
import { recall, remember } from "../site/storage.js";

const hints = $$("#hints [data-for]");
let showing = { turn: null, index: -1 };

function refresh() {
  if (showing.turn !== current.turn) {
    const { role, moment } = $("#desk").dataset;
    const seen = recall("hints-seen", []);
    const index = hints.findIndex((hint, at) => hint.dataset.for === `${role} ${moment}` && !seen.includes(at));
    showing = { turn: current.turn, index };
  }
  hints.forEach((hint, at) => (hint.hidden = at !== showing.index));
  $("#hints").hidden = showing.index < 0 || phase() !== "calling" || !wants("hints");
}

if (hints.length) {
  on("desk", refresh);
  on("preferences", refresh);
  on("called", () => remember("hints-seen", [...new Set([...recall("hints-seen", []), showing.index])]));
  onClick("#hints button", () => {
    choose("hints", false);
    $("#desk").focus({ preventScroll: true });
  });
}

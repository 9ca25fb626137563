// The half-time card lies over the pitch until the second half begins to play out.

import { current } from "./frame_queue.js";
import { $, on } from "./page.js";

const huddle = $("#half-time-card");

function refresh() {
  huddle.hidden = current.playing || !$("#half-time").children.length;
}

on("shown", refresh);
on("playing", refresh);
// The button that was pressed is about to be replaced, and would take the keyboard's place with it.
huddle.addEventListener("htmx:wsBeforeSend", () => huddle.focus({ preventScroll: true }));

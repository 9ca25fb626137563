// Pointing at a call draws it; tapping a team-mate passes to them; tapping anyone else shows who they are.

import { kindOf, makeCall, offered } from "./call_panel.js";
import { current, skip } from "./frame_queue.js";
import { showSummary, ticker } from "./captions.js";
import { guardTaps } from "./double_tap_guard.js";
import { onLongPress } from "./long_press.js";
import { $, on, onClick } from "./page.js";
import { figures, name, pitch, playerAt, shown } from "./pitch.js";
import { showPlayer } from "./sheets.js";
import { drawCall, erase } from "./call_drawing.js";

let drawnFor = null;

const passTo = (id) => offered(`pass:${id}`);

function preview(button) {
  // A swap moves the focus while the calls are one turn's and the picture another's. "calls" draws again after it.
  if (current.swapping) {
    drawnFor = null;
    return;
  }
  if (current.playing) return erase();
  const drawn = button ?? $("button[name=call][aria-pressed=true]");
  if (drawn) drawCall(drawn);
  else erase();
  if (button) ticker(($("b", button) ?? button.firstChild).textContent, $(`#about-${kindOf(button)}`).textContent);
  else showSummary($("#story li"));
}

const callPanel = $("#calls");
// Not "pointerover": a new turn's button that appears under a resting pointer must not hide what just happened.
callPanel.addEventListener("pointermove", ({ target, pointerType }) => {
  if (pointerType !== "touch") preview(target.closest("button[name=call]:enabled"));
});
// A finger has to be lifted to see the pitch, so what a long press has drawn stays.
callPanel.addEventListener("pointerleave", ({ pointerType }) => pointerType !== "touch" && preview(null));
onLongPress(callPanel, ({ target }) => {
  const button = target.closest("button[name=call]:enabled");
  if (button) preview(button);
  return Boolean(button);
});
callPanel.addEventListener("focusin", ({ target }) => target.matches("[name=call]:focus-visible") && preview(target));
callPanel.addEventListener("focusout", () => preview(null));

pitch.addEventListener("pointermove", (event) => {
  if (current.playing || event.pointerType === "touch") return;
  const id = playerAt(event);
  pitch.classList.toggle("pointing", id !== null);
  name(id ?? shown.carrier);
  preview(passTo(id));
});
pitch.addEventListener("pointerleave", () => preview(null));

pitch.addEventListener("click", (event) => {
  if (current.playing) return skip();
  const id = playerAt(event);
  if (id === null) return;
  if (passTo(id)) makeCall(passTo(id));
  else showPlayer(id);
});

// A long press or a right click shows a team-mate without passing to them.
onLongPress(pitch, (event) => {
  const id = playerAt(event);
  if (id !== null) showPlayer(id);
  return id !== null;
});

// On a phone, the pitch grows into the hint's place.
onClick("#hints button", guardTaps);

on("calls", () => {
  for (const [id, figure] of figures) figure.classList.toggle("receiver", Boolean(passTo(id)));
  // A heartbeat changes nothing here, and must not wipe out what is being pointed at.
  const moment = [current.turn, current.playing, $("[name=call][aria-pressed=true]")?.value].join();
  if (moment !== drawnFor) preview(null);
  drawnFor = moment;
});

// The calls: when they can be made, which one is in, and where the keyboard's focus goes.

import { saltFor } from "./dice_storage.js";
import { current } from "./frame_queue.js";
import { guarded } from "./double_tap_guard.js";
import { $, $$, emit, on, onClick, root } from "./page.js";

const CUES = { calling: "Your call", called: "Call made", waiting: "Their call", watching: "Live", playing: "In play", assisted: "Assistant" };

// The call that has gone to the server and not yet been answered.
let sent = null;
let focused = null;

export const calls = () => $$("button[name=call]");
export const kindOf = (button) => button.value.split(":")[0];

export function phase() {
  const { moment, role } = $("#call-panel").dataset;
  if (current.playing) return "playing";
  if (moment === "over") return "over";
  if (role === "watching") return "watching";
  if ("assistant" in $("#status").dataset) return "assisted";
  if (!calls().length) return "waiting";
  return sent ?? $("#status").dataset.pending ? "called" : "calling";
}

const isOpen = () => current.online && !current.playing && !guarded() && phase() !== "assisted";

function refresh() {
  const open = isOpen();
  const chosen = sent ?? $("#status").dataset.pending;
  if (!open) noteFocus();
  // Only a call that is in view is enabled, so that a program may press any enabled one.
  for (const button of calls()) {
    button.disabled = !open || Boolean(button.closest("[hidden]"));
    button.setAttribute("aria-pressed", button.value === chosen);
    button.setAttribute("aria-describedby", `about-${kindOf(button)}`);
  }
  $$(".calls > button").forEach((button, index) => button.setAttribute("aria-keyshortcuts", index + 1));
  if ($("#more")) {
    $("#more").disabled = !$("#more-calls > button") || phase() === "assisted";
    $("#more").setAttribute("aria-expanded", $("#more-calls")?.hidden === false);
    $("#more").classList.toggle("chosen", Boolean($("#more-calls [aria-pressed=true]")));
  }
  root.dataset.phase = phase();
  if ($("#cue")) $("#cue").textContent = CUES[phase()];
  if (focused) restoreFocus(open);
  emit("calls");
}

// The button of a call that can be made now, whether or not it is in view.
export const offered = (code) => (isOpen() ? calls().find((button) => button.value === code) : undefined);

export function makeCall(button) {
  button.disabled = false;
  button.click();
  refresh();
}

// A button loses the focus when it is disabled or replaced, so the panel takes it until the next calls are ready.
function noteFocus() {
  const active = document.activeElement;
  if ($("#call-panel").contains(active) || ["skip", "more"].includes(active.id)) focused ??= { value: active.value };
}

function restoreFocus(open) {
  const active = document.activeElement;
  const adrift = active === document.body || active === $("#call-panel") || active.disabled || active.hidden;
  const same = calls().find((button) => button.value === focused.value && button.offsetParent);
  if (adrift) ((open && (same || calls()[0])) || $("#call-panel")).focus({ preventScroll: true });
  if (open) focused = null;
}

export function showMore(open) {
  const list = $("#more-calls");
  if (!list || list.hidden !== open) return;
  if (!open && list.contains(document.activeElement)) $("#more").focus();
  list.hidden = !open;
  refresh();
  if (open) $("button", list).focus({ preventScroll: true });
}

onClick("#more", () => showMore($("#more-calls").hidden));

$("#calls").addEventListener("htmx:wsConfigSend", ({ detail: { parameters } }) => {
  parameters.salt = saltFor(parameters.turn);
});

$("#calls").addEventListener("htmx:wsAfterSend", ({ detail }) => {
  sent = JSON.parse(detail.message).call;
  showMore(false);
  refresh();
  emit("called");
});

// A key held down must not make the next turn's call.
$("#calls").addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());

function settle() {
  sent = null;
  refresh();
}

on("swapping", noteFocus);
on("shown", settle);
on("playing", refresh);
on("guard", refresh);
on("connection", ({ state }) => (state === "online" ? refresh() : settle()));
root.addEventListener("htmx:wsAfterMessage", () => $("#wire").dataset.kind === "refused" && settle());

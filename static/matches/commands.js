// Every command that a manager sends, except calls. None of it is queued, so the page says when it can't be sent,
// and when it may have been lost.

import { current } from "./frame_queue.js";
import { guarded } from "./double_tap_guard.js";
import { $, $$, on, root } from "./page.js";

const BUTTONS = "button[ws-send], form[ws-send]:not(#calls) button";
const OFFLINE = "You’re offline. Orders can be given again when the connection is back.";
// The orders that a manager might not notice had been lost.
const NAMES = {
  concede: "Your concession",
  contact: "Your order for contact",
  replace: "Your replacement",
  withdraw: "Your cancellation",
};

// The server answers in order, so a heartbeat after an order shows that the order arrived.
let unconfirmed = null;
let doubt = "";
let offline = false;
let focused = null;

function refresh() {
  const shut = !current.online || guarded();
  if (shut && document.activeElement.matches(BUTTONS)) focused = document.activeElement;
  for (const button of $$(BUTTONS, root)) button.disabled = shut;
  for (const choice of $$("#contact input")) choice.disabled = !current.online;
  if (!shut && focused) {
    // A button drops the focus when it is disabled.
    if (document.activeElement === document.body) focused.focus({ preventScroll: true });
    focused = null;
  }
  const [notice, text] = [$("#unsent"), [doubt, offline && OFFLINE].filter(Boolean).join(" ")];
  if (notice && notice.textContent !== text) notice.textContent = text;
}

root.addEventListener("htmx:wsAfterSend", ({ detail }) => {
  const name = NAMES[JSON.parse(detail.message).do];
  if (!name) return;
  [unconfirmed, doubt] = [name, ""];
  refresh();
});

on("connection", ({ state }) => {
  offline = state === "offline";
  if (offline && unconfirmed) doubt = `${unconfirmed} may have been lost with the connection: check it, and send it again if need be.`;
  unconfirmed = null;
  refresh();
});
on("shown", refresh);
on("guard", refresh);

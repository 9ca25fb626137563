// Saves the editor's form as it changes, one request at a time, and says whether it is saved.
// The server needs to know what this page has seen, to save only what was changed here.

import { showValues, valuesOf } from "./form_values.js";

const PAUSE_MILLISECONDS = 120;
const RETRY_MILLISECONDS = 3000;
const UNREACHABLE = "The server can't be reached. Keep this page open, and your changes will be saved when it can.";
const REFUSED = "Your changes can't be saved from this page: you may have signed in or out, or the club may be gone. Reload it.";

export const form = document.getElementById("editor");
const saveState = document.getElementById("save-state");
const problems = document.getElementById("problems");
const seen = document.getElementById("seen");
const names = Object.keys(JSON.parse(seen.firstElementChild.value));

let edits = problems.querySelector("[data-unsaved]") ? 1 : 0;
let editsSaved = 0;
let inFlight = null; // { edits, values }
let timer;
let pendingSubmitter = null; // the button that was pressed while a change was unsaved
let paused = false;

export function showStatus(text, failed = false) {
  saveState.textContent = text;
  saveState.classList.toggle("failed", failed);
}

export function changed() {
  edits += 1;
  showStatus("Saving…");
  saveIn(PAUSE_MILLISECONDS);
}

/** While a field shows something that hasn't been chosen yet, nothing is sent or taken from the server. */
export function pause(pausing) {
  paused = pausing;
  if (paused) edits += 1;
  else changed();
}

function saveIn(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(() => inFlight || paused || htmx.trigger(form, "save"), milliseconds);
}

function fail(state, reason) {
  pendingSubmitter = null;
  showStatus(state, true);
  if (!reason) return;
  problems.replaceChildren(Object.assign(document.createElement("p"), { className: "errorlist", textContent: reason }));
}

function recordSeen(values) {
  const value = JSON.stringify(values);
  if ([...seen.children].some((input) => input.value === value)) return;
  seen.append(Object.assign(document.createElement("input"), { type: "hidden", name: "seen", value }));
}

function saved(sent, stored) {
  editsSaved = sent.edits;
  if (editsSaved !== edits) return;
  showValues(form, stored);
  seen.replaceChildren();
  recordSeen(stored);
  showStatus("Saved");
  pendingSubmitter?.form.requestSubmit(pendingSubmitter);
  pendingSubmitter = null;
}

form.addEventListener("htmx:beforeRequest", () => (inFlight = { edits, values: valuesOf(form, names) }));

form.addEventListener("htmx:afterRequest", ({ detail: { successful, xhr } }) => {
  const sent = inFlight;
  inFlight = null;
  const stored = successful && problems.querySelector("[data-stored]")?.dataset.stored;
  // With no answer, it may have been saved all the same.
  if (stored || !successful) recordSeen(sent.values);
  if (stored) saved(sent, JSON.parse(stored));
  else if (successful) fail("Not saved");
  else if (xhr.status >= 400 && xhr.status < 500) fail("Not saved: reload", REFUSED);
  else {
    fail("Not saved: retrying", UNREACHABLE);
    return saveIn(RETRY_MILLISECONDS);
  }
  if (problems.querySelector("[data-ended]")) editsSaved = edits;
  else if (sent.edits !== edits) saveIn(0);
});

form.addEventListener("htmx:validation:halted", () => {
  const field = form.querySelector(":is(input, select):invalid");
  fail("Not saved", `${field.labels[0].firstChild.textContent.trim()}: ${field.validationMessage}`);
});

// Somebody else has changed the same field. Either choice means that their value has been seen.
problems.addEventListener("click", (event) => {
  const choice = event.target.closest("[data-theirs] button");
  if (!choice) return;
  event.preventDefault();
  const theirs = JSON.parse(choice.parentElement.dataset.theirs);
  if (choice.value === "theirs") showValues(form, theirs);
  recordSeen(theirs);
  changed();
});

// Every button that leaves the page waits for the last change to be saved. One that replaces the changes needn't.
document.addEventListener("submit", (event) => {
  if ("discardsEdits" in event.target.dataset && !event.defaultPrevented) {
    clearTimeout(timer);
    editsSaved = edits;
  }
  if (editsSaved === edits) return;
  event.preventDefault();
  pendingSubmitter = event.submitter;
  saveIn(0);
});

addEventListener("beforeunload", (event) => editsSaved === edits || event.preventDefault());
addEventListener("online", () => editsSaved === edits || saveIn(0));

// On a slow line the fields can be changed before this script has arrived.
const asSent = JSON.parse(seen.firstElementChild.value);
if (!edits && JSON.stringify(valuesOf(form, names)) !== JSON.stringify(asSent)) changed();

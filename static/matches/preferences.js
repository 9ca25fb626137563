// Sound, motion, percentages, hints, messages and shortcuts: each is on until it is turned off.

import { $$, emit, root } from "./page.js";
import { recall, remember } from "../site/storage.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const wants = (name) => recall(name, true) && !(name === "motion" && reducedMotion.matches);

export function choose(name, wanted) {
  remember(name, wanted);
  show();
  emit("preferences");
}

function show() {
  for (const box of $$("[data-preference]")) {
    box.checked = wants(box.dataset.preference);
    box.disabled = box.dataset.preference === "motion" && reducedMotion.matches;
  }
  root.classList.toggle("no-messages", !wants("messages"));
  root.classList.toggle("no-percentages", !wants("percentages"));
}

root.addEventListener("change", ({ target }) => {
  if (target.dataset.preference) choose(target.dataset.preference, target.checked);
});
show();

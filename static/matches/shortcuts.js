// The keyboard: 1 to 4 for the main calls, and a letter for each tool.

import { showMore } from "./call_panel.js";
import { skip } from "./frame_queue.js";
import { $ } from "./page.js";
import { wants } from "./preferences.js";
import { showOdds } from "./sheets.js";

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    skip();
    return showMore(false);
  }
  const busy = event.target.closest("select, input[type=text], dialog");
  if (busy || event.repeat || event.ctrlKey || event.metaKey || event.altKey || !wants("shortcuts")) return;
  const button = $(`.touchline [aria-keyshortcuts="${CSS.escape(event.key.toUpperCase())}"]:enabled`);
  if (!button) return;
  event.preventDefault();
  if (button.id === "show-odds" && event.target.name === "call") return showOdds(event.target.value);
  button.focus({ preventScroll: true });
  button.click();
});

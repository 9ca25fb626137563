// The home page and the lobby: lists that keep themselves up to date.

import { keepConnected } from "../matches/socket.js";
import { showSections } from "../site/live_sections.js";

keepConnected(document.getElementById("feed"), {
  heard(_, frame) {
    showSections(frame);
    return true;
  },
});

// A second click would start a second match.
let submitted = false;
document.getElementById("play").addEventListener("submit", (event) => {
  if (submitted) event.preventDefault();
  submitted = true;
  setTimeout(() => (submitted = false), 2000);
});

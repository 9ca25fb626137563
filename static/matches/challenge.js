// The invitation: go to the match as soon as it is accepted.

import { keepConnected } from "./socket.js";

// The answer to Accept carries a new guest's cookie, so the socket must not race it to the match.
let submitted = false;
document.addEventListener("submit", (event) => {
  if (submitted) event.preventDefault();
  submitted = true;
});
addEventListener("pageshow", () => (submitted = false));

keepConnected(document.getElementById("challenge"), {
  heard(wire) {
    if (wire.kind === "go" && !submitted) location.replace(wire.url);
    return true;
  },
});

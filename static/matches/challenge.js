// The invitation: go to the match as soon as it is accepted.

import { keepConnected } from "./socket.js";

// A tab in the background lets the kick-off's chime be heard first.
const CHIME_MS = 800;

// The answer to Accept carries a new guest's cookie, so the socket must not race it to the match.
let submitted = false;
document.addEventListener("submit", (event) => {
  if (submitted) event.preventDefault();
  submitted = true;
});
addEventListener("pageshow", () => (submitted = false));

const invitation = document.getElementById("challenge");

keepConnected(invitation, {
  heard(wire) {
    if (wire.maker) invitation.dataset.maker = wire.maker;
    if (wire.kind === "go" && !submitted) setTimeout(() => location.replace(wire.url), document.hidden ? CHIME_MS : 0);
    return true;
  },
});

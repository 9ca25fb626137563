// The invitation: go to the match as soon as it is accepted.

import { goToMatch } from "../site/notices.js";
import { keepConnected } from "./socket.js";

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
    if (wire.kind !== "go" || submitted) return true;
    const go = () => location.replace(wire.url);
    // A challenge that has closed leads back to its own page.
    if (wire.url === location.pathname) go();
    else goToMatch(go);
    return true;
  },
});

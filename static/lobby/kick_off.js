// Tells a manager on any page that their match has begun, or is about to: by a notice, the tab's title and a chime.
// There is a socket only while they have an offer out.

import { connect } from "../site/connection.js";
import { chime } from "../site/sound.js";
import { recall, remember } from "../site/storage.js";

const BEGUN = "▶ Your match has begun · ";
const CALLED = "▶ You’re on next · ";
const notice = document.getElementById("kick-off");
const CHIME_MS = 800;
let connection = null;
let chimed = false;
// This is the match's own page, and it was opened in the background.
let unseen = document.hidden && notice?.hasAttribute("data-begun-here");

// For a page that was waiting for this match. In the background, it lets the chime be heard first.
export function goToMatch(go) {
  if (!document.hidden) return go();
  ring();
  setTimeout(go, CHIME_MS);
}

// The notice and the waiting page may each hear of one match.
function ring() {
  if (chimed) return;
  chimed = true;
  setTimeout(() => (chimed = false), CHIME_MS);
  chime();
}

// The browser's other tabs, and pages that Back restores, were made before the offer and learn of it here.
export function noteOffer(offering) {
  remember("offered", offering && Date.now());
}

function listen() {
  // A page may hold typing, so it isn't reloaded when its manager signs out.
  connection ??= connect("/ws/offers/", { heard, signedOut: stop, changed: (state) => state === "gone" && stop() });
}

function stop() {
  connection?.close();
  connection = null;
}

function heard(wire, frame) {
  if (wire.kind !== "notice") return;
  const fresh = frame.getElementById("kick-off");
  const shown = [...notice.children].map((link) => link.pathname);
  // The page of a competition's match makes that competition's ready call itself.
  const here = [location.pathname, document.getElementById("competition")?.dataset.address];
  const links = [...document.adoptNode(fresh).children].filter((link) => !here.includes(link.pathname));
  notice.replaceChildren(...links);
  markTitle();
  if (links.some((link) => !shown.includes(link.pathname))) ring();
  if ("offering" in fresh.dataset) return;
  noteOffer(false);
  // While a notice shows, the socket stays to take it down.
  if (!links.length) stop();
}

function markTitle() {
  const begun = unseen || notice.querySelector("a:not([data-ready-call])");
  const mark = begun ? BEGUN : notice.children.length ? CALLED : "";
  const title = mark + document.title.replace(BEGUN, "").replace(CALLED, "");
  if (title !== document.title) document.title = title;
}

function listenIfOutOfDate() {
  if (recall("offered", false) || notice.children.length) listen();
}

// The admin's pop-up windows have no notice.
if (notice) {
  const offering = "offering" in notice.dataset;
  if (performance.getEntriesByType("navigation")[0]?.type === "back_forward") listenIfOutOfDate();
  else if (offering || recall("offered", false)) noteOffer(offering);
  if (offering) listen();
  markTitle();
  // The match page rewrites its title at every turn.
  new MutationObserver(markTitle).observe(document.querySelector("title"), { childList: true });
  document.addEventListener("visibilitychange", () => {
    unseen = false;
    markTitle();
  });
  addEventListener("storage", ({ key }) => key?.endsWith("offered") && listenIfOutOfDate());
  addEventListener("pageshow", ({ persisted }) => persisted && listenIfOutOfDate());
}

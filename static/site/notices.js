// The notices at the top of every page of a signed-in manager. A socket keeps them up to date.
// A notice with a tab title is urgent, so it also marks the tab and chimes.

import { connect } from "./connection.js";
import { chime } from "./sound.js";
import { remember } from "./storage.js";

const CHIME_MS = 800;
// Every open page has this socket and little comes over it, so it pings less often than a match's does.
const HEARTBEAT_MS = 25000;
const banner = document.getElementById("notices");
// A frame that was sent just before a dismissal must not bring the notice back.
const dismissed = new Set();
let chiming = false;
let titleMark = "";
// A match's page has no notice of that match. If it opened in the background, its tab is marked until it is seen.
let unseenTitle = document.hidden ? banner?.dataset.tabTitle : "";

// For a page that was waiting for this match. In the background, it lets the chime be heard first.
export function goToMatch(go) {
  if (!document.hidden) return go();
  chimeOnce();
  setTimeout(go, CHIME_MS);
}

// The banner and the waiting page may both hear of one match.
function chimeOnce() {
  if (chiming) return;
  chiming = true;
  setTimeout(() => (chiming = false), CHIME_MS);
  chime();
}

function show(fresh) {
  // A competition's page, and its panel beside a match, ask for readiness and report a stopped worker themselves.
  const here = [location.pathname, document.getElementById("competition")?.dataset.address];
  // A prompt or an urgent notice only calls a manager to a page, so that page doesn't show it.
  const callsHere = ({ dismissUrl, tabTitle, url }) => (!dismissUrl || tabTitle) && here.includes(url);
  const isWanted = ({ dataset }) => !dismissed.has(dataset.key) && !callsHere(dataset);
  const shown = new Map([...banner.children].map((notice) => [notice.dataset.key, notice]));
  const wanted = fresh.filter(isWanted).map((notice) => {
    if (notice.dataset.url === location.pathname) {
      notice.querySelector("a").removeAttribute("href");
      notice.querySelector("b")?.remove();
    }
    const old = shown.get(notice.dataset.key);
    return old?.textContent === notice.textContent ? old : notice;
  });
  // Unchanged notices stay in place, so that they keep the focus and a screen reader doesn't repeat them.
  for (const notice of shown.values()) if (!wanted.includes(notice)) notice.remove();
  wanted.forEach((notice, index) => notice === banner.children[index] || banner.insertBefore(notice, banner.children[index]));
  if (wanted.some(({ dataset }) => dataset.tabTitle && !shown.has(dataset.key))) chimeOnce();
  markTitle();
}

function markTitle() {
  const words = unseenTitle || banner.querySelector("[data-tab-title]")?.dataset.tabTitle;
  const plain = document.title.replace(titleMark, "");
  titleMark = words ? `▶ ${words} · ` : "";
  if (titleMark + plain !== document.title) document.title = titleMark + plain;
}

// If the request fails, the next page shows the notice again.
function dismiss(notice) {
  dismissed.add(notice.dataset.key);
  notice.remove();
  const token = document.cookie.match(/\bcsrftoken=(\w+)/)?.[1];
  const options = { method: "POST", headers: { "X-CSRFToken": token }, signal: AbortSignal.timeout(2000) };
  return fetch(notice.dataset.dismissUrl, options).catch(() => {});
}

async function pressed(event) {
  const control = event.target.closest("a[href], button");
  const notice = control?.closest("[data-dismiss-url]");
  if (!notice) return;
  // Following the link dismisses the notice first, or the next page would show it again.
  const follows = control.href && !(event.ctrlKey || event.metaKey || event.shiftKey);
  if (follows) event.preventDefault();
  await dismiss(notice);
  if (follows) location.assign(control.href);
}

function listen() {
  // A page may hold typing, so it isn't reloaded when its manager signs out.
  const stop = () => {
    connection.close();
    show([]);
  };
  const connection = connect("/ws/notices/", {
    heard: (wire, frame) => wire.kind === "notices" && show([...frame.querySelectorAll("[data-key]")]),
    changed: (state) => state === "gone" && stop(),
    signedOut: stop,
    heartbeatMs: HEARTBEAT_MS,
  });
  // The server pushes to a manager's devices only while no page is in view. A phone may freeze this one before its next ping.
  document.addEventListener("visibilitychange", () => document.hidden && connection.send({ do: "ping", hidden: true }));
}

// The big screen and the admin's pop-up windows have no banner.
if (banner) {
  banner.addEventListener("click", pressed);
  show([...banner.children]);
  // The match page rewrites its title at every turn.
  new MutationObserver(markTitle).observe(document.querySelector("title"), { childList: true });
  document.addEventListener("visibilitychange", () => {
    unseenTitle = "";
    markTitle();
  });
  // A match fills the screen exactly, and takes this height from the pitch so that the calls stay where they are.
  new ResizeObserver(() => document.body.style.setProperty("--notices", `${banner.offsetHeight}px`)).observe(banner);

  if ("signedIn" in banner.dataset) {
    listen();
    remember("signedInAt", Date.now());
  } else {
    // A visitor becomes a guest by acting in another tab, and that tab then says so through the browser's storage.
    addEventListener("storage", function signedIn({ key }) {
      if (!key?.endsWith("signedInAt")) return;
      removeEventListener("storage", signedIn);
      listen();
    });
  }
}

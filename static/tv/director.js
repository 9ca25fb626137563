// The big screen's director: it asks the server what is on, and decides what the room sees.

import { $, $$, root } from "../matches/page.js";
import { noteNews } from "./news.js";
import { tuneIn } from "./on_air.js";
import { fetchParts, submit } from "./requests.js";
import { showSlides, SLIDE_MS } from "./slides.js";
import "./wall.js";

const POLL_MS = 2000;
const RESULT_MS = 8000;
// A room can't follow a screen that hops about, so a match keeps it for a while, and until another is well ahead.
const SHORTEST_STAY_MS = 30000;
const WELL_AHEAD = 1.3;

const markup = new Map();
let onAir = null;
// In a tournament, the table or the bracket is seen after each match, even while others are on.
let slidesUntil = 0;

async function refresh() {
  const parts = await fetchParts("programme/");
  if (!parts) return location.assign("/tv/");
  noteNews($("#scores", parts), onAir?.id);
  for (const part of [...parts.children]) {
    if (markup.get(part.id) === part.outerHTML) continue;
    markup.set(part.id, part.outerHTML);
    const shown = document.getElementById(part.id);
    if (part.id === "slides") shown.replaceChildren(...part.children);
    else shown.replaceWith(part);
  }
}

function liveMatches() {
  const rows = $$("#scores [data-interest]").map(({ dataset }) => ({ ...dataset, interest: Number(dataset.interest) }));
  return rows.sort((one, other) => other.interest - one.interest);
}

function deservesTheScreen(match, live, now) {
  if (!onAir) return now >= slidesUntil;
  if (onAir.endedAt || now - onAir.since < SHORTEST_STAY_MS) return false;
  const present = live.find(({ match: id }) => id === onAir.id);
  // One that has left the list may be showing its last turn.
  return present ? match.interest > present.interest * WELL_AHEAD : !onAir.playing;
}

function goOffAir() {
  onAir?.close();
  onAir = null;
}

async function direct() {
  const [now, live] = [performance.now(), liveMatches()];
  // A match can leave the list before its socket has told of the end, and the room should still see the result.
  const unlisted = onAir && !live.some(({ match }) => match === onAir.id);
  if (unlisted && !onAir.endedAt && !onAir.playing && now - onAir.since >= SHORTEST_STAY_MS) await onAir.lookForResult();
  const idle = onAir && !onAir.endedAt && !onAir.playing && !live.length && now - onAir.since >= SHORTEST_STAY_MS;
  if (idle || (onAir?.endedAt && now - onAir.endedAt >= RESULT_MS)) {
    goOffAir();
    if (!$("#exhibition")) slidesUntil = now + SLIDE_MS - POLL_MS;
  }
  const [best] = live;
  if (best && deservesTheScreen(best, live, now)) {
    goOffAir();
    onAir = await tuneIn(best.match);
  }
  if (!onAir || best?.match === onAir.id) $("#now-showing").textContent = onAir ? best.stage : "";
  root.hidden = !onAir;
}

function tidyUp() {
  for (const row of $$("#scores li")) row.hidden = row.dataset.match === onAir?.id;
  for (const group of $$("#scores section")) group.hidden = !$("li:not([hidden])", group);
  showSlides(!onAir);
}

// An empty server's screen has the computer's clubs play, but not for a tab that nobody can see.
async function fillAnEmptyScreen() {
  if ($("#exhibition") && !onAir && !liveMatches().length && !document.hidden) await submit($("#exhibition"));
}

async function run() {
  await direct();
  tidyUp();
  for (;;) {
    try {
      await fillAnEmptyScreen();
      await refresh();
      tidyUp();
      $("#off-air").textContent = "";
      await direct();
    } catch {
      $("#off-air").textContent = "Reconnecting…";
    }
    tidyUp();
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

run();

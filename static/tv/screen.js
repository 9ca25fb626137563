// The big screen's main loop: it polls the server for scores and slides, and chooses the match to feature.

import { $, $$, root } from "../matches/page.js";
import { flashChanges } from "./score_flashes.js";
import { featureMatch } from "./featured_match.js";
import { fetchParts, submit } from "./requests.js";
import { showSlides, SLIDE_MS } from "./slides.js";
import "./kiosk.js";

const POLL_MS = 2000;
const RESULT_MS = 8000;
// Switching often is hard to follow, so a match stays for a while, and then until another is far more interesting.
const SHORTEST_STAY_MS = 30000;
const WELL_AHEAD = 1.3;

const markup = new Map();
let featured = null;
// In a tournament, the table or the bracket is seen after each match, even while others are on.
let slidesUntil = 0;

async function refresh() {
  const parts = await fetchParts("listing/");
  if (!parts) return location.assign("/tv/");
  $("#hold-up").textContent = $("#scores", parts).dataset.holdUp;
  flashChanges($("#scores", parts), featured?.id);
  for (const part of [...parts.children]) {
    if (markup.get(part.id) === part.outerHTML) continue;
    markup.set(part.id, part.outerHTML);
    const shown = document.getElementById(part.id);
    if (part.id === "slides") shown.replaceChildren(...part.children);
    else shown.replaceWith(part);
  }
}

function liveMatches() {
  const rows = $$("#scores [data-interest]").map(({ dataset }) => ({
    ...dataset,
    interest: Number(dataset.interest),
    final: "final" in dataset,
  }));
  return rows.sort((one, other) => other.final - one.final || other.interest - one.interest);
}

function shouldFeature(match, live, now) {
  if (match.final) return match.match !== featured?.id;
  if (!featured) return now >= slidesUntil;
  if (featured.endedAt || now - featured.since < SHORTEST_STAY_MS) return false;
  const present = live.find(({ match: id }) => id === featured.id);
  // One that has left the list may be showing its last turn.
  return present ? match.interest > present.interest * WELL_AHEAD : !featured.playing;
}

function closeFeatured() {
  featured?.close();
  featured = null;
}

async function chooseMatch() {
  const [now, live] = [performance.now(), liveMatches()];
  // A match can leave the list before its socket reports the end, and the result should still be shown.
  const unlisted = featured && !live.some(({ match }) => match === featured.id);
  if (unlisted && !featured.endedAt && !featured.playing && now - featured.since >= SHORTEST_STAY_MS) await featured.lookForResult();
  const idle = featured && !featured.endedAt && !featured.playing && !live.length && now - featured.since >= SHORTEST_STAY_MS;
  // The tries are shown again only while no live match wants the screen.
  const replaying = featured?.showingTries && !live.length;
  if (idle || (featured?.endedAt && now - featured.endedAt >= RESULT_MS && !replaying)) {
    closeFeatured();
    if (!$("#exhibition")) slidesUntil = now + SLIDE_MS - POLL_MS;
  }
  const [best] = live;
  if (best && shouldFeature(best, live, now)) {
    closeFeatured();
    featured = await featureMatch(best.match);
  }
  if (!featured || best?.match === featured.id) $("#now-showing").textContent = featured ? best.stage : "";
  root.hidden = !featured;
}

function updateVisibility() {
  for (const row of $$("#scores li")) row.hidden = row.dataset.match === featured?.id;
  for (const group of $$("#scores section")) group.hidden = !$("li:not([hidden])", group);
  showSlides(!featured);
}

// An empty server's screen has the computer's clubs play, but not for a tab that nobody can see.
async function fillAnEmptyScreen() {
  if ($("#exhibition") && !featured && !liveMatches().length && !document.hidden) await submit($("#exhibition"));
}

async function run() {
  await chooseMatch();
  updateVisibility();
  for (;;) {
    try {
      await fillAnEmptyScreen();
      await refresh();
      updateVisibility();
      $("#connection-status").textContent = "";
      await chooseMatch();
    } catch {
      $("#connection-status").textContent = "Reconnecting…";
    }
    updateVisibility();
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

run();

// Fetches the commentary of any turns whose frames this page missed.

import { current } from "./frame_queue.js";
import { showSummary } from "./captions.js";
import { $, fetchPart, on } from "./page.js";

const story = $("#story");
const numberOf = (turn) => Number(turn.dataset.turn);
let fetching = false;

async function fillGaps() {
  if (story.children.length === current.turn || fetching) return;
  const known = new Set([...story.children].map(numberOf));
  let since = 0;
  while (known.has(since)) since++;

  fetching = true;
  const missed = document.createElement("template");
  missed.innerHTML = (await fetchPart(`story/${since}/`)) ?? "";
  fetching = false;

  const turns = new Map([...missed.content.children, ...story.children].map((turn) => [numberOf(turn), turn]));
  const played = [...turns.values()].filter((turn) => numberOf(turn) < current.turn);
  story.replaceChildren(...played.sort((a, b) => numberOf(b) - numberOf(a)));
  if (!current.playing) showSummary(story.firstElementChild);
}

on("shown", fillGaps);
// If the fetch failed, the next heartbeat tries again.
on("connection", ({ state }) => state === "online" && fillGaps());

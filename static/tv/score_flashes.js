// Flashes the tries and results of the matches that aren't on show.

import { $, $$ } from "../matches/page.js";

const FLASH_MS = 5000;
// With many matches on, the oldest flashes are dropped.
const MOST_WAITING = 3;

const waiting = [];
let triesBefore = new Map();
let flashing = false;

// `scores` is the list that has just arrived.
export function flashChanges(scores, featuredId) {
  const tries = new Map();
  for (const row of $$("li[data-match]", scores)) {
    const { match, lastTry, interest } = row.dataset;
    if (interest) tries.set(match, Number(row.dataset.tries));
    if (match === featuredId || !triesBefore.has(match)) continue;
    if (!interest) waiting.push(flash("Result", "", row));
    else if (tries.get(match) > triesBefore.get(match)) waiting.push(flash("Try!", lastTry, row));
  }
  triesBefore = tries;
  waiting.splice(0, waiting.length - MOST_WAITING);
  if (!flashing) showNext();
}

function flash(heading, words, row) {
  const part = (name, textContent) => Object.assign(document.createElement(name), { textContent });
  return [part("em", heading), $(".line", row).cloneNode(true), part("span", words)];
}

function showNext() {
  flashing = waiting.length > 0;
  $("#news").replaceChildren(...(waiting.shift() ?? []));
  if (flashing) setTimeout(showNext, FLASH_MS);
}

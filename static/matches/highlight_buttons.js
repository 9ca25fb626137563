// The buttons that start and stop the highlights, on the match page and in the replay.

import { playHighlights, stopHighlights } from "./highlights.js";
import { $, complain, fetchPart, on, onClick } from "./page.js";

const stop = $("#stop-highlights");
// Counts the requests, and the turns that overtake them, so that a late answer is dropped.
let latest = 0;

function interrupt() {
  latest++;
  stopHighlights();
}

onClick("[data-highlights]", async (button) => {
  const request = ++latest;
  const markup = await fetchPart("highlights/");
  if (request !== latest) return;
  if (markup === null) return complain("The highlights could not be fetched. Try again in a moment.");
  const finished = playHighlights(Object.assign(document.createElement("template"), { innerHTML: markup }).content);
  stop.hidden = false;
  stop.focus({ preventScroll: true });
  scrollTo(0, 0);
  await finished;
  if ($(".highlights")) return;
  const hadFocus = document.activeElement === stop;
  stop.hidden = true;
  if (hadFocus) button.focus();
});

stop.addEventListener("click", interrupt);
document.addEventListener("keydown", ({ key }) => key === "Escape" && interrupt());
on("playing", interrupt);
on("swapping", ({ newTurn }) => newTurn && interrupt());

// A try's own page, which plays it as the highlights do.

import { showSummary } from "../matches/captions.js";
import { playHighlights, stopHighlights } from "../matches/highlights.js";
import { $, onClick } from "../matches/page.js";
import { draw } from "../matches/pitch.js";
import { unpack } from "../matches/positions.js";
import "../matches/sheets.js";
import { stepsOf } from "../matches/animation_steps.js";

const scoring = $("#story > li:last-child");

function play() {
  stopHighlights();
  // The highlights go back to whatever was on show, so that has to be the try.
  draw(unpack(stepsOf(scoring).find(({ motion }) => motion === "try").picture));
  showSummary(scoring);
  playHighlights($("#commentary"));
}

onClick("#again", play);
// A link is often opened in a tab that is still in the background.
document.addEventListener("visibilitychange", () => document.hidden || play());
play();

// The replay: the stored turns, played by the same animation as the live match.

import { showSummary } from "./captions.js";
import { $, $$, onClick } from "./page.js";
import { unpack } from "./positions.js";
import { draw, pitch, playerAt } from "./pitch.js";
import { wants } from "./preferences.js";
import { play } from "./animation.js";
import { stopHighlights } from "./highlights.js";
import "./highlight_buttons.js";
import { stepsOf } from "./animation_steps.js";
import { markedTurns, showNote } from "./replay_marks.js";
import { showPlayer } from "./sheets.js";

const STILL_MS = 2000;
const turns = $$("#story > li").reverse();
const last = turns.length - 1;
const scoreboards = $$("#scoreboards template");
const scrubber = $("#scrubber");
const speed = () => Number($("#speed").value);

// The latest turn that has been played out, and the turn on show, which is the next while that one plays.
let at = 0;
let onShow = 0;
let running = null;

function rest(number) {
  at = Math.min(Math.max(number, 0), last);
  const { picture } = turns.slice(0, at + 1).flatMap(stepsOf).findLast((step) => step.picture);
  draw(unpack(picture));
  for (const part of scoreboards[at].content.children) $(`#${part.id}`).replaceWith(part.cloneNode(true));
  turns.forEach((turn, index) => (turn.hidden = index > at));
  showSummary(turns[at]);
  scrubber.value = at;
  announce(at);
}

function announce(number) {
  onShow = number;
  $("#position").textContent = `Turn ${number} of ${last}`;
  $("#ending").hidden = at !== last;
}

function pause() {
  stopHighlights();
  running?.abort();
  running = null;
  $("#play").textContent = "Play";
}

// Safari allows only so many changes of address a minute, so this is not done while dragging.
const noteAddress = () => history.replaceState(null, "", `?turn=${onShow}`);

function seek(number) {
  pause();
  rest(number);
  noteAddress();
}

async function playUntil(end) {
  pause();
  const { signal } = (running = new AbortController());
  $("#play").textContent = "Pause";
  while (at < Math.min(end, last)) {
    announce(at + 1);
    noteAddress();
    if (wants("motion")) await play(turns[at + 1], signal, speed);
    if (signal.aborted) return;
    rest(at + 1);
    if (!wants("motion") && at < end) await new Promise((resolve) => setTimeout(resolve, STILL_MS / speed()));
    if (signal.aborted) return;
  }
  pause();
}

function playTurn(number) {
  if (number === 0) return seek(0);
  rest(number - 1);
  return playUntil(number);
}

// On a phone the pitch and the coach's note don't fit together, so each is shown in turn.
async function playAndExplain(number) {
  scrollTo(0, 0);
  await playTurn(number);
  if (at === number && !running) showNote(turns[number]);
}

onClick("#play", () => {
  if (running) return seek(onShow);
  if (at === last) rest(0);
  playUntil(last);
});
onClick("[data-highlights]", () => seek(onShow));
onClick("#back", () => seek(onShow - 1));
onClick("#step", () => (running ? seek(at + 1) : playUntil(at + 1)));
onClick("#next-score", () => {
  const scoring = turns.findIndex((turn, index) => index > onShow && $(".scores", turn));
  if (scoring < 0) seek(last);
  else playTurn(scoring);
});
onClick("#next-costly", () => playAndExplain(markedTurns.find((turn) => turn > onShow) ?? markedTurns[0]));
onClick("#story .time", (link, event) => {
  event.preventDefault();
  playTurn(Number(link.closest("li").dataset.turn));
});
scrubber.addEventListener("input", () => {
  pause();
  rest(Number(scrubber.value));
});
scrubber.addEventListener("change", noteAddress);
pitch.addEventListener("click", (event) => playerAt(event) !== null && showPlayer(playerAt(event)));

for (const turn of turns) $(".time", turn).href = `?turn=${turn.dataset.turn}`;
const linked = Math.min(Number.parseInt(new URLSearchParams(location.search).get("turn"), 10), last);
if (markedTurns.includes(linked)) playAndExplain(linked);
else if (linked > 0) playTurn(linked);
else rest(0);

// The captions over and under the pitch. All take their words from a turn's entry in the commentary.

import { $, $$, onClick, root } from "./page.js";
import { stepsOf } from "./animation_steps.js";

const LONGEST_LEAD = 44;
const STILL_MS = 3000;
let stillTimer;

const element = (name, className, textContent) => Object.assign(document.createElement(name), { className, textContent });

export const lineOf = (turn, event) => $(`[data-event="${event}"]`, turn);
export const wordsOf = (line) => ($("summary", line) ?? line).textContent;

export function ticker(lead, line) {
  $("#ticker-lead").textContent = lead;
  const words = $("#ticker-line");
  words.textContent = line;
  // A caption that doesn't fit is set smaller, on more lines.
  words.classList.remove("long");
  words.classList.toggle("long", words.scrollHeight > words.clientHeight + 2);
}

export const callsOf = (turn) => $$("header b", turn).map((call) => call.firstChild.textContent).join(" v ");
// It tells how the turn ended, so it must not be shown while the turn plays out.
export const verdictOf = (turn) => $("header em", turn)?.textContent;

// A phone has room for only one of the two when they are long.
function callsAndVerdict(turn) {
  const both = [callsOf(turn), verdictOf(turn)].filter(Boolean).join(" · ");
  return both.length > LONGEST_LEAD ? (verdictOf(turn) ?? both) : both;
}

// Between turns: the lines that the server chose, which say what was scored or why the ball changed hands.
export function showSummary(turn) {
  if (!root.classList.contains("highlights")) ticker(callsAndVerdict(turn), $$("[data-caption]", turn).map(wordsOf).join(" "));
}

export function showHeadline({ dataset }, side) {
  const banner = Object.assign(document.createElement("b"), { textContent: dataset.headline });
  banner.className = side === undefined ? "" : `side-${side}`;
  banner.dataset.splash = dataset.splash;
  $("#headline").replaceChildren(banner);
}

function tallyWords(tries) {
  if (tries === 1) return "1 try today";
  return tries === 3 ? "A hat-trick today" : `${tries} tries today`;
}

// Fetches the scorer's face early, so that it has arrived by the time that the card is shown.
export function fetchFace(player) {
  new Image().src = $(`#world [data-player="${player}"]`).dataset.face;
}

// The scorer's card. It stays at the foot of the picture, clear of the scorer.
export function showTryCard({ side, players: [scorer], details: [tries] }) {
  const { dataset, parentNode: club } = $(`#world [data-player="${scorer}"]`);
  const card = element("div", `try-card side-${side}`);
  // The shirt number stands in until the face has loaded.
  const portrait = element("i", "portrait", dataset.number);
  const face = Object.assign(new Image(), { src: dataset.face, alt: "" });
  face.addEventListener("load", () => portrait.replaceChildren(face));
  card.append(
    portrait,
    element("b", "", "Try!"),
    element("strong", "", dataset.fullName),
    element("span", "", `No. ${dataset.number}, ${club.dataset.name} · ${tallyWords(Number(tries))}`),
  );
  $("#headline").replaceChildren(card);
}

// With no animation, the turn's biggest moment is shown as a still caption. It goes at the next call, except that the
// kick-off after a score doesn't count: the computer makes that at once, and the try would pass unseen.
export function showStillCaption(turn) {
  const steps = stepsOf(turn);
  // After a line break the pitch is needed for the next call, whose prompt says what happened.
  const big = steps.filter(({ event }) => lineOf(turn, event)?.matches('[data-headline]:not([data-splash="line_break"])'));
  const step = big.find(({ points }) => points) ?? big.at(-1);
  const kickOff = steps.some(({ details }) => details[0] === "restart");
  if (kickOff && $(".try-card")) return;
  clearCaptions();
  if (!step) return;
  if (step.motion === "try") showTryCard(step);
  else showHeadline(lineOf(turn, step.event), step.side);
  stillTimer = setTimeout(clearCaptions, STILL_MS);
}

export function addPoints(side, points) {
  const figure = $$("#score b")[side];
  figure.textContent = Number(figure.textContent) + points;
  figure.animate({ scale: [1.7, 1] }, { duration: 600, easing: "ease-out" });
}

export function clearCaptions() {
  clearTimeout(stillTimer);
  $("#reveal").replaceChildren();
  $("#headline").replaceChildren();
}

onClick("button[name=call]", clearCaptions);

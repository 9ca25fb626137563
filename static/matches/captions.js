// The captions over and under the pitch. All take their words from a turn's entry in the commentary.

import { $, $$ } from "./page.js";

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

export function callsOf(turn) {
  const calls = $$("header b", turn).map((call) => call.firstChild.textContent).join(" v ");
  return [calls, $("header em", turn)?.textContent].filter(Boolean).join(" · ");
}

// Between turns: the lines that the server chose, which say what was scored or why the ball changed hands.
export const showSummary = (turn) => ticker(callsOf(turn), $$("[data-caption]", turn).map(wordsOf).join(" "));

export function showReveal(turn) {
  $("#reveal").replaceChildren(...$$("header b, header em", turn).map((part) => part.cloneNode(true)));
}

export function showHeadline({ dataset }, side) {
  const banner = Object.assign(document.createElement("b"), { textContent: dataset.headline });
  banner.className = side === undefined ? "" : `side-${side}`;
  banner.dataset.splash = dataset.splash;
  $("#headline").replaceChildren(banner);
}

export function addPoints(side, points) {
  const figure = $$("#score b")[side];
  figure.textContent = Number(figure.textContent) + points;
  figure.animate({ scale: [1.7, 1] }, { duration: 600, easing: "ease-out" });
}

export function clearCaptions() {
  $("#reveal").replaceChildren();
  $("#headline").replaceChildren();
}

// The captions over and under the pitch. All take their words from a turn's entry in the commentary.

import { $, $$ } from "./page.js";

export const lineOf = (turn, event) => $(`[data-event="${event}"]`, turn);
export const wordsOf = (line) => ($("summary", line) ?? line).textContent;

export function ticker(lead, line) {
  $("#ticker-lead").textContent = lead;
  $("#ticker-line").textContent = line;
}

export function callsOf(turn) {
  const calls = $$("header b", turn).map((call) => call.firstChild.textContent).join(" v ");
  return [calls, $("header em", turn)?.textContent].filter(Boolean).join(" · ");
}

// Between turns: the score if there was one, or else the last big moment, and how the turn ended.
export function sumUp(turn) {
  const lines = $$("[data-event]", turn);
  const scores = lines.filter((line) => line.matches(".scores"));
  const big = scores[0] ?? lines.findLast((line) => line.dataset.headline) ?? lines.at(-2);
  ticker(callsOf(turn), [...new Set([big, lines.at(-1)])].filter(Boolean).map(wordsOf).join(" "));
}

export function showReveal(turn) {
  $("#reveal").replaceChildren(...$$("header b, header em", turn).map((part) => part.cloneNode(true)));
}

export function showHeadline(text, side) {
  const banner = Object.assign(document.createElement("b"), { textContent: text });
  banner.className = side === undefined ? "" : `side-${side}`;
  banner.dataset.headline = text;
  $("#headline").replaceChildren(banner);
}

export function addPoints(side, points) {
  const figure = $$("#score b")[side];
  figure.textContent = Number(figure.textContent) + points;
  figure.animate({ scale: [1.7, 1] }, { duration: 600, easing: "ease-out" });
}

export function clearGraphics() {
  $("#reveal").replaceChildren();
  $("#headline").replaceChildren();
}

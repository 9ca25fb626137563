// The reveal: both calls turn over together, and then it is plain who read whom.

import { $, $$ } from "./page.js";

export function showReveal(turn) {
  const cards = $$("header b", turn).map((call) => call.cloneNode(true));
  const { read } = $("header", turn).dataset;
  const line = read ? [Object.assign(document.createElement("em"), { textContent: read })] : [];
  $("#reveal").replaceChildren(...cards, ...line);
}

// Points a manager to the bench: a dot on its button while a change would help, and an occasional banner.

import { phase } from "./call_panel.js";
import { current } from "./frame_queue.js";
import { $, $$, on, onClick, root } from "./page.js";

const TURNS_BETWEEN_BANNERS = 10;
const mentioned = new Set();
let lastBanner = -Infinity;

// `team_sheets.js` has marked who is tired, and left on offer only the changes that can still be made.
function replaceable() {
  if ($("#replace").hidden) return [];
  return $$(".own .team-sheet .tired:not(.off)").filter(({ dataset }) => $(`#replace [name=off] [value="${dataset.player}"]:enabled`));
}

function refresh({ first }) {
  const tired = replaceable();
  root.classList.toggle("needs-bench", tired.length > 0);
  const fresh = tired.filter((row) => !mentioned.has(row));
  // There is no banner just after a reload, or at half-time, whose card lists the tired players.
  const quiet = first || !$("#half-time-card").hidden;
  const due = phase() === "calling" && current.turn - lastBanner >= TURNS_BETWEEN_BANNERS;
  if (!fresh.length || !(quiet || due)) return;
  for (const row of fresh) mentioned.add(row);
  if (quiet) return;
  lastBanner = current.turn;
  const trouble = $("small", fresh[0]).textContent === "Knock" ? "has taken a knock" : "is tired";
  const textContent = `${$("span", fresh[0]).textContent} ${trouble}. You have fresh legs on the Bench.`;
  $("#bench-prompt").replaceChildren(Object.assign(document.createElement("p"), { className: "banner", textContent }));
}

if ($("#replace")) {
  on("shown", refresh);
  onClick("#show-bench", () => {
    const [tired] = replaceable();
    if (tired) $("#replace [name=off]").value = tired.dataset.player;
  });
}

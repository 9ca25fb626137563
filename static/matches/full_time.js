// After the final whistle: the report, links into the replay, and the rematch.

import { goToMatch } from "../site/notices.js";
import { $, $$, fetchPart, on, ownSide, root } from "./page.js";
import { awaitReview } from "./review.js";

// A manager is sent to a rematch only if it begins while the page is open.
const rematchKnown = Boolean($("#to-rematch"));
let fetching = false;

async function refresh() {
  if ($("#call-panel").dataset.moment !== "over") return;
  // A phone may be far down the page, at the commentary or at Concede.
  if (!root.classList.contains("over")) scrollTo(0, 0);
  root.classList.add("over");
  for (const turn of $$("#story > li")) $(".time", turn).href = `replay/?turn=${turn.dataset.turn}`;
  if ($("#to-rematch") && !rematchKnown && ownSide !== null) goToMatch(() => location.assign($("#to-rematch").href));
  if (!$("#report").children.length && !fetching) {
    fetching = true;
    $("#report").innerHTML = (await fetchPart("report/")) ?? "";
    fetching = false;
  }
  awaitReview();
}

on("shown", refresh);
on("connection", ({ state }) => state === "online" && refresh());

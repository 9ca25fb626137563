// The coach: a review that is still being worked out, and advice on request.

import { $, fetchPart } from "./page.js";

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 10_000;
let waiting = false;

const isQueued = () => $("#review")?.dataset.status === "queued";

export async function awaitReview() {
  if (waiting) return;
  waiting = true;
  for (let wait = FIRST_WAIT_MS; isQueued(); wait = Math.min(wait * 1.25, LONGEST_WAIT_MS)) {
    const fetched = document.createElement("template");
    fetched.innerHTML = (await fetchPart("review/")) ?? "";
    const review = $("#review", fetched.content);
    if (review && !review.isEqualNode($("#review"))) $("#review").replaceWith(review);
    if (isQueued()) await new Promise((resolve) => setTimeout(resolve, wait));
  }
  waiting = false;
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.id !== "ask-the-coach") return;
  event.preventDefault();
  const advice = $("#coachs-advice");
  const response = await fetch(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)) }).catch(() => null);
  // Anything else is a whole page, such as the one for a form from before signing in.
  if (!response || ![200, 409].includes(response.status)) {
    advice.textContent = "The coach can’t be reached. Open the odds again, and ask once more.";
    return;
  }
  advice.innerHTML = await response.text();
  advice.focus();
  form.hidden = true;
});

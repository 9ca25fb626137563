// A competition's own page. Its sections are shared by all viewers, so what differs is put in here.

import { root } from "./live.js";
import "./time_zone.js";

const NOTICE_AFTER_MS = 2000;
const $$ = (selector) => [...root.querySelectorAll(selector)];
const own = `[data-entrant="${root.dataset.mine}"]`;
let figures = null;
let noticeTimer = null;

function decorate() {
  for (const row of $$(own)) row.classList.add("mine");
  if (!figures) return;
  document.getElementById("worker-warning").hidden = figures.worker !== "down";
  for (const [match, ...score] of figures.scores.split(" ").map((each) => each.split(":"))) {
    for (const tie of $$(`[data-live="${match}"]`)) {
      tie.querySelectorAll(".points").forEach((points, side) => (points.textContent = score[side]));
    }
  }
  for (const badge of $$("[data-presence]")) {
    const here = figures.here.split(" ").includes(badge.dataset.presence);
    Object.assign(badge, { hidden: false, className: `badge ${here ? "good" : "warn"}`, textContent: here ? "Here" : "Away" });
  }
}

function showConnection(state) {
  const notice = document.getElementById("out-of-touch");
  if (state === "gone") location.replace(root.dataset.address);
  if (state === "offline") noticeTimer ??= setTimeout(() => (notice.hidden = false), NOTICE_AFTER_MS);
  if (state !== "online") return;
  clearTimeout(noticeTimer);
  noticeTimer = null;
  notice.hidden = true;
}

root.addEventListener("competition:shown", decorate);
root.addEventListener("competition:connection", ({ detail }) => showConnection(detail));
root.addEventListener("competition:figures", ({ detail }) => {
  figures = detail;
  decorate();
});
decorate();
for (const bracket of $$(".knock-out")) bracket.open ||= Boolean(bracket.querySelector(own));

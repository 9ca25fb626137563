// A clubhouse's page. Its sections are the same for every viewer, so the reader's own rows are marked here.

import { connect } from "../site/connection.js";
import { showSections } from "../site/live_sections.js";

const root = document.getElementById("clubhouse");

function markOwnRows(parent) {
  for (const row of parent.querySelectorAll(`[data-member="${root.dataset.me}"]`)) row.classList.add("own");
}

markOwnRows(root);
connect(root.dataset.socket, {
  heard(_, frame) {
    markOwnRows(frame);
    showSections(frame);
  },
  // The link has been changed, or the clubhouse closed. Reloading the answer to a form would send it again.
  changed: (state) => state === "gone" && location.replace(root.dataset.address),
});

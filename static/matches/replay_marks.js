// The review's costliest calls in the replay: a note in each one's turn, and a mark over the slider.

import { $, $$, svg } from "./page.js";
import { wants } from "./preferences.js";

const notes = $$("[data-marks]");
export const markedTurns = notes.map((note) => Number(note.dataset.marks)).sort((a, b) => a - b);

export function showNote(turn) {
  $(".coachs-note", turn).scrollIntoView({ block: "nearest", behavior: wants("motion") ? "smooth" : "auto" });
}

for (const note of notes) {
  const turn = note.dataset.marks;
  $(`#story > [data-turn="${turn}"] header`).after(note);
  const cx = `${(100 * turn) / $("#scrubber").max}%`;
  $("#costly-marks").append(svg("circle", { class: `side-${note.dataset.side}`, cx, cy: 4, r: 4 }));
}

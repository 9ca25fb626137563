// Who is on, who is tired, and the manager's standing orders.

import { $, $$, on } from "./page.js";
import { figures } from "./pitch.js";

// In the order of the engine's `Status`.
const STATUSES = ["", "Bench", "Sin bin", "Sent off", "Replaced", "Injured", "Absent"];
const [PLAYING, BENCH, SIN_BIN] = [0, 1, 2];
const TIRED = 60;

function refresh({ first } = {}) {
  const fitness = JSON.parse($("#positions").dataset.fitness).flat();
  const statuses = new Map();
  $$(".team-sheet button").forEach((row, index) => {
    const [status, fatigue, knocks] = fitness[index];
    const trouble = knocks ? "Knock" : fatigue >= TIRED ? "Tired" : "";
    statuses.set(row.dataset.player, status);
    row.classList.toggle("off", status !== PLAYING);
    row.classList.toggle("tired", Boolean(trouble));
    $("small", row).textContent = STATUSES[status] || trouble;
    $("meter", row).value = 100 - fatigue;
    figures.get(Number(row.dataset.player)).classList.toggle("tired", Boolean(trouble));
  });
  if (!$("#replace")) return;

  const booked = $$("#changes li").flatMap(({ dataset }) => [dataset.off, dataset.on]);
  const among = (wanted) => (id) => wanted.includes(statuses.get(id)) && !booked.includes(id);
  const anyOff = offer($("#replace [name=off]"), among([PLAYING, SIN_BIN]), first);
  $("#replace").hidden = !(offer($("#replace [name=on]"), among([BENCH]), first) && anyOff);
  $("#contact").elements.contact.value = $("#status").dataset.contact;
}

// When the chosen player can no longer be picked, the choice is emptied, so that nobody else is replaced by accident.
function offer(select, eligible, suggest) {
  const options = [...select.options].filter((option) => option.value);
  for (const option of options) option.hidden = option.disabled = !eligible(option.value);
  const first = options.find((option) => !option.disabled);
  if (select.selectedOptions[0].disabled) select.value = "";
  if (suggest && first && !select.value) select.value = first.value;
  return Boolean(first);
}

on("shown", refresh);
// An order for contact that was lost with the connection must not look as if it stands.
on("connection", ({ state }) => state !== "online" && refresh());

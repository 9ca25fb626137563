// Picking a player who has a place already swaps the two, and each takes their jobs along.

import { form, pause, showStatus } from "./autosave.js";

const places = [...form.querySelectorAll("select")];
const shown = () => places.map((place) => place.value);
const jobsAt = (index) => [...form.querySelectorAll(`[type=radio][value="${index}"]`)];

let picked = shown();
let keyIsDown = false;
let browsing = null; // the list that keys are stepping through

function pick(place) {
  const here = places.indexOf(place);
  const there = place.value ? picked.indexOf(place.value) : -1;
  if (there >= 0 && there !== here) {
    places[there].value = picked[here];
    swapJobs(jobsAt(here), jobsAt(there));
  }
  picked = shown();
}

function swapJobs(ones, others) {
  // The bench has no jobs.
  if (!ones.length || !others.length) return;
  ones.forEach((one, job) => {
    if (one.checked) others[job].checked = true;
    else if (others[job].checked) one.checked = true;
  });
}

function stopBrowsing() {
  if (!browsing) return;
  pick(browsing);
  browsing = null;
  pause(false);
}

// A closed list changes at every arrow key or letter. Those only look: Enter, or leaving the list, picks.
for (const place of places) {
  for (const type of ["keydown", "keypress"]) {
    place.addEventListener(type, (event) => {
      if (browsing && ["Enter", "Escape"].includes(event.key)) {
        event.preventDefault();
        if (event.key === "Escape") place.value = picked[places.indexOf(place)];
        stopBrowsing();
      } else if (!["Enter", "Tab"].includes(event.key)) {
        keyIsDown = true;
        setTimeout(() => (keyIsDown = false));
      }
    });
  }
  place.addEventListener("input", (event) => {
    if (!keyIsDown) return browsing ? stopBrowsing() : pick(place);
    event.stopPropagation();
    browsing = place;
    pause(true);
    showStatus("Enter picks");
  });
  place.addEventListener("blur", stopBrowsing);
}

form.addEventListener("values-shown", () => (picked = shown()));

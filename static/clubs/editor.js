// The controls of the squad builder and the line-up.

import { changed, form } from "./autosave.js";

function showSliders() {
  for (const slider of form.querySelectorAll("[type=range]")) {
    slider.labels[0].querySelector("output").value = slider.value;
  }
}

function edited() {
  showSliders();
  changed();
}

form.addEventListener("input", edited);
form.addEventListener("values-shown", showSliders);
// The fields take their old values only after this event.
form.addEventListener("reset", () => setTimeout(edited));

form.addEventListener("click", ({ target }) => {
  if (!target.dataset.step) return;
  target.parentElement.querySelector("[type=range]").stepUp(Number(target.dataset.step));
  edited();
});

// Enter in a text field would press the form's first button, which leaves the page.
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("input")) event.preventDefault();
});

const current = document.getElementById("current-player");
current?.parentElement.scrollTo({ left: current.offsetLeft - (innerWidth - current.offsetWidth) / 2 });

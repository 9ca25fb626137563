// The squad builder and the line-up. htmx posts each change; this says whether it was saved.

const form = document.getElementById("editor");
const saveState = document.getElementById("save-state");
const RETRY_MILLISECONDS = 3000;

let edits = 0;
let editsSent = 0;
let editsSaved = 0;

function show(text, failed = false) {
  saveState.textContent = text;
  saveState.classList.toggle("failed", failed);
}

function announceChange(element) {
  for (const type of ["input", "change"]) element.dispatchEvent(new Event(type, { bubbles: true }));
}

form.addEventListener("input", () => {
  edits += 1;
  show("Saving…");
  for (const slider of form.querySelectorAll("[type=range]")) {
    slider.labels[0].querySelector("output").value = slider.value;
  }
});

form.addEventListener("htmx:beforeRequest", () => (editsSent = edits));

form.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) {
    const refused = detail.xhr.status >= 400 && detail.xhr.status < 500;
    show(refused ? "Not saved: reload" : "Not saved: retrying", true);
    if (!refused) setTimeout(() => announceChange(form), RETRY_MILLISECONDS);
  } else if (document.querySelector("[data-unsaved]")) {
    show("Not saved", true);
  } else {
    editsSaved = editsSent;
    if (editsSaved === edits) show("Saved");
  }
});

form.addEventListener("htmx:validation:halted", () => {
  show("Not saved", true);
  const field = form.querySelector(":is(input, select):invalid");
  const list = Object.assign(document.createElement("ul"), { className: "errorlist" });
  list.appendChild(document.createElement("li")).textContent =
    `${field.labels[0].firstChild.textContent.trim()}: ${field.validationMessage}`;
  document.getElementById("problems").replaceChildren(list);
});

form.addEventListener("submit", () => (editsSaved = edits));
addEventListener("beforeunload", (event) => editsSaved === edits || event.preventDefault());

// The fields take their old values only after this event.
form.addEventListener("reset", () => setTimeout(() => announceChange(form)));

form.addEventListener("click", ({ target }) => {
  if (!target.dataset.step) return;
  const slider = target.parentElement.querySelector("[type=range]");
  slider.stepUp(Number(target.dataset.step));
  announceChange(slider);
});

// Enter in a text field would press the form's first button, which leaves the page.
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("input")) event.preventDefault();
});

// Picking a player who has a place already swaps the two.
if ("lineUp" in form.dataset) {
  const places = [...form.querySelectorAll("select")];
  let before = places.map((place) => place.value);
  form.addEventListener("input", ({ target }) => {
    const other = places.find((place) => place !== target && target.value && place.value === target.value);
    if (other && places.includes(target)) other.value = before[places.indexOf(target)];
    before = places.map((place) => place.value);
  });
}

const current = document.getElementById("current-player");
current?.parentElement.scrollTo({ left: current.offsetLeft - (innerWidth - current.offsetWidth) / 2 });

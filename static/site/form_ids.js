// The server ignores a form that comes twice with the same id. When a repeat is meant, this changes or drops the id.

const FIELD = "form_id";

// Whoever comes Back to a form and sends it again wants it done again.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted && performance.getEntriesByType("navigation")[0]?.type !== "back_forward") return;
  for (const field of document.getElementsByName(FIELD)) {
    field.value = crypto.getRandomValues(new Uint32Array(3)).join("");
  }
});

// Only a press can be a double tap. A poll, or a save as you type, is meant each time.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (!["click", "submit"].includes(detail.triggeringEvent?.type)) delete detail.parameters[FIELD];
});

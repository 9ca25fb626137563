// Back, or any other way off the waiting page, leaves the queue at once.

const form = document.querySelector("[data-pause-url]");

addEventListener("pagehide", () => {
  const csrfmiddlewaretoken = form.elements.csrfmiddlewaretoken.value;
  navigator.sendBeacon(form.dataset.pauseUrl, new URLSearchParams({ csrfmiddlewaretoken }));
});

// A button takes the manager out of the queue. A poll that notices would send the page to the lobby, and not
// to where the button leads.
form.addEventListener("submit", () => form.addEventListener("htmx:beforeOnLoad", (event) => event.preventDefault()));

// Back, or any other way off the waiting page, leaves the queue at once.

const form = document.querySelector("[data-step-away]");

addEventListener("pagehide", () => {
  const csrfmiddlewaretoken = form.elements.csrfmiddlewaretoken.value;
  navigator.sendBeacon(form.dataset.stepAway, new URLSearchParams({ csrfmiddlewaretoken }));
});

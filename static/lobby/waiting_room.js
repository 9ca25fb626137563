// Back, or any other way off the waiting page, leaves the queue at once.

const form = document.querySelector("[data-pause-url]");

addEventListener("pagehide", () => {
  const csrfmiddlewaretoken = form.elements.csrfmiddlewaretoken.value;
  navigator.sendBeacon(form.dataset.pauseUrl, new URLSearchParams({ csrfmiddlewaretoken }));
});

// The home page can link to one match three times: in the notice at the top, under Continue, and in a row to resume.
// Only the first of these is shown.
// The notice and the rows each change over a socket of their own, so only the page can compare them.

const banner = document.getElementById("notices");
const card = document.querySelector(".next-up");

function hideRepeats() {
  const offered = [...banner.querySelectorAll("[data-tab-title]")].map(({ dataset }) => dataset.url);
  // Continue is as old as the page, so it may still lead to the competition of a match that has since begun.
  card.hidden = offered.length > 0;
  if (!card.hidden) offered.push(card.querySelector("a").pathname);
  for (const link of document.querySelectorAll(".resume a.status")) link.closest("li").hidden = offered.includes(link.pathname);
}

hideRepeats();
const changes = new MutationObserver(hideRepeats);
for (const parent of [banner, card.parentElement]) changes.observe(parent, { childList: true });

// The choice of a club: its crest, and carrying the choice to the next page that asks for it.

const club = document.getElementById("club");

function showClub() {
  const crest = document.getElementById(`crest-${club.value}`);
  if (!crest) return;
  club.parentElement.querySelector(".crest")?.replaceWith(crest.content.cloneNode(true));
  document.getElementById("club-style").textContent = club.selectedOptions[0].dataset.style;
}

club.addEventListener("change", showClub);
addEventListener("pageshow", showClub);

addEventListener("click", ({ target }) => {
  const link = target.closest("a");
  if (link?.pathname !== club.parentElement.dataset.alsoOn) return;
  const query = new URLSearchParams(link.search);
  query.set("club", club.value);
  link.search = query;
});

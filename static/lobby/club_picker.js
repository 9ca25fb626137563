// The choice of a club: its shirt, and carrying the choice to the next page that asks for it.

const club = document.getElementById("club");

function showClub() {
  const { colour, trim, style } = club.selectedOptions[0]?.dataset ?? {};
  if (!colour) return;
  const [shirt, hoop] = club.parentElement.querySelectorAll(".swatch path");
  shirt.setAttribute("fill", colour);
  hoop.setAttribute("fill", trim);
  document.getElementById("club-style").textContent = style;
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

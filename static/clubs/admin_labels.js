// Names, for screen readers, the controls that Django's admin leaves unnamed.

function nameControls() {
  document.getElementById("searchbar")?.setAttribute("aria-label", "Search");
  for (const tip of document.querySelectorAll("span.help-tooltip")) tip.setAttribute("role", "img");

  for (const control of document.querySelectorAll(":is(#result_list, .tabular) td > :is(input, select)")) {
    if (control.type === "hidden" || control.matches(".action-select")) continue;
    const row = control.closest("tr");
    const name = row.querySelector(".field-name :is(a, input)");
    const who = name?.value || name?.textContent || "a new player";
    control.setAttribute("aria-label", `${control.name.split("-").pop().toLowerCase()} of ${who}`);
  }
}

// After Django's own scripts, some of which build their controls on load.
addEventListener("load", () => setTimeout(nameControls));
document.addEventListener("formset:added", nameControls);
nameControls();

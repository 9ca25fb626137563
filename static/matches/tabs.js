// The panels beside or below the pitch.

import { $, $$, onClick } from "./page.js";

const tabs = $$("[role=tab]");

function select(chosen) {
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    document.getElementById(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
  }
  chosen.focus();
}

onClick("[role=tab]", select);

onClick("#show-bench", () => {
  select($("#tab-teams"));
  $(".panels").scrollIntoView({ block: "nearest" });
});

$("[role=tablist]").addEventListener("keydown", ({ key, target }) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (step) select(tabs.at((tabs.indexOf(target) + step) % tabs.length));
});

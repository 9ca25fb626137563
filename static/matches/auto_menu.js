// The menu that leaves calls to somebody else: to the players for one turn, or to the assistant.

import { makeCall, offered, phase } from "./call_panel.js";
import { popUpMenu } from "./pop_up_menu.js";
import { $, on, onClick } from "./page.js";

// `commands.js` disables the assistant's buttons while the page is offline, so their fieldsets are disabled here.
function refresh() {
  $("#leave").disabled = !offered("leave");
  $("#show-auto").classList.toggle("chosen", Boolean($("[name=call][value=leave][aria-pressed=true]")));
  if (!$("#play-on")) return;
  $("#play-on").parentElement.disabled = phase() !== "calling";
  $("#simulate fieldset").disabled = phase() === "assisted";
}

if ($("#auto-menu")) {
  const show = popUpMenu($("#show-auto"), $("#auto-menu"));
  on("calls", refresh);
  onClick("#leave", () => {
    show(false);
    makeCall(offered("leave"));
  });
}

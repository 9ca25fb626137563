// The menu of preset messages. It opens and shuts by hand, as Safari has popovers only from version 17.

import { $ } from "./page.js";

const [opener, menu] = [$("#show-presets"), $("#presets")];

function show(open) {
  if (!open && menu.contains(document.activeElement)) opener.focus();
  opener.setAttribute("aria-expanded", open);
  menu.hidden = !open;
  if (open) $("button", menu).focus({ preventScroll: true });
}

if (opener) {
  opener.addEventListener("click", () => show(menu.hidden));
  menu.addEventListener("htmx:wsAfterSend", () => show(false));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && show(false));
  document.addEventListener("pointerdown", ({ target }) => target.closest("#presets, #show-presets") || show(false));
}

// A menu that a button opens. It is opened and shut by script, because Safari has popovers only from version 17.

import { $ } from "./page.js";

// Returns the function that opens or shuts it.
export function popUpMenu(opener, menu) {
  function show(open) {
    if (menu.hidden !== open) return;
    const { activeElement } = document;
    if (!open && (menu.contains(activeElement) || activeElement === document.body)) opener.focus({ preventScroll: true });
    opener.setAttribute("aria-expanded", open);
    menu.hidden = !open;
    if (open) $("button:enabled", menu)?.focus({ preventScroll: true });
  }

  opener.addEventListener("click", () => show(menu.hidden));
  menu.addEventListener("htmx:wsAfterSend", () => show(false));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && show(false));
  document.addEventListener("pointerdown", ({ target }) => menu.contains(target) || opener.contains(target) || show(false));
  return show;
}

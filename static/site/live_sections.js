// Replaces a page's `data-section` elements with those that its socket sends.

const pending = new Map();
let pressing = false;

export function showSections(frame) {
  for (const section of frame.querySelectorAll("[data-section]")) pending.set(section.dataset.section, section);
  showPending();
}

function showPending() {
  // A row that is replaced in mid-press would lose the click.
  if (pressing) return;
  const focused = document.activeElement.id;
  for (const [name, fresh] of pending) {
    const section = document.querySelector(`[data-section="${name}"]`);
    if (!section.isEqualNode(fresh)) section.replaceWith(fresh);
  }
  pending.clear();
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

addEventListener("pointerdown", ({ target }) => (pressing = Boolean(target.closest("[data-section]"))));
for (const release of ["pointerup", "pointercancel", "blur"]) {
  addEventListener(release, () => setTimeout(() => {
    pressing = false;
    showPending();
  }, 100));
}

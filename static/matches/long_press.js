// A long press, or a right click. iOS sends no "contextmenu" for a long press, so a finger is timed.

const HOLD_MS = 500;
const WOBBLE_PIXELS = 10;

// `listener(event)` returns true if it took the press, and then lifting the finger is no tap.
export function onLongPress(element, listener) {
  let start, timer;
  let taken = false;
  const cancel = () => clearTimeout(timer);

  element.addEventListener("pointerdown", (event) => {
    cancel();
    start = event;
    if (event.pointerType !== "mouse") timer = setTimeout(() => (taken = listener(event)), HOLD_MS);
  });
  element.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (start && Math.hypot(clientX - start.clientX, clientY - start.clientY) > WOBBLE_PIXELS) cancel();
  });
  for (const end of ["pointerup", "pointercancel"]) element.addEventListener(end, cancel);

  element.addEventListener("contextmenu", (event) => {
    cancel();
    taken ||= listener(event);
    if (taken) event.preventDefault();
  });

  for (const next of ["pointerdown", "keydown"]) addEventListener(next, () => (taken = false), true);
  addEventListener("click", (event) => {
    if (!taken) return;
    taken = false;
    event.preventDefault();
    event.stopPropagation();
  }, true);
}

// A button such as "Add a player" loads a page with a button in the same place, and the second half of a double
// tap would press that too. So forms marked data-guard-double-tap take no taps for a moment after one is sent.
// This is a blocking script, because the buttons must be guarded before they are first drawn.

try {
  const GUARD_MS = 1000;
  const KEY = "guarded-form-sent-at";
  const { classList } = document.documentElement;

  const elapsed = Date.now() - sessionStorage.getItem(KEY);
  if (elapsed >= 0 && elapsed < GUARD_MS) {
    classList.add("just-sent");
    setTimeout(() => classList.remove("just-sent"), GUARD_MS - elapsed);
  }

  addEventListener("submit", ({ target }) => {
    if ("guardDoubleTap" in target.dataset) sessionStorage.setItem(KEY, Date.now());
  });
} catch {
  // The browser blocks storage, so the buttons go unguarded.
}

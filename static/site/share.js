// <button data-share data-url="…" data-text="…"> opens the device's share sheet, or copies where there is none.
// <button data-copy="input id"> only copies, which suits a secret.

function copySelected(text, button) {
  // Beside the button, because nothing outside an open dialog can be selected.
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "visually-hidden" });
  button.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  button.focus();
  return copied;
}

async function copy(text, button) {
  // There is no clipboard API over plain HTTP.
  const written = await navigator.clipboard?.writeText(text).then(() => true, () => false);
  if (!written && !copySelected(text, button)) {
    prompt("Copy this by hand:", text);
    return;
  }
  button.dataset.label ??= button.textContent;
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = button.dataset.label), 2500);
}

async function share(button) {
  const { text, url: path } = button.dataset;
  // The page's picture is at the address that works on other devices, which the page's own may not be.
  const url = path && new URL(path, document.querySelector("meta[property='og:image']").content).href;
  // Some apps take only the address when they are given both, so a text carries its link inside it.
  const whole = [text, url].filter(Boolean).join("\n");
  if (!navigator.share) return copy(whole, button);
  try {
    await navigator.share(text ? { text: whole } : { url });
  } catch ({ name }) {
    // These two mean that the sheet was closed, or is open already.
    if (name !== "AbortError" && name !== "InvalidStateError") await copy(whole, button);
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-share], [data-copy]");
  if (button?.dataset.copy) copy(document.getElementById(button.dataset.copy).value, button);
  else if (button) share(button);
});

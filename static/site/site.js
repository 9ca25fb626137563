// What every page can use: <button data-copy="input id"> and <form data-confirm="Question?">.

async function copy(input) {
  input.select();
  // There is no clipboard API over plain HTTP.
  if (!navigator.clipboard) return document.execCommand("copy");
  return navigator.clipboard.writeText(input.value).then(() => true, () => document.execCommand("copy"));
}

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  button.dataset.label ??= button.textContent;
  const copied = await copy(document.getElementById(button.dataset.copy));
  button.textContent = copied ? "Copied" : "Copy it by hand";
  setTimeout(() => (button.textContent = button.dataset.label), 2500);
});

document.addEventListener("submit", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) {
    event.preventDefault();
    event.stopPropagation();
  }
}, true);

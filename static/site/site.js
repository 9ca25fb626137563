// What every page can use: <button data-copy="input id">, <form data-confirm="Question?">
// and <input type="file" data-most-bytes="5242880">.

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

// Refused here, a file that is too big costs no wait and leaves the form as it was filled in.
document.addEventListener("change", ({ target }) => {
  const most = Number(target.dataset.mostBytes);
  if (!most) return;
  const tooBig = target.files[0]?.size > most;
  target.setCustomValidity(tooBig ? `That file is too big. It can be ${most / 2 ** 20} MB at most.` : "");
  target.reportValidity();
});

document.addEventListener("submit", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) {
    event.preventDefault();
    event.stopPropagation();
  }
}, true);

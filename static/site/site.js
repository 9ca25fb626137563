// What every page can use: <form data-confirm="Question?"> and <input type="file" data-most-bytes="5242880">.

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

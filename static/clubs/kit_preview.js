// Paints the shirt beside the two colour inputs as they change.

const kit = document.querySelector("[data-kit]");
const [shirt, band] = kit.querySelectorAll("svg path");

kit.addEventListener("input", ({ target }) => {
  (target.name === "colour" ? shirt : band).setAttribute("fill", target.value);
});

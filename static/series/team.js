// Keeps count while a team is being picked. The server has the last word.

const form = document.getElementById("team");
const count = document.getElementById("count");
const picked = (role) => form.querySelectorAll(`[value="${role}"]:checked`).length;

function show() {
  const choosesTwelve = form.querySelector('[value="home"]') !== null;
  const travelling = picked("start") + picked("bench");
  count.textContent = `${picked("start")} of 7 start${choosesTwelve ? `\n${travelling} of 12 travel` : ""}`;
  count.classList.toggle("wrong", picked("start") !== 7 || (choosesTwelve && travelling !== 12));
}

if (count) {
  form.addEventListener("change", show);
  addEventListener("pageshow", show);
  show();
}

// What is fetched on demand: the odds, a player, and the dice behind a line of commentary.

import { guardTaps } from "./double_tap_guard.js";
import { $, complain, fetchPart, on, onClick, root } from "./page.js";

const UNREACHABLE = "The server can’t be reached just now.";
const sheet = $("#sheet");

async function open(path, kind) {
  guardTaps();
  const html = await fetchPart(path);
  if (html === null) return complain(UNREACHABLE);
  $("#sheet-body").innerHTML = html;
  sheet.dataset.kind = kind;
  if (!sheet.open) sheet.showModal();
}

export const showPlayer = (id) => open(`players/${id}/${root.matches(".replay") ? "?replay" : ""}`, "player");

export async function showOdds(call = "", explained = true) {
  await open(`odds/?call=${explained ? encodeURIComponent(call) : ""}`, "odds");
  document.getElementById(`why-${call}`)?.focus();
}

onClick("#show-odds", () => showOdds($("#status").dataset.pending));
onClick("[data-why]", (button) => showOdds(button.dataset.why, button.matches("[aria-expanded=false]")));
onClick("button[data-player]", (button) => showPlayer(button.dataset.player));
sheet.addEventListener("click", ({ target }) => target === sheet && sheet.close());
sheet.addEventListener("close", guardTaps);

// Odds that are open must not outlast their turn.
const closeOdds = () => sheet.dataset.kind === "odds" && sheet.close();
on("playing", closeOdds);
on("shown", ({ newTurn }) => newTurn && closeOdds());

// "toggle" doesn't bubble.
root.addEventListener("toggle", async ({ target: line }) => {
  if (!line.dataset.event || !line.open || $(".rolls", line)) return;
  const html = await fetchPart(`dice/${line.parentElement.dataset.turn}/${line.dataset.event}/`);
  if (html === null) {
    line.open = false;
    complain(UNREACHABLE);
  } else if (!$(".rolls", line)) {
    line.insertAdjacentHTML("beforeend", html);
  }
}, true);

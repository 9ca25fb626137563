// Says that it is your call, and what just happened: by the tab's title, a chime and a screen reader.

import { chime } from "../site/sound.js";
import { phase } from "./call_panel.js";
import { current } from "./frame_queue.js";
import { callsOf, verdictOf, wordsOf } from "./captions.js";
import { $, $$, on, onClick, root } from "./page.js";
import { choose, wants } from "./preferences.js";

const CONNECTION = { online: "Connected", offline: "Reconnecting…", gone: "Match not found" };
const BANNER_MS = 5000;
const title = document.title;
let chimedFor = current.turn;
const isWaitingToStart = () => "waiting" in $("#status").dataset;
let wasWaitingToStart = isWaitingToStart();

on("calls", () => {
  const calling = phase() === "calling";
  document.title = `${calling ? "▶ Your call · " : ""}${$("#score").textContent} ${title}`;
  if (calling && chimedFor !== current.turn) {
    chimedFor = current.turn;
    chime();
  }
});

on("shown", () => {
  if (!wasWaitingToStart || isWaitingToStart()) return;
  wasWaitingToStart = false;
  if (phase() === "over") return;
  $("#announcer").textContent = "You are both here, and the match has started.";
  chime();
});

on("shown", ({ whole, first }) => {
  if (!whole || first || phase() === "assisted") return;
  const turn = $(`#story [data-turn="${current.turn - 1}"]`);
  const told = turn ? [callsOf(turn), ...$$("[data-event]", turn).map(wordsOf), verdictOf(turn)] : [];
  const [home, away] = $$(".club .short").map((club, side) => `${club.textContent} ${$$("#score b")[side].textContent}`);
  const next = [`${home}, ${away}`, $("#situation").textContent, phase() === "calling" ? "Your call" : ""];
  const sentences = [...told, ...next].filter(Boolean).map((words) => (/[.!?]$/.test(words) ? words : `${words}.`));
  $("#announcer").textContent = sentences.join(" ");
});

on("connection", ({ state }) => {
  if ($("#connection").dataset.state === state) return;
  $("#connection").dataset.state = state;
  $("#connection").textContent = CONNECTION[state];
});

root.addEventListener("htmx:wsAfterMessage", () => (root.dataset.absent = $("#presence").dataset.absent));

const showSound = () => $("#sound")?.setAttribute("aria-pressed", wants("sound"));
showSound();
onClick("#sound", () => {
  choose("sound", !wants("sound"));
  showSound();
  chime();
});

const fading = new MutationObserver((changes) => {
  for (const banner of changes.flatMap((change) => [...change.addedNodes])) setTimeout(() => banner.remove(), BANNER_MS);
});
for (const holder of $$("#said, #refusal, #bench-prompt")) fading.observe(holder, { childList: true });

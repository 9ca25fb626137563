// Says that it is your call, and what just happened: by the tab's title, a chime and a screen reader.

import { phase } from "./desk.js";
import { current } from "./feed.js";
import { callsOf, wordsOf } from "./graphics.js";
import { $, $$, on, onClick, root } from "./page.js";
import { choose, wants } from "./preferences.js";

const CONNECTION = { online: "Connected", offline: "Reconnecting…", gone: "Match not found" };
const BANNER_MS = 5000;
const title = document.title;
let audio;
let chimedFor = current.turn;

function chime() {
  // Browsers allow no sound until the page has been touched.
  if (!wants("sound") || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  [660, 880].forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.11;
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.07, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.25);
    const note = new OscillatorNode(audio, { frequency });
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.25);
  });
}

on("desk", () => {
  const calling = phase() === "calling";
  document.title = `${calling ? "▶ Your call · " : ""}${$("#score").textContent} ${title}`;
  if (calling && chimedFor !== current.turn) {
    chimedFor = current.turn;
    chime();
  }
});

on("shown", ({ whole, first }) => {
  if (!whole || first) return;
  const turn = $(`#story [data-turn="${current.turn - 1}"]`);
  const told = turn ? [callsOf(turn), ...$$("[data-event]", turn).map(wordsOf)] : [];
  const [home, away] = $$(".club .short").map((club, side) => `${club.textContent} ${$$("#score b")[side].textContent}`);
  const next = [`${home}, ${away}`, $("#situation").textContent, phase() === "calling" ? "Your call" : ""];
  const sentences = [...told, ...next].filter(Boolean).map((words) => words.replace(/(?<![.!])$/, "."));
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

$("#presets")?.addEventListener("htmx:wsAfterSend", ({ target }) => target.hidePopover());

const fading = new MutationObserver((changes) => {
  for (const banner of changes.flatMap((change) => [...change.addedNodes])) setTimeout(() => banner.remove(), BANNER_MS);
});
for (const holder of $$("#said, #refusal")) fading.observe(holder, { childList: true });

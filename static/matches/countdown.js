// The seconds left for this turn's calls.

import { current } from "./frame_queue.js";
import { $, on } from "./page.js";

const HURRY_SECONDS = 5;

function tick() {
  const countdown = $("#countdown");
  if (!countdown) return;
  countdown.hidden = current.deadline === null || current.playing;
  if (countdown.hidden) return;
  // Scrolled down to the Bench, a phone has the panel above the top of its screen.
  countdown.classList.toggle("pinned", countdown.parentElement.getBoundingClientRect().top < 0);
  // The deadline allows for the animation, so after a skip the count waits at its top.
  const allowed = Number($("#status").dataset.allowed) || Infinity;
  const left = Math.min(Math.max((current.deadline - performance.now()) / 1000, 0), allowed);
  countdown.textContent = `${Math.ceil(left)} s`;
  countdown.classList.toggle("hurry", left <= HURRY_SECONDS);
  countdown.style.setProperty("--left", `${(100 * left) / allowed}%`);
}

on("calls", tick);
addEventListener("scroll", tick, { passive: true });
setInterval(tick, 250);

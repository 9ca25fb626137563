// Plays a turn on the pitch, and shows each step's captions at the right moment.

import { addPoints, callsOf, clearCaptions, fetchFace, lineOf, showHeadline, showTryCard, ticker, wordsOf } from "./captions.js";
import { $ } from "./page.js";
import { drawFrame, screen, shown } from "./pitch.js";
import { showReveal } from "./reveal.js";
import { choreograph } from "./scene/choreography.js";
import { GOAL_KNOWN } from "./scene/kicks.js";
import { CELEBRATED, GROUNDED } from "./scene/scores.js";
import { stepsOf } from "./animation_steps.js";

// The share of a step that passes before its outcome is told, so that the words don't run ahead of the picture.
const TOLD_AT = { goal: GOAL_KNOWN, try: GROUNDED, run: 0.4, ruck: 0.3, scrum: 0.3 };

// Resolves when the turn has played out, or as soon as `signal` aborts. A highlight starts after the reveal, ends with the
// try if there is one, and leaves the score alone.
export async function play(turn, signal, speed = () => 1, { highlight = false } = {}) {
  const { steps, sceneAt } = choreograph(stepsOf(turn), shown, screen);
  const start = highlight ? steps[0].at(0.55) : 0;
  const { end } = (highlight && steps.find(({ motion }) => motion === "try")) || steps.at(-1);
  const cues = steps.slice(highlight ? 1 : 0).flatMap((step) => cuesFor(turn, step, highlight));
  const callNames = [0, 1].map((side) => $(`header b.side-${side}`, turn)?.firstChild.textContent);
  for (const { motion, players } of steps) if (motion === "try") fetchFace(players[0]);
  clearCaptions();
  await runClock(start, end, signal, speed, (time) => {
    while (cues.length && cues[0].time <= time && cues[0].time < end) cues.shift().show();
    drawFrame(sceneAt(Math.min(time, highlight ? end - 1 : end), screen), callNames);
  });
  // Stopped highlights have cleared up after themselves, and the next turn may have begun.
  if (!(highlight && signal.aborted)) clearCaptions();
}

// What a step shows besides the picture, in order of time.
function cuesFor(turn, step, highlight) {
  const line = lineOf(turn, step.event);
  const lead = highlight ? turn.dataset.highlight : callsOf(turn);
  const cue = (share, show) => ({ time: step.at(share), show });
  function begin() {
    // A headline stays for the step after its own, unless the picture cuts away, so that there is time to read it.
    const lingers = step.motion !== "line-up" && lineOf(turn, step.event - 1)?.dataset.headline && step.previous.motion !== "try";
    if (!lingers) clearCaptions();
    if (step.motion === "goal") ticker(lead, "The kick is on its way…");
    if (step.motion !== "reveal") return;
    showReveal(turn);
    ticker(lead, $(".odds", turn)?.textContent ?? "");
  }
  function tell() {
    if (line) ticker(lead, wordsOf(line));
    if (step.motion === "try") clearCaptions();
    else if (line?.dataset.headline) showHeadline(line, step.side);
    if (step.points && !highlight) addPoints(step.side, step.points);
  }
  const cues = [cue(0, begin), cue(TOLD_AT[step.motion] ?? 0, tell)];
  return step.motion === "try" ? [...cues, cue(CELEBRATED, () => showTryCard(step))] : cues;
}

// Calls `show` with the animation's time at once, and then in every frame.
function runClock(start, end, signal, speed, show) {
  return new Promise((resolve, reject) => {
    let [last, time, request] = [performance.now(), start, null];
    const finish = () => {
      cancelAnimationFrame(request);
      signal.removeEventListener("abort", finish);
      resolve();
    };
    const tick = () => {
      const now = performance.now();
      time = Math.min(time + (now - last) * speed(), end);
      last = now;
      try {
        show(time);
      } catch (error) {
        return reject(error);
      }
      if (time < end) request = requestAnimationFrame(tick);
      else finish();
    };
    if (signal.aborted) return resolve();
    signal.addEventListener("abort", finish);
    tick();
  });
}

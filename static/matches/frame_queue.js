// Shows the frames from the server in order. A turn is animated before its frame is swapped in, so that the page does not
// give away the result.

import { guard } from "./double_tap_guard.js";
import { $, $$, emit, onClick, root } from "./page.js";
import { unpack } from "./positions.js";
import { draw } from "./pitch.js";
import { wants } from "./preferences.js";
import { play } from "./animation.js";
import { showStillCaption } from "./captions.js";
import { keepConnected } from "./socket.js";
import { speed } from "./speed.js";

const MATCH_FRAMES = ["turn", "state", "update"];
// The computer can play a few turns in a row, and each is worth seeing; a longer queue is cut short.
const MOST_TURNS_BEHIND = 2;
// A smaller difference between the server's count and the page's is only the delay on the line.
const DRIFT_MS = 1000;
// By `performance.now()`, which a change of the device's clock doesn't move.
const deadlineOf = (wire) => (wire.secondsLeft ? performance.now() + 1000 * wire.secondsLeft : null);

const first = $("#wire").dataset;
const latest = { revision: Number(first.revision), turn: Number(first.turn) };
// What the page shows, which is behind `latest` while a turn plays out.
export const current = { turn: latest.turn, deadline: deadlineOf(first), playing: false, swapping: false, online: false };

const queue = [];
// A part that hasn't changed is left alone: a button swapped in mid-press loses its click.
const markup = new Map($$("#call-panel, #status, #changes, #next, #half-time, #assistant-note").map((part) => [part.id, part.outerHTML]));
let animation = null;

const connection = keepConnected(root, {
  ping: () => latest,
  heard: onMessage,
  changed(state) {
    current.online = state === "online";
    emit("connection", { state });
  },
});

function onMessage(wire, frame) {
  if (wire.kind === "pong") correctDeadline(wire);
  if (!MATCH_FRAMES.includes(wire.kind)) return false;
  const revision = Number(wire.revision);
  const turn = Number(wire.turn);
  if (wire.kind === "state" ? revision === latest.revision : revision <= latest.revision) return true;
  if (wire.kind === "update" && turn !== latest.turn) {
    connection.probe();
    return true;
  }
  const follows = wire.kind === "turn" && turn === latest.turn + 1;
  Object.assign(latest, { revision, turn });
  const behind = queue.filter((other) => other.follows).length;
  if (wire.kind === "state" || (follows && behind >= MOST_TURNS_BEHIND)) stopAnimation();
  queue.push({ kind: wire.kind, turn, follows, frame, deadline: deadlineOf(wire) });
  if (!current.playing) showQueued();
  return true;
}

// `performance.now()` may stand still while a device sleeps, so each heartbeat sets the countdown right.
function correctDeadline(wire) {
  const deadline = deadlineOf(wire);
  if (deadline === null || current.playing || Number(wire.revision) !== latest.revision) return;
  if (Math.abs(deadline - current.deadline) > DRIFT_MS) current.deadline = deadline;
}

async function showQueued() {
  while (queue.length) {
    const next = queue.shift();
    const commentary = $("[data-animation]", next.frame);
    const overtaken = queue.some((other) => other.kind === "state");
    // Of an assistant's turns only the last is played out: the one that brings a key moment, or the end.
    const skipped = $("[data-assistant]", next.frame);
    if (next.follows && !overtaken && !skipped && !document.hidden) {
      if (wants("motion")) await playOut(commentary);
      else showStillCaption(commentary);
    }
    show(next, commentary);
  }
}

async function playOut(commentary) {
  animation = new AbortController();
  current.playing = true;
  $("#skip").hidden = false;
  emit("playing");
  // A fault in the animation must not keep the next turn from its manager.
  await play(commentary, animation.signal, speed).catch(reportError);
}

function show({ kind, turn, frame, deadline }, commentary) {
  current.swapping = true;
  const newTurn = turn !== current.turn;
  emit("swapping", { newTurn });
  $("#skip").hidden = true;
  commentary?.removeAttribute("data-animation");
  const changed = [...frame.children].filter((part) => !part.id || markup.get(part.id) !== part.outerHTML);
  for (const part of changed) {
    markup.set(part.id, part.outerHTML);
    if (part.id) part.setAttribute("hx-swap-oob", "true");
  }
  htmx.swap(root, changed.map((part) => part.outerHTML).join(""), { swapStyle: "none", settleDelay: 0 });
  Object.assign(current, { turn, deadline, playing: false, swapping: false });
  drawPositions();
  emit("shown", { newTurn, whole: kind !== "update" });
}

export function drawPositions() {
  draw(unpack($("#positions").dataset.picture));
}

function stopAnimation() {
  animation?.abort();
}

export function skip() {
  if (current.playing) guard();
  stopAnimation();
}

onClick("#skip", skip);
// A hidden tab draws no frames, so its animation would never end.
document.addEventListener("visibilitychange", stopAnimation);

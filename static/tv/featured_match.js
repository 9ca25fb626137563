// The match on the big screen: a spectator's socket, played out on the one pitch.

import { showStillCaption, showSummary, ticker } from "../matches/captions.js";
import { playHighlights, stopHighlights } from "../matches/highlights.js";
import { $, root, wearKits } from "../matches/page.js";
import { unpack } from "../matches/positions.js";
import { draw, findFigures } from "../matches/pitch.js";
import { wants } from "../matches/preferences.js";
import { play } from "../matches/animation.js";
import { connect } from "../site/connection.js";
import { fetchParts } from "./requests.js";

const MATCH_FRAMES = ["turn", "state", "update"];
const PARTS_SHOWN = ["score", "clock", "cards", "chances", "marks", "positions", "half-time", "call-panel"];
// Turns that are waiting hurry the one on show, and past this many they are not played out at all.
const MOST_TURNS_BEHIND = 4;
// How long the half-time card or the result is shown before the tries are played again.
const BEFORE_HIGHLIGHTS_MS = 4000;

// Resolves to null if the match can't be fetched. Otherwise it plays until `close()`.
export async function featureMatch(id) {
  const parts = await fetchParts(`/tv/matches/${id}/`).catch(() => null);
  if (!parts) return null;
  setStage(parts);

  const featured = { id, since: performance.now(), endedAt: null, playing: false, showingTries: false, lookForResult, close };
  const latest = { revision: 0, turn: null };
  const waiting = [];
  let animation = null;
  let highlightsTimer = null;
  const connection = connect(`/ws/matches/${id}/`, {
    ping: () => ({ revision: latest.revision }),
    heard,
    changed: (state) => state === "gone" && end(),
  });
  // A hidden tab draws no frames, so its animation would never end.
  const cutShort = () => animation?.abort();
  document.addEventListener("visibilitychange", cutShort);

  function heard(wire, frame) {
    const [revision, turn] = [Number(wire.revision), Number(wire.turn)];
    if (!MATCH_FRAMES.includes(wire.kind)) return;
    if (wire.kind === "state" ? revision === latest.revision : revision <= latest.revision) return;
    const follows = wire.kind === "turn" && latest.turn !== null && turn === latest.turn + 1;
    if (wire.kind === "update" && turn !== latest.turn) return connection.probe();
    const jumps = latest.turn !== null && turn !== latest.turn;
    Object.assign(latest, { revision, turn });
    waiting.push({ frame, follows, jumps });
    if (!featured.playing) showWaiting();
  }

  const turnsBehind = () => waiting.filter(({ follows }) => follows).length;

  async function showWaiting() {
    featured.playing = true;
    while (waiting.length) {
      const { frame, follows, jumps } = waiting.shift();
      if (follows || jumps) cancelHighlights();
      const turn = $("[data-animation]", frame);
      if (follows && !document.hidden && turnsBehind() < MOST_TURNS_BEHIND) await playOut(turn);
      if (animation?.signal.reason === "closed") return;
      show(frame);
      if (turn) showSummary(turn);
      else if (jumps) ticker("", "");
      if ($("#call-panel.result")) end();
      if (follows && (featured.endedAt || !$("#half-time-card").hidden)) scheduleHighlights();
    }
    featured.playing = false;
  }

  async function playOut(turn) {
    if (!wants("motion")) return showStillCaption(turn);
    animation = new AbortController();
    $("#half-time-card").hidden = true;
    root.dataset.phase = "playing";
    await play(turn, animation.signal, () => 1 + turnsBehind()).catch(reportError);
    delete root.dataset.phase;
  }

  function scheduleHighlights() {
    if (!wants("motion")) return;
    const timer = setTimeout(async () => {
      const tries = await fetchParts(`/matches/${id}/parts/highlights/`).catch(() => null);
      if (!tries || timer !== highlightsTimer) return;
      featured.showingTries = true;
      await playHighlights(tries).catch(reportError);
      featured.showingTries = false;
    }, BEFORE_HIGHLIGHTS_MS);
    highlightsTimer = timer;
  }

  function cancelHighlights() {
    clearTimeout(highlightsTimer);
    highlightsTimer = null;
    stopHighlights();
  }

  async function lookForResult() {
    const parts = await fetchParts(`/tv/matches/${id}/`).catch(() => null);
    if (!parts || !$("#call-panel.result", parts) || featured.playing || featured.endedAt) return;
    show(parts);
    ticker("", "");
    end();
  }

  function end() {
    featured.endedAt ??= performance.now();
  }

  function close() {
    connection.close();
    cancelHighlights();
    waiting.length = 0;
    animation?.abort("closed");
    document.removeEventListener("visibilitychange", cutShort);
  }

  return featured;
}

function setStage(parts) {
  $(".scoreboard").replaceWith($(".scoreboard", parts));
  $("#world").replaceChildren(...$("#world", parts).children);
  for (const part of ["#call-panel", "#half-time", "#headline"]) $(part).replaceChildren();
  $("#call-panel").className = "";
  wearKits();
  findFigures();
  root.hidden = false;
  show(parts);
  showSummary($("[data-turn]", parts));
}

function show(frame) {
  for (const id of PARTS_SHOWN) {
    const part = frame.getElementById(id);
    if (part) document.getElementById(id).replaceWith(part);
  }
  $("#half-time-card").hidden = !$("#half-time").children.length;
  draw(unpack($("#positions").dataset.picture));
}

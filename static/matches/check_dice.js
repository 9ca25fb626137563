// Recomputes every roll of a finished match from its seed, by the method of `docs/dice.md`.

import { memory } from "./dice_storage.js";
import { $, onClick, ownSide, root } from "./page.js";
import { hmac, sha256 } from "./sha256.js";

const bytes = (text) => new TextEncoder().encode(text);
const hex = (digest) => [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");

class Mismatch extends Error {}

function check(record, seen) {
  const key = bytes(record.seed);
  if (hex(sha256(key)) !== (seen?.hash ?? root.dataset.seedHash)) {
    throw new Mismatch("The seed does not match the hash that was shown before kick-off.");
  }
  const told = $("#story").children.length;
  if (record.turns.length !== told || record.turns.some((turn, index) => turn.number !== index)) {
    throw new Mismatch(`The record does not hold the ${told} turns of the commentary, in order.`);
  }
  let rolls = 0;
  const strangers = [];
  // A retry's earlier turns are copies, which their own match's report checks.
  for (const turn of record.turns.slice(Number($("#check-dice").dataset.firstTurn))) {
    rolls += checkTurn(turn, key);
    const made = seen?.salts[turn.number];
    if (made && turn.salts[ownSide] && !made.includes(turn.salts[ownSide])) strangers.push(turn.number);
  }
  return { rolls, strangers };
}

function checkTurn({ number, salts, events }, key) {
  const rolls = events.flatMap((event) => event.rolls ?? []);
  for (const [index, [[name, outcomes, weights], draw, outcome]] of rolls.entries()) {
    const digest = hmac(key, bytes(`${number}:${salts[0]}:${salts[1]}:${index}`));
    const due = Number(BigInt(`0x${hex(digest)}`) % BigInt(weights.reduce((sum, weight) => sum + weight)));
    let left = due;
    if (due !== draw || outcomes[weights.findIndex((weight) => (left -= weight) < 0)] !== outcome) {
      throw new Mismatch(`Turn ${number} differs: its roll for “${name}” does not follow from the seed.`);
    }
  }
  return rolls.length;
}

async function verdict() {
  try {
    const response = await fetch($("#record").href);
    const seen = memory();
    const { rolls, strangers } = check(await response.json(), seen);
    const hash = seen
      ? "the hash that this browser kept during the match"
      : "the hash on this page (this browser did not see the match live)";
    const fair = `All ${rolls} rolls follow from the seed, and the seed matches ${hash}.`;
    if (!strangers.length) return ["success", fair];
    const doubt = `But your salt for turn ${strangers[0]} was not made here.`;
    return ["warning", `${fair} ${doubt} That is right only if you changed that call on another device.`];
  } catch (error) {
    return ["error", error instanceof Mismatch ? error.message : "The record could not be fetched, or is damaged."];
  }
}

onClick("#check-dice", async () => {
  const result = $("#dice-verdict");
  Object.assign(result, { className: "notice", textContent: "Checking…" });
  const [level, text] = await verdict();
  Object.assign(result, { className: `notice ${level}`, textContent: text });
});

// What this browser saw before the dice were rolled: the seed's hash, and the salts that it made.

import { root } from "./page.js";
import { recall, remember } from "../site/storage.js";

const MATCHES_KEPT = 30;
const { id, seedHash } = root.dataset;

export const memory = () => recall("dice", []).find((match) => match.id === id);

function keep(match) {
  remember("dice", [match, ...recall("dice", []).filter((other) => other.id !== id)].slice(0, MATCHES_KEPT));
}

// A manager may change a call, so a turn can have several salts.
export function saltFor(turn) {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  const salt = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const match = memory() ?? { id, hash: seedHash, salts: {} };
  (match.salts[turn] ??= []).push(salt);
  keep(match);
  return salt;
}

// A hash first seen after the match proves nothing, and one already kept is never replaced.
if (!memory() && !root.classList.contains("over")) keep({ id, hash: seedHash, salts: {} });

// A picture: where everyone is at one instant, in metres. `presentation/pitch/animation.py` packs these.

const MARGIN = 64;
const TIED_IN = 128;
const SQUAD = 12;
// Figures are drawn larger than life, so they need this many metres between them, along the pitch and across it, for their
// numbers to be read.
const MIN_GAP = { x: 4.4, y: 3.1 };
const DEAD_BALL_LINES = [-10, 110];
const PITCH_WIDTH = 70;

export const sideOf = (player) => Math.floor(player / SQUAD);
export const forwardFor = (side) => (side === 0 ? 1 : -1);

// With nobody holding the ball, the side that was attacking still is.
export function unpack(packed, attacking = 0) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const spot = (at) => ({ x: bytes[at + 1] - MARGIN, y: bytes[at + 2] - MARGIN });
  const players = new Map();
  for (let at = 3; at < bytes.length; at += 3) {
    players.set(bytes[at] % TIED_IN, { ...spot(at), tiedIn: bytes[at] >= TIED_IN });
  }
  const carrier = players.has(bytes[0] - 1) ? bytes[0] - 1 : null;
  spreadOut([...players.values()], players.get(carrier));
  return { players, carrier, attacking: carrier === null ? attacking : sideOf(carrier), ball: spot(0) };
}

// Pushes apart any players who stand too close. The `anchor` stays where they are.
function spreadOut(players, anchor) {
  for (let pass = 0; pass < 12; pass++) {
    players.forEach((one, index) => {
      for (const other of players.slice(index + 1)) {
        const dx = other.x - one.x || (other.y === one.y ? 0.1 : 0);
        const dy = other.y - one.y;
        const push = (1 / Math.hypot(dx / MIN_GAP.x, dy / MIN_GAP.y) - 1) / 2;
        if (push <= 0) continue;
        if (one !== anchor) Object.assign(one, { x: one.x - dx * push, y: one.y - dy * push });
        if (other !== anchor) Object.assign(other, { x: other.x + dx * push, y: other.y + dy * push });
      }
    });
    for (const player of players) {
      player.x = Math.min(Math.max(player.x, DEAD_BALL_LINES[0]), DEAD_BALL_LINES[1]);
      player.y = Math.min(Math.max(player.y, 0), PITCH_WIDTH);
    }
  }
}

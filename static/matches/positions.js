// Where everyone is at one instant, in metres. `presentation/pitch/animation.py` packs these.

const MARGIN = 64;
const TIED_IN = 128;
const SQUAD = 12;
const MIN_GAP = 4.1;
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
  if (carrier !== null) attacking = sideOf(carrier);
  spreadOut([...players.values()], players.get(carrier));

  const forward = forwardFor(attacking);
  const holder = players.get(carrier);
  const ball = holder ? { x: holder.x + 1.9 * forward, y: holder.y + 1.7 * forward } : spot(0);
  return { players, carrier, attacking, ball, gainLine: spot(0).x };
}

// A shirt is drawn four metres wide, so those in a ruck or a scrum are eased apart until each can be read.
function spreadOut(players, anchor) {
  for (let pass = 0; pass < 24; pass++) {
    players.forEach((one, index) => {
      for (const other of players.slice(index + 1)) {
        const dx = other.x - one.x || (other.y === one.y ? 0.1 : 0);
        const dy = other.y - one.y;
        const push = (MIN_GAP / Math.hypot(dx, dy) - 1) / 2;
        if (push <= 0) continue;
        if (one !== anchor) Object.assign(one, { x: one.x - dx * push, y: one.y - dy * push });
        if (other !== anchor) Object.assign(other, { x: other.x + dx * push, y: other.y + dy * push });
      }
    });
    // Never off the pitch, where a phone has no room to draw them.
    for (const player of players) {
      player.x = Math.min(Math.max(player.x, DEAD_BALL_LINES[0]), DEAD_BALL_LINES[1]);
      player.y = Math.min(Math.max(player.y, 0), PITCH_WIDTH);
    }
  }
}

// The picture `share` of the way from one to the next. A ball in flight keeps its own pace.
export function between(from, to, share, ballShare) {
  const mix = (a, b, part) => a + (b - a) * part;
  const towards = (a, b, part) => ({ ...b, x: mix(a.x, b.x, part), y: mix(a.y, b.y, part) });
  return {
    ...to,
    carrier: to.carrier === from.carrier ? to.carrier : null,
    players: new Map([...to.players].map(([id, end]) => [id, towards(from.players.get(id) ?? end, end, share)])),
    ball: towards(from.ball, to.ball, ballShare),
    gainLine: mix(from.gainLine, to.gainLine, share),
  };
}

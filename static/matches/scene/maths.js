// Small numerical helpers for the scene.

export const clamp = (value, low = 0, high = 1) => Math.min(Math.max(value, low), high);
export const mix = (from, to, share) => from + (to - from) * share;
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
export const between = (from, to, share) => ({ x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) });

// Rises smoothly from 0 at `low` to 1 at `high`.
export function ramp(value, low = 0, high = 1) {
  const share = clamp((value - low) / (high - low));
  return share * share * (3 - 2 * share);
}

// The unit vector from one spot towards another.
export function heading(from, to) {
  const length = distance(from, to);
  return length ? { x: (to.x - from.x) / length, y: (to.y - from.y) / length } : { x: 1, y: 0 };
}

export function centreOf(spots) {
  const mean = (axis) => spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length;
  return { x: mean("x"), y: mean("y") };
}

// A number from 0 to 1 that looks random, and is always the same for the same whole number.
export function scatter(seed) {
  const mixed = Math.imul(seed ^ (seed >>> 7) ^ 0x5bd1e995, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}

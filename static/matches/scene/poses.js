// What a figure's body is doing. Angles are in radians.
//
// `lean` is the torso's angle forwards from upright, and `lift` is the height off the ground in figure heights. Each limb
// is [upper, lower], as angles forwards from straight down, and an arm has a third number, which spreads it sideways.
// A pose may leave parts out, and those parts go on with what they were doing.

import { mix } from "./maths.js";

const arms = (...arm) => ({ leftArm: arm, rightArm: arm });
const legs = (left, right = left) => ({ leftLeg: left, rightLeg: right });

export const STAND = { lean: 0.06, lift: 0, ...legs([0.2, 0.05], [-0.12, -0.25]), ...arms(-0.1, 0.45, 0.3) };
export const READY = { lean: 0.22, lift: 0, ...legs([0.7, -0.1], [0.1, -0.65]), ...arms(0.3, 1.3, 0.55) };
export const BENT = { lean: 0.62, lift: 0, ...legs([0.8, -0.15], [0.2, -0.7]), ...arms(0.2, 0.3, 0.25) };
export const BIND = { lean: 1.35, lift: 0, ...legs([0.55, -0.75], [-0.15, -1.1]), ...arms(1.4, 1.8, 0.5) };
export const KNEEL = { lean: 0.55, lift: 0, ...legs([1.45, 0], [0, -1.55]), ...arms(0.5, 0.3, 0.2) };
export const PRONE = { lean: 1.5, lift: 0, ...legs([-1.5, -1.6], [-1.4, -2.2]), ...arms(1.4, 1.6, 0.35) };
export const DIVE = { ...PRONE, lean: 1.35, lift: 0.24, ...arms(1.7, 1.7, 0.05) };
export const WRAP = { lean: 0.85, ...arms(1.4, 1.7, 0.35) };
export const STOOP = { lean: 1.2, ...legs([0.95, -0.2], [0.1, -0.9]), ...arms(0.5, 0.5, 0) };
export const REACH = { lean: 0, ...arms(2.8, 3, 0.25) };
export const LIFT = { lean: -0.05, ...legs([0.4, 0], [-0.3, -0.45]), ...arms(2.1, 2.5, 0) };
export const TUCK_BALL = { rightArm: [0.1, 1.6, 0.4] };
export const FEND = { lean: 0.5, leftArm: [1.6, 1.6, 0.3] };
export const HANDS_OUT = arms(1.2, 1.7, 0.05);
export const HANDS_ON_HEAD = { lean: -0.05, ...arms(2.3, 4.2, 0.9) };
export const ARMS_UP = { lean: -0.08, ...arms(2.9, 3.1, 0.75) };

export function blend(from, to, share) {
  if (share <= 0) return from;
  const blended = { ...from };
  for (const part in to) {
    const start = from[part];
    blended[part] = Array.isArray(start) ? start.map((angle, at) => mix(angle, to[part][at], share)) : mix(start, to[part], share);
  }
  return blended;
}

// `phase` goes round once for every two strides.
export function running(phase) {
  const leg = (at) => {
    const thigh = 0.25 + 0.85 * Math.sin(at);
    return [thigh, thigh - 0.85 - 0.75 * Math.cos(at + 0.5)];
  };
  const arm = (at) => [0.95 * Math.sin(at) - 0.1, 0.95 * Math.sin(at) + 1.4, 0.15];
  const other = phase + Math.PI;
  return { lean: 0.36, lift: 0.05 * Math.sin(phase) ** 2, ...legs(leg(phase), leg(other)), leftArm: arm(other), rightArm: arm(phase) };
}

// Each of these is a function of the share of the action that has passed.

export const passing = (share) => blend({ lean: 0.4, ...arms(-0.1, 0.7, 0) }, { lean: 0.3, ...arms(1.6, 1.7, 0) }, Math.min(share * 2.5, 1));

export function kicking(share) {
  const backswing = { lean: 0.25, lift: 0, ...legs([0.25, 0], [-0.8, -1.9]), ...arms(0.7, 1.2, 0.3) };
  const followThrough = { lean: -0.3, lift: 0.06, ...legs([-0.1, -0.15], [1.75, 1.9]), leftArm: [1.3, 1.5, 0.9], rightArm: [-0.7, -0.4, 0.8] };
  return blend(backswing, followThrough, Math.min(Math.max(share * 4 - 1.1, 0), 1));
}

export const inTheAir = (lift) => ({ ...REACH, lift, ...legs([0.15, -0.1], [0, -0.3]) });

export const cheering = (jumps, phase = 0) => (share) => {
  const height = Math.abs(Math.sin((share * jumps + phase) * Math.PI));
  return { ...ARMS_UP, ...arms(2.9, 3.1, 0.95 - 0.45 * height), lift: 0.17 * height, ...legs([0.3, -0.5 * height], [-0.1, -0.9 * height]) };
};

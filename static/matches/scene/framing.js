// Decides where the camera looks during a clip, once everyone's movements are known.

import { SHOT_FIELDS, shotOf, ZOOM } from "./camera.js";
import { restingShot } from "./clip.js";

const KEYFRAME_MS = 250;
// Each shot holds the action from a little before it to a little after, so that the camera leads the ball.
const WINDOW_MS = [-250, 0, 250, 500];
// The height of a figure in metres, which is near enough for framing.
const FIGURE = 4;
const SETTLING_MS = 450;

// A step may have set `zoom`, `angle` and `subjects`, which are more players or spots to keep in view. A clip may have an
// `angle` too. The camera starts from the resting shot of the picture `opening` and ends on that of `closing`, if given.
export function frameClip(clip, end, steps, screen, { opening, closing }) {
  if (clip.portrait) return clip.framePortrait(screen, end);
  const stepAt = (time) => steps.find((step) => time < step.end) ?? steps.at(-1);
  const within = (time) => Math.min(Math.max(time, clip.start), end - 1);

  function shotAt(time) {
    const step = stepAt(within(time));
    if (opening && step.motion === "reveal") return restingShot(opening, screen);
    if (closing && time > end - SETTLING_MS) return restingShot(closing, screen);
    const spots = WINDOW_MS.flatMap((offset) => {
      const then = within(time + offset);
      const { players, subjects = [] } = stepAt(then);
      const ball = clip.ballAt(then, FIGURE);
      const others = [...players, ...subjects].map((subject) => (typeof subject === "number" ? clip.spotOf(subject, then) : subject));
      return [{ ...ball, z: Math.max(ball.z - FIGURE, 0) }, { ...ball, z: 0 }, ...others.filter(Boolean)];
    });
    return shotOf(spots, screen, step.zoom ?? ZOOM.play, step.angle ?? clip.angle);
  }

  const count = Math.max(Math.round((end - clip.start) / KEYFRAME_MS), 1);
  const times = Array.from({ length: count + 1 }, (_, index) => clip.start + ((end - clip.start) * index) / count);
  const shots = times.map(shotAt);
  shots.forEach((shot, index) => {
    const [before, after] = [shots[index - 1], shots[index + 1]];
    const smoothed = (field) => (before && after ? (before[field] + 2 * shot[field] + after[field]) / 4 : shot[field]);
    clip.aim(times[index], Object.fromEntries(SHOT_FIELDS.map((field) => [field, smoothed(field)])));
  });
}

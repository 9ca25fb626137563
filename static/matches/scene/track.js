// Numbers that change over time, given by keyframes.

export class Track {
  #keys = [];

  // `fields` names the numbers. A keyframe that leaves one out has 0 for it.
  constructor(fields) {
    this.fields = fields;
  }

  set(time, values) {
    const key = Object.fromEntries(this.fields.map((field) => [field, values[field] ?? 0]));
    this.#keys = [...this.#keys.filter((other) => Math.abs(other.time - time) >= 1), { ...key, time }];
    this.#keys.sort((one, other) => one.time - other.time);
  }

  // A monotone cubic, so that a runner keeps their speed through a keyframe and never overshoots one.
  at(time) {
    const keys = this.#keys;
    const next = keys.findIndex((key) => key.time > time);
    if (next <= 0) return { ...keys.at(next) };
    const [from, to] = [keys[next - 1], keys[next]];
    const length = to.time - from.time;
    const s = (time - from.time) / length;
    const values = {};
    for (const field of this.fields) {
      const [leaving, arriving] = [slope(keys[next - 2], from, to, field), slope(from, to, keys[next + 1], field)];
      values[field] =
        from[field] + (to[field] - from[field]) * s * s * (3 - 2 * s) + length * s * (1 - s) * (leaving * (1 - s) - arriving * s);
    }
    return values;
  }
}

// The harmonic mean of the slopes on either side of a keyframe, or 0 where the track turns round or ends.
function slope(before, key, after, field) {
  if (!before || !after) return 0;
  const one = (key[field] - before[field]) / (key.time - before.time);
  const other = (after[field] - key[field]) / (after.time - key.time);
  return one * other > 0 ? (2 * one * other) / (one + other) : 0;
}

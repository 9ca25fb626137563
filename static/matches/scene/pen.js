// Shapes on the ground and in the stadium, drawn through a camera's view. A corner is [x, y] or [x, y, z] in metres.

const offScreen = (points, { width, height }) =>
  points.every(({ x }) => x < 0) || points.every(({ x }) => x > width) || points.every(({ y }) => y < 0) || points.every(({ y }) => y > height);

// Returns false, having drawn nothing, if none of the shape is in view.
export function polygon(pen, view, colour, corners) {
  const points = view.outline(corners);
  if (offScreen(points, view)) return false;
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.fillStyle = colour;
  pen.fill();
  return true;
}

export const rectangle = (pen, view, colour, left, top, right, bottom) =>
  polygon(pen, view, colour, [[left, top], [right, top], [right, bottom], [left, bottom]]);

export function polyline(pen, view, colour, metres, corners) {
  const points = corners.map((corner) => view.project(...corner));
  if (offScreen(points, view)) return;
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.strokeStyle = colour;
  pen.lineWidth = metres * points[0].scale;
  pen.stroke();
}

// Starts the path of a circle that lies on the ground, around a point on the screen.
export function groundCircle(pen, view, { x, y }, pixels) {
  pen.beginPath();
  pen.ellipse(x, y, pixels, pixels * view.sin * 0.7, 0, 0, 2 * Math.PI);
}

// Text is drawn once on a canvas of its own, because a browser is slow to set it at a new angle in every frame. `cuts` are
// the shares of its width at which `decal` may slice it. They fall between letters, where a seam doesn't show.
export function lettering(text, colour, font, width, height, lettersInASlice = Infinity) {
  const image = Object.assign(document.createElement("canvas"), { width, height });
  const pen = image.getContext("2d");
  Object.assign(pen, { font: `800 ${height * 0.9}px ${font}`, fillStyle: colour, textAlign: "center", textBaseline: "middle" });
  pen.fillText(text, width / 2, height * 0.54, width * 0.94);
  const whole = pen.measureText(text).width || 1;
  const share = Math.min(whole / width, 0.94);
  const cuts = [];
  for (let letters = 0; letters < text.length; letters += lettersInASlice) {
    cuts.push(0.5 + share * (pen.measureText(text.slice(0, letters)).width / whole - 0.5));
  }
  return { image, cuts: [...cuts, 0.5 + share / 2] };
}

// Lays lettering with its top left corner at `origin`, and its edges along the vectors `along` and `down`. A canvas has no
// perspective, so it is drawn in slices, each of which is only skewed.
export function decal(pen, view, { image, cuts }, origin, along, down) {
  const at = (share, below) => view.project(...origin.map((value, axis) => value + along[axis] * share + down[axis] * below));
  for (let slice = 1; slice < cuts.length; slice++) {
    const [from, to] = [cuts[slice - 1], cuts[slice]];
    const [left, right, top, bottom] = [at(from, 0.5), at(to, 0.5), at((from + to) / 2, 0), at((from + to) / 2, 1)];
    if (offScreen([left, right, top, bottom], view)) continue;
    pen.save();
    pen.transform(right.x - left.x, right.y - left.y, bottom.x - top.x, bottom.y - top.y, left.x, left.y);
    pen.drawImage(image, from * image.width, 0, (to - from) * image.width, image.height, 0, -0.5, 1, 1);
    pen.restore();
  }
}

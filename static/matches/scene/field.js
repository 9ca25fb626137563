// Draws the grass, its markings and the posts.

import { clamp } from "./maths.js";
import { decal, lettering, polyline, rectangle } from "./pen.js";

const [SURROUND, TURF, MOWN] = ["#19693a", "#1f7a43", "#27864c"];
const [CHALK, FAINT_CHALK] = ["#e4f2e6", "#7cb892"];
// Where each number is painted on the grass, and what it says.
const DISTANCES = [[22, "22"], [40, "10"], [50, "50"], [60, "10"], [78, "22"]];
// The posts are larger than life, as the figures are.
const POSTS = { halfGap: 3.8, crossbar: 5.6, height: 19, padding: 3 };

// The painted words, which `drawField` needs.
export function fieldLettering(clubs, font) {
  return {
    names: clubs.map(({ name }) => lettering(name.toUpperCase(), "#ffffff70", font, 1024, 128, 1)),
    numbers: DISTANCES.map(([, text]) => lettering(text, "#ffffff45", font, 128, 80)),
  };
}

export function drawField(pen, view, clubs, { names, numbers }) {
  pen.fillStyle = TURF;
  pen.fillRect(0, 0, view.width, view.height);
  for (const edges of [[-16, -6, 116, 0], [-16, 70, 116, 76], [-16, 0, -10, 70], [110, 0, 116, 70]]) rectangle(pen, view, SURROUND, ...edges);
  for (let x = 0; x < 100; x += 20) rectangle(pen, view, MOWN, x, 0, x + 10, 70);

  // Words are painted the right way up for the camera.
  const sideways = Math.abs(view.right.x) > Math.abs(view.right.y);
  const along = sideways ? [Math.sign(view.right.x), 0] : [0, Math.sign(view.right.y)];
  const paint = (image, x, y, [alongX, alongY], width, height) => {
    const origin = [x - (alongX * width - alongY * height) / 2, y - (alongY * width + alongX * height) / 2];
    decal(pen, view, image, origin, [alongX * width, alongY * width], [-alongY * height, alongX * height]);
  };
  clubs.forEach(({ shirt }, side) => {
    const x = side ? 105 : -5;
    rectangle(pen, view, `${shirt}8c`, x - 5, 0, x + 5, 70);
    paint(names[side], x, 35, sideways ? [0, side ? 1 : -1] : along, 56, 7);
  });
  DISTANCES.forEach(([x], index) => [10, 60].forEach((y) => paint(numbers[index], x, y, along, 7.2, 4.5)));

  const chalk = (colour, width, left, top, right, bottom) => rectangle(pen, view, colour, left - width, top - width, right + width, bottom + width);
  for (const x of [5, 40, 60, 95]) for (let y = 2.5; y < 70; y += 10) chalk(FAINT_CHALK, 0.1, x, y, x, y + 5);
  for (const y of [5, 15, 55, 65]) for (const x of [7.5, 22, 40, 50, 60, 78, 92.5]) chalk(FAINT_CHALK, 0.1, x - 2.5, y, x + 2.5, y);
  for (const x of [-10, 0, 22, 50, 78, 100, 110]) chalk(CHALK, x % 100 ? 0.14 : 0.22, x, 0, x, 70);
  for (const y of [0, 70]) chalk(CHALK, 0.16, -10, y, 110, y);
}

// The posts and the corner flags on one side's try line.
export function drawPosts(pen, view, side, club) {
  const x = side * 100;
  const ends = [35 - POSTS.halfGap, 35 + POSTS.halfGap];
  // Posts whose feet are below the picture would only stick up into it, so they fade out.
  pen.globalAlpha = clamp(1 - (8 * (view.project(x, 35).y - view.height)) / view.height);
  polyline(pen, view, "#fff", 0.36, ends.map((y) => [x, y, POSTS.crossbar]));
  for (const y of ends) {
    polyline(pen, view, "#fff", 0.4, [[x, y, 0], [x, y, POSTS.height]]);
    polyline(pen, view, club.glow, 1, [[x, y, 0.3], [x, y, POSTS.padding]]);
  }
  pen.globalAlpha = 1;
  for (const y of [0, 70]) {
    polyline(pen, view, "#fff", 0.25, [[x, y, 0], [x, y, 3]]);
    polyline(pen, view, club.glow, 0.8, [[x, y, 2.3], [x, y, 3]]);
  }
}

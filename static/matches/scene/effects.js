// What a broadcast adds to the picture: the gain line, the defence's shape, a runner's trail, impacts and confetti.

import { forwardFor } from "../positions.js";
import { heading, scatter } from "./maths.js";
import { groundCircle, polygon, polyline, rectangle } from "./pen.js";

export const VOLT = "#c8f542";
const SHAPE_COLOUR = "#d6f1ff";
const CONFETTI = 70;

export function drawGainLine(pen, view, { x, side }) {
  rectangle(pen, view, `${VOLT}70`, x - 0.16, 0, x + 0.16, 70);
  const forward = forwardFor(side);
  for (const y of [2.5, 67.5]) {
    for (const ahead of [1.5, 3.5, 5.5]) chevron(pen, view, `${VOLT}80`, { x: x + ahead * forward, y }, { x: forward, y: 0 }, 1.3);
  }
}

function chevron(pen, view, colour, { x, y }, way, size) {
  const corner = (ahead, aside) => [x + (way.x * ahead - way.y * aside) * size, y + (way.y * ahead + way.x * aside) * size];
  polygon(pen, view, colour, [corner(1, 0), corner(0, 1), corner(-0.6, 1), corner(0.4, 0), corner(-0.6, -1), corner(0, -1)]);
}

// A band joins the defenders in the line. Chevrons show which `way` it is moving, and a line that holds is a thicker band.
export function drawShape(pen, view, { spots, way, strength, time }) {
  pen.globalAlpha = 0.75 * strength;
  polyline(pen, view, SHAPE_COLOUR, way ? 0.4 : 1.1, spots.map(({ x, y }) => [x, y]));
  for (const { x, y } of way ? spots : []) {
    for (const nth of [0, 1]) {
      const share = (time / 600 + nth / 2) % 1;
      const ahead = view.figure * (0.35 + 0.6 * share);
      pen.globalAlpha = strength * Math.sin(Math.PI * share);
      chevron(pen, view, SHAPE_COLOUR, { x: x + way.x * ahead, y: y + way.y * ahead }, way, view.figure * 0.26);
    }
  }
  pen.globalAlpha = 1;
}

// `spots` run from the oldest to the newest, and the trail widens towards the newest.
export function drawTrail(pen, view, colour, metres, spots) {
  const points = spots.map(({ x, y, z }) => view.project(x, y, z));
  const way = heading(points[0], points.at(-1));
  const edge = (side) =>
    points.map(({ x, y, scale }, at) => {
      const width = (side * metres * scale * at) / points.length / 2;
      return [x - way.y * width, y + way.x * width];
    });
  pen.beginPath();
  for (const point of [...edge(1), ...edge(-1).reverse()]) pen.lineTo(...point);
  pen.fillStyle = colour;
  pen.fill();
}

export function drawImpact(pen, view, { x, y, share }) {
  const point = view.project(x, y);
  groundCircle(pen, view, point, view.figure * point.scale * (0.4 + 0.9 * share));
  Object.assign(pen, { strokeStyle: "#fff", lineWidth: point.scale * 0.5 * (1 - share), globalAlpha: 1 - share });
  pen.stroke();
  pen.globalAlpha = 1;
}

export function drawConfetti(pen, { width, height }, colours, time) {
  const size = height / 55;
  for (let piece = 0; piece < CONFETTI; piece++) {
    const [across, start, pace] = [0, 1, 2].map((nth) => scatter(3 * piece + nth));
    const flutter = Math.sin(time / 110 + piece);
    pen.fillStyle = colours[piece % colours.length];
    pen.fillRect(across * width + flutter * size, height * (start - 0.6 + (time / 2400) * (0.6 + pace)), size, size * (0.25 + Math.abs(flutter)));
  }
}

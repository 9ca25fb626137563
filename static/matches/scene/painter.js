// Paints a scene, which is one instant of a clip (see `clip.js`), on a canvas.

import { sideOf } from "../positions.js";
import { drawConfetti, drawGainLine, drawImpact, drawShape, drawTrail, VOLT } from "./effects.js";
import { drawField, drawPosts, fieldLettering } from "./field.js";
import { ballInHand, drawFigure, placeFigure } from "./figure.js";
import { groundCircle } from "./pen.js";
import { drawStands, standImages } from "./stands.js";
import { drawCalls, drawTag } from "./tags.js";

// Half the ball's length, as a share of a figure's height.
const BALL = 0.15;

// `clubs` has each side's name and kit, and `looks` has each player's name, number and colours by their id.
export function makePainter(canvas, clubs, looks, font) {
  const pen = canvas.getContext("2d", { alpha: false });
  const [words, crowd] = [fieldLettering(clubs, font), standImages(clubs, font)];

  // `named` is the player whose name is shown, and `callNames` has the name of each side's call for this turn.
  return function paint(scene, { named, callNames } = {}) {
    const { view, ball, cheer, featured } = scene;
    pen.setTransform(canvas.width / view.width, 0, 0, canvas.height / view.height, 0, 0);
    Object.assign(pen, { lineCap: "round", lineJoin: "round", textAlign: "center" });
    drawField(pen, view, clubs, words);
    drawStands(pen, view, crowd, cheer);
    if (scene.gainLine) drawGainLine(pen, view, scene.gainLine);
    if (scene.shape) drawShape(pen, view, scene.shape);
    if (scene.runTrail) drawTrail(pen, view, `${VOLT}70`, view.figure * 0.32, scene.runTrail);
    if (scene.impact) drawImpact(pen, view, scene.impact);

    const inView = ([, { foot, size }]) => foot.x > -size && foot.x < view.width + size && foot.y > -size && foot.y < view.height + 2 * size;
    const figures = new Map([...scene.players].map(([id, player]) => [id, placeFigure(view, player)]).filter(inView));
    for (const [id, { under, size }] of figures) {
      groundCircle(pen, view, under, size * 0.3);
      pen.fillStyle = "#04200f55";
      pen.fill();
      if (id === ball.holder && featured === undefined) drawCarrierRing(pen, view, under, size);
    }
    const held = figures.get(ball.holder);
    if (!held) drawBallShadow(pen, view, ball);
    if (scene.portrait) drawConfetti(pen, view, [clubs[cheer.side].shirt, clubs[cheer.side].trim, VOLT], cheer.time);

    // Things are drawn from the back to the front, except that nothing covers a featured or a named player.
    const things = [...figures].map(([id, figure]) => ({
      depth: id === featured || id === named ? 0 : figure.foot.depth,
      draw() {
        drawFigure(pen, figure, looks.get(id));
        if (figure === held) drawBall(pen, ballInHand(figure), figure.size * BALL * 0.85, -0.9, 0.6);
      },
    }));
    for (const side of scene.portrait ? [] : [0, 1]) {
      things.push({ depth: view.project(side * 100, 35).depth, draw: () => drawPosts(pen, view, side, clubs[side]) });
    }
    for (const thing of things.sort((one, other) => other.depth - one.depth)) thing.draw();

    if (!held) {
      if (scene.ballTrail) drawTrail(pen, view, "#ffffff70", view.figure * 0.16, scene.ballTrail);
      const point = view.project(ball.x, ball.y, ball.z);
      drawBall(pen, point, view.figure * point.scale * BALL * (1 + ball.z / 50), ball.tumble, ball.roll);
    }
    if (figures.has(named)) drawTag(pen, view, figures.get(named), sideOf(named), looks.get(named).name, font);
    if (scene.calls && callNames) drawCalls(pen, scene, callNames, font);
    if (scene.darkness) {
      pen.fillStyle = `rgb(11 21 38 / ${scene.darkness})`;
      pen.fillRect(0, 0, view.width, view.height);
    }
  };
}

function drawCarrierRing(pen, view, point, size) {
  groundCircle(pen, view, point, size * 0.46);
  Object.assign(pen, { fillStyle: `${VOLT}40`, strokeStyle: VOLT, lineWidth: Math.max(size * 0.045, 2) });
  pen.fill();
  pen.stroke();
}

function drawBallShadow(pen, view, { x, y, z }) {
  const point = view.project(x, y);
  groundCircle(pen, view, point, view.figure * point.scale * BALL * (1 + z / 25));
  pen.fillStyle = `rgb(2 20 10 / ${0.55 - Math.min(z / 70, 0.25)})`;
  pen.fill();
}

// `tumble` turns the ball end over end, and `roll` turns it about its long axis, which moves its stripe.
function drawBall(pen, { x, y }, length, tumble, roll) {
  pen.beginPath();
  pen.ellipse(x, y, length, length * 0.62, tumble, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: "#fffdf2", strokeStyle: "#1c1408", lineWidth: Math.max(length * 0.16, 1) });
  pen.fill();
  pen.stroke();
  pen.beginPath();
  pen.ellipse(x, y, length * 0.82, length * 0.45 * Math.abs(Math.sin(roll)), tumble, 0, Math.PI, Math.sin(roll) < 0);
  Object.assign(pen, { strokeStyle: "#e0412b", lineWidth: length * 0.2 });
  pen.stroke();
}

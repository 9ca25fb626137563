// Draws one player as a jointed figure. Lengths are shares of the figure's height.

import { between, distance, heading } from "./maths.js";

const [THIGH, SHIN, TORSO, UPPER_ARM, FOREARM] = [0.18, 0.18, 0.3, 0.165, 0.165];
const [HIP_WIDTH, SHOULDER_WIDTH, HEAD] = [0.075, 0.17, 0.112];
const LYING_HIP = 0.1;
const OUTLINE = "#0a1a12";
const OUTLINED_FROM_PIXELS = 60;
const SMALLEST_NUMBER_PIXELS = 11;

// The joints, each as [forwards, to the right, up] from the ground under the hips.
function skeleton({ lean, lift, leftLeg, rightLeg, leftArm, rightArm }) {
  const drop = ([thigh, shin]) => THIGH * Math.cos(thigh) + Math.max(SHIN * Math.cos(shin), 0) + 0.035;
  const hip = Math.max(drop(leftLeg), drop(rightLeg), LYING_HIP) + lift;
  const spine = (length, side = 0) => [length * Math.sin(lean), side, hip + length * Math.cos(lean)];
  const limb = ([forwards, side, up], length, angle, spread) => [
    forwards + length * Math.sin(angle) * Math.cos(spread),
    side + length * Math.sin(spread),
    up - length * Math.cos(angle) * Math.cos(spread),
  ];
  const leg = ([thigh, shin], side) => {
    const knee = limb(spine(0, side * HIP_WIDTH), THIGH, thigh, side * 0.12);
    return [spine(0, side * HIP_WIDTH), knee, limb(knee, SHIN, shin, side * 0.05)];
  };
  const arm = ([upper, lower, spread], side) => {
    const shoulder = spine(TORSO - 0.02, side * SHOULDER_WIDTH);
    const elbow = limb(shoulder, UPPER_ARM, upper, side * spread);
    return [shoulder, elbow, limb(elbow, FOREARM, lower, side * (spread - 0.35))];
  };
  return {
    legs: [leg(leftLeg, -1), leg(rightLeg, 1)],
    arms: [arm(leftArm, -1), arm(rightArm, 1)],
    torso: [spine(0.08), spine(TORSO - 0.04)],
    chest: spine(0.17),
    head: spine(TORSO + 0.15),
  };
}

// Where a figure's joints are on the screen. Each has `away`, which is larger the farther it is from the camera.
export function placeFigure(view, { x, y, facing, pose }) {
  const foot = view.project(x, y);
  const size = view.figure * foot.scale;
  const across = facing.x * view.right.x + facing.y * view.right.y;
  const ahead = facing.x * view.ahead.x + facing.y * view.ahead.y;
  // Seen from as high as the ground is, a figure that leans towards the camera would have no height.
  const slant = view.sin * 0.7;
  const place = ([forwards, side, up]) => {
    const away = forwards * ahead - side * across;
    return { x: foot.x + (forwards * across + side * ahead) * size, y: foot.y - (up + away * slant) * size, away };
  };
  const joints = skeleton(pose);
  return {
    foot,
    size,
    across,
    ahead,
    legs: joints.legs.map((leg) => leg.map(place)),
    arms: joints.arms.map((arm) => arm.map(place)),
    torso: joints.torso.map(place),
    chest: place(joints.chest),
    head: place(joints.head),
    under: place([joints.chest[0] * 0.5, 0, 0]),
  };
}

// `look` has the colours of the kit, the skin and the hair, and the shirt's number.
export function drawFigure(pen, figure, look) {
  const { size, legs, arms, torso, chest, head } = figure;
  const edge = Math.max(size * 0.035, 1.3);
  const line = (colour, width, ...points) => {
    pen.beginPath();
    for (const { x, y } of points) pen.lineTo(x, y);
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke();
  };
  // Round ends take a browser far longer to draw, so a band of colour across a limb has square ones.
  const band = (...stroke) => {
    pen.lineCap = "butt";
    line(...stroke);
    pen.lineCap = "round";
  };

  const drawLeg = ([hip, knee, ankle]) => {
    line(OUTLINE, size * 0.1 + edge, hip, knee, ankle);
    band(look.skin, size * 0.095, between(hip, knee, 0.5), knee, between(knee, ankle, 0.2));
    band(look.shirt, size * 0.095, between(knee, ankle, 0.2), between(knee, ankle, 0.85));
    band(look.shorts, size * 0.155, between(hip, knee, -0.3), between(hip, knee, 0.6));
  };
  const drawArm = ([shoulder, elbow, hand]) => {
    // On a small figure the arms are too thin for an outline to show.
    if (size > OUTLINED_FROM_PIXELS) line(OUTLINE, size * 0.08 + edge, shoulder, elbow, hand);
    line(look.skin, size * 0.085, shoulder, elbow, hand);
    band(look.trim, size * 0.12, between(shoulder, elbow, -0.25), between(shoulder, elbow, 0.6));
  };
  const drawTorso = () => {
    // It tapers from the shoulders to the waist, and is wider from the front than from the side.
    const [waist, neck] = torso;
    const seen = distance(waist, neck);
    const up = seen > size * 0.05 ? heading(waist, neck) : { x: 0, y: -1 };
    const half = Math.max(seen / 2 + size * 0.08, size * 0.16);
    const [shoulders, hips] = [0.14 + 0.07 * Math.abs(figure.ahead), 0.12 + 0.015 * Math.abs(figure.ahead)].map((share) => share * size);
    for (const [colour, grown] of [[OUTLINE, edge / 2], [look.shirt, 0]]) {
      const corner = (along, aside) => {
        const [length, width] = [along * (half + grown), aside * ((along > 0 ? shoulders : hips) + grown)];
        return { x: chest.x + up.x * length - up.y * width, y: chest.y + up.y * length + up.x * width };
      };
      roundedShape(pen, colour, [corner(1, -1), corner(1, 1), corner(-1, 1), corner(-1, -1)]);
    }
  };

  const farthestFirst = (limbs) => (limbs[0][0].away > limbs[1][0].away ? limbs : [limbs[1], limbs[0]]);
  const [farArm, nearArm] = farthestFirst(arms);
  const headIsBehind = head.away > 0.25;
  drawArm(farArm);
  if (headIsBehind) drawHead(pen, figure, look, edge);
  farthestFirst(legs).forEach(drawLeg);
  // The near arm goes under the torso too, so that it never hides the number.
  drawArm(nearArm);
  drawTorso();

  // A head that is in front of the chest moves to just above the number or, if the player is bent double, just below it.
  const inFront = !headIsBehind && Math.abs(head.x - chest.x) < size * 0.16;
  const bentDouble = inFront && head.y > chest.y - size * 0.08;
  pen.font = `800 ${Math.max(Math.round(size * 0.3), SMALLEST_NUMBER_PIXELS)}px ${look.font}`;
  pen.fillStyle = look.ink;
  pen.fillText(look.number, chest.x, chest.y + size * (bentDouble ? 0.02 : 0.1), size * 0.34);
  if (headIsBehind) return;
  const clear = bentDouble ? Math.max(head.y, chest.y + size * 0.16) : Math.min(head.y, chest.y - size * 0.25);
  drawHead(pen, inFront ? { ...figure, head: { x: head.x, y: clear } } : figure, look, edge);
}

function roundedShape(pen, colour, corners) {
  pen.beginPath();
  corners.forEach((corner, at) => {
    const [from, to] = [corners.at(at - 1), corners[(at + 1) % corners.length]].map((other) => between(corner, other, 0.3));
    pen.lineTo(from.x, from.y);
    pen.quadraticCurveTo(corner.x, corner.y, to.x, to.y);
  });
  pen.fillStyle = colour;
  pen.fill();
}

function drawHead(pen, { head, size, across, ahead }, look, edge) {
  const radius = size * HEAD;
  const disc = (colour, x, y, share) => {
    pen.beginPath();
    pen.arc(head.x + x * radius, head.y + y * radius, radius * share, 0, 2 * Math.PI);
    pen.fillStyle = colour;
    pen.fill();
  };
  if (size > OUTLINED_FROM_PIXELS) disc(OUTLINE, 0, 0, 1 + edge / 2 / radius);
  disc(look.hair, 0, 0, 1);
  // The face shrinks to the nape of the neck as the player turns away.
  const face = 0.72 - 0.2 * ahead - 0.12 * Math.max(ahead, 0) - 0.08 * Math.max(-ahead, 0);
  disc(look.skin, across * 0.24, 1 - face - 0.08 * Math.abs(across), face);
  if (radius < 6 || ahead > 0.3) return;
  for (const eye of [-1, 1]) {
    if (ahead < -0.4 || eye * across > 0) disc(OUTLINE, across * 0.45 - eye * ahead * 0.32, 0.1, 0.1);
  }
  if (radius < 10 || ahead > -0.7) return;
  pen.beginPath();
  pen.arc(head.x + across * 0.45 * radius, head.y + 0.36 * radius, radius * 0.28, 0, Math.PI);
  pen.fill();
}

// Where the ball is when this figure has it: in the right hand, and far enough out to leave the number and the face clear.
export function ballInHand({ arms: [, [, , hand]], chest, size, across, ahead }) {
  const outwards = Math.sign(across + ahead * 0.9) || 1;
  const clear = Math.hypot(hand.x - chest.x, Math.min(Math.abs(hand.y - chest.y), size * 0.2)) > size * 0.27;
  return { x: clear ? hand.x : chest.x + outwards * size * 0.27, y: hand.y };
}

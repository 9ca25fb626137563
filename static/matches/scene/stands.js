// Draws the four stands, their hoardings and the crowd, who rise when their side scores.

import { scatter } from "./maths.js";
import { decal, lettering, polygon } from "./pen.js";

const SKINS = ["#f3c9a5", "#e0a878", "#bf8552", "#94603a", "#65402a"];
const COATS = ["#39465e", "#8f9bb0", "#d9dee8"];
const [ROWS, ROW_DEPTH, ROW_RISE, SEAT_WIDTH, HOARDING_HEIGHT, HOARDING_WIDTH] = [9, 1.5, 1.05, 1.9, 1.9, 22];
// A spectator's size in metres, and in pixels on the sheet of sprites.
const FAN = { width: 2.4, height: 3, pixelsWide: 48, pixelsHigh: 60 };
const FANS_OF_A_SIDE = 10;
const SEATS_IN_A_BLOCK = 6;

// Each stand runs for `length` metres from a corner in the direction `along`, and rises in the direction `back`. `home`
// is the share of its crowd who support the home side.
const STANDS = [
  { x: -16, y: -6, along: [1, 0], back: [0, -1], length: 132, home: 0.5 },
  { x: 116, y: -6, along: [0, 1], back: [1, 0], length: 82, home: 0.8 },
  { x: 116, y: 76, along: [-1, 0], back: [0, 1], length: 132, home: 0.5 },
  { x: -16, y: 76, along: [0, -1], back: [-1, 0], length: 82, home: 0.2 },
];

// The images that `drawStands` needs. The sheet has a column for each kind of fan, sitting above and cheering below.
export function standImages(clubs, font) {
  const sheet = Object.assign(document.createElement("canvas"), { width: 2 * FANS_OF_A_SIDE * FAN.pixelsWide, height: 2 * FAN.pixelsHigh });
  const pen = sheet.getContext("2d");
  pen.lineCap = "round";
  for (let kind = 0; kind < 2 * FANS_OF_A_SIDE; kind++) {
    const { shirt, trim } = clubs[Math.floor(kind / FANS_OF_A_SIDE)];
    const top = [shirt, shirt, COATS[0], shirt, trim, shirt, COATS[1], shirt, shirt, COATS[2]][kind % FANS_OF_A_SIDE];
    for (const row of [0, 1]) {
      pen.setTransform(1, 0, 0, 1, (kind + 0.5) * FAN.pixelsWide, row * FAN.pixelsHigh);
      drawFan(pen, top, SKINS[(kind * 3 + (kind >> 2)) % SKINS.length], row === 1);
    }
  }
  // A sitting crowd is in shadow, so that it doesn't draw the eye from the play.
  pen.resetTransform();
  Object.assign(pen, { globalCompositeOperation: "source-atop", fillStyle: "#101b3070" });
  pen.fillRect(0, 0, sheet.width, FAN.pixelsHigh);
  const words = [["RUGBY SEVENS", "#8fb13c"], ...clubs.map(({ name }) => [name.toUpperCase(), "#93a1bb"])];
  return { sheet, hoardings: words.map(([text, colour]) => lettering(text, colour, font, 640, 56, 6)) };
}

function drawFan(pen, top, skin, cheering) {
  const line = (colour, width, ...ends) => {
    Object.assign(pen, { strokeStyle: colour, lineWidth: width });
    pen.stroke(new Path2D(`M${ends}`));
  };
  for (const side of cheering ? [-1, 1] : []) {
    line(skin, 6, side * 13, 28, side * 19, 7);
    line(top, 8, side * 9, 37, side * 13, 27);
  }
  line(top, 26, 0, 43, 0, 46);
  line("#22181a", 17, 0, 20, 0, 20.1);
  line(skin, 15, 0, 23, 0, 23.1);
}

// `cheer` is null, or { side, level, time }: whose fans are up, how far from 0 to 1, and the time for their jumping.
export function drawStands(pen, view, { sheet, hoardings }, cheer) {
  STANDS.forEach((stand, index) => {
    const { x, y, along, back, length } = stand;
    // A stand that has its back to the camera would hide the pitch, so its crowd is drawn on the flat.
    const facesUs = (view.eye.x - x) * back[0] + (view.eye.y - y) * back[1] < 0;
    const spot = (metres, behind, z) => [x + along[0] * metres + back[0] * behind, y + along[1] * metres + back[1] * behind, z];
    const band = (colour, front, rear, low, high) =>
      polygon(pen, view, colour, [spot(-front, front, low), spot(length + front, front, low), spot(length + rear, rear, high), spot(-rear, rear, high)]);
    // The ground under a stand is dark. Where none of that or of the seats is in view, there is nothing more to draw.
    const groundInView = band("#0b1526", 0, 150, 0, 0);
    const seatsInView = facesUs && band("#1a2740", 0, ROWS * ROW_DEPTH, HOARDING_HEIGHT, HOARDING_HEIGHT + ROWS * ROW_RISE);
    if (!groundInView && !seatsInView) return;
    const seatRow = (row, behind, floor) => {
      const spotAt = (metres, z) => spot(metres - behind, behind, floor + z);
      drawRow(pen, view, sheet, cheer, { number: index * ROWS + row, length: length + 2 * behind, home: stand.home, spotAt });
    };
    if (!facesUs) {
      for (let row = 0; row < ROWS; row++) seatRow(row, 4.5 + row * ROW_DEPTH * 1.6, 0);
      return;
    }
    for (let row = ROWS - 1; row >= 0; row--) seatRow(row, (row + 0.4) * ROW_DEPTH, HOARDING_HEIGHT + row * ROW_RISE - 0.5);
    band("#101d36", 0, 0, 0, HOARDING_HEIGHT);
    const boards = Math.round(length / HOARDING_WIDTH);
    for (let board = 0; board < boards; board++) {
      const width = length / boards;
      const image = hoardings[board % 2 ? 0 : 1 + ((board / 2) % 2)];
      decal(pen, view, image, spot(board * width, 0, HOARDING_HEIGHT - 0.1), [along[0] * width, along[1] * width, 0], [0, 0, 0.2 - HOARDING_HEIGHT]);
    }
  });
}

function drawRow(pen, view, sheet, cheer, { number, length, home, spotAt }) {
  const seats = Math.floor(length / SEAT_WIDTH);
  const seatAt = (seat, z = 0) => view.project(...spotAt((seat + 0.25 + (number % 2) / 2) * SEAT_WIDTH, z));
  for (let first = 0; first < seats; first += SEATS_IN_A_BLOCK) {
    const middle = seatAt(first + SEATS_IN_A_BLOCK / 2);
    const reach = SEATS_IN_A_BLOCK * SEAT_WIDTH * middle.scale * 0.7;
    if (middle.x < -reach || middle.x > view.width + reach || middle.y < -reach || middle.y > view.height + reach) continue;
    for (let seat = first; seat < Math.min(first + SEATS_IN_A_BLOCK, seats); seat++) {
      const seed = 3 * (number * 100 + seat);
      const side = scatter(seed) < home ? 0 : 1;
      const eagerness = scatter(seed + 1);
      if (eagerness < 0.08) continue;
      const up = cheer?.side === side && cheer.level > 1 - eagerness;
      const { x, y, scale } = seatAt(seat, up ? 0.45 + 0.5 * Math.abs(Math.sin(cheer.time / 130 + eagerness * 40)) : 0);
      const [width, height] = [FAN.width * scale, FAN.height * scale];
      if (x < -width || x > view.width + width || y < 0 || y > view.height + height) continue;
      const kind = side * FANS_OF_A_SIDE + Math.floor(scatter(seed + 2) * FANS_OF_A_SIDE);
      pen.drawImage(sheet, kind * FAN.pixelsWide, up ? FAN.pixelsHigh : 0, FAN.pixelsWide, FAN.pixelsHigh, x - width / 2, y - height, width, height);
    }
  }
}

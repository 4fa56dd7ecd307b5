// Draws a won match or championship as a square picture: a card of the deck, lying on the patio's floor.
import { asPng, card, drawing, patio, place, SIZE, write } from "./canvas.js";

const MIDDLE = SIZE / 2;
const CARD = { x: 70, y: 170, width: 940, height: 850 };
const FACES_Y = 572;
const [INK, FADED, BLUE, RED, GOLD] = ["#2b1d16", "#66533c", "#1b4678", "#a8431c", "#c08a2c"];
const FAN = ["1c", "1e", "7o", "1b", "1o"];

function roundFace(pen, face, x, y, width) {
  pen.save();
  pen.fillStyle = "#e9d3a4";
  pen.beginPath();
  pen.arc(x, y, width / 2, 0, 2 * Math.PI);
  pen.fill();
  pen.clip();
  place(pen, face, x - width / 2, y - width / 2, width, width);
  pen.restore();
}

function scenery(pen, art, cards) {
  card(pen, CARD.x, CARD.y, CARD.width, CARD.height, 36);
  Object.assign(pen, { strokeStyle: GOLD, lineWidth: 3 });
  pen.strokeRect(CARD.x + 26, CARD.y + 26, CARD.width - 52, CARD.height - 52);
  for (let tile = 0; tile < 12; tile++) place(pen, art.frieze, CARD.x + 26 + tile * 74, CARD.y + CARD.height - 63, 74.5, 37);
  // The middle of the fan lies on top.
  for (const index of [0, 4, 1, 3, 2]) {
    pen.save();
    pen.translate(MIDDLE, 640);
    pen.rotate((index - 2) * 0.19);
    card(pen, -70, -612, 140, 210, 12);
    place(pen, cards[index], -70, -612, 140, 210);
    pen.restore();
  }
}

function side(pen, art, { name, total, hasWon }, faces, x, room) {
  const width = Math.min(210, room / (faces.length > 1 ? 2.35 : 1.45));
  const centres = faces.map((_, index) => x + (index - (faces.length - 1) / 2) * width * 0.9);
  faces.forEach((face, index) => {
    roundFace(pen, face, centres[index], FACES_Y, width);
  });
  // Partners get half of the wreath each.
  for (const [centre, from] of hasWon ? [[centres[0], -0.75], [centres.at(-1), -0.135]] : []) {
    pen.save();
    pen.beginPath();
    pen.rect(centre + from * width, 0, 0.885 * width, SIZE);
    pen.clip();
    place(pen, art.wreath, centre - 0.75 * width, FACES_Y - 0.75 * width, 1.5 * width, 1.5 * width);
    pen.restore();
  }
  const below = FACES_Y + width * 0.68;
  write(pen, name, x, below + 40, 44, INK, room - 20, "Source Sans");
  write(pen, String(total), x, below + 166, 140, hasWon ? RED : FADED, room - 30);
}

// The champion and the cup, with the regulars in a row below.
async function gather(pen, art, [winner, ...regulars]) {
  const [own, cup, ...others] = await Promise.all([
    drawing(winner, "portrait"),
    drawing({ keepsake: "champion" }, "keepsake"),
    ...regulars.map((face) => drawing(face, "portrait")),
  ]);
  roundFace(pen, own, 420, 595, 200);
  place(pen, art.wreath, 270, 445, 300, 300);
  place(pen, cup, 565, 455, 270, 270);
  others.forEach((face, index) => {
    roundFace(pen, face, 165 + index * 107, 832 - 5 * (index - 3.5) ** 2, 116);
  });
}

export async function drawResult({ title, sides = [], gathering, note }) {
  const names = ["frieze", "wreath", "blossom"];
  const [pen, drawings, cards, faces] = await Promise.all([
    patio(),
    Promise.all(names.map(async (name) => [name, await drawing({ drawing: name })])),
    Promise.all(FAN.map((code) => drawing({ art: `face-${code}` }))),
    Promise.all(sides.map((one) => Promise.all(one.faces.map((face) => drawing(face, "portrait"))))),
  ]);
  const art = Object.fromEntries(drawings);
  scenery(pen, art, cards);
  write(pen, "Escoba", MIDDLE, 322, 58, RED, 400);
  for (const x of [MIDDLE - 165, MIDDLE + 121]) place(pen, art.blossom, x, 280, 44, 44);
  write(pen, title, MIDDLE, 418, 92, BLUE, 820);
  write(pen, note, MIDDLE, 938, 30, FADED, 820, "Source Sans");
  const room = (CARD.width - 80) / sides.length;
  sides.forEach((one, index) => {
    side(pen, art, one, faces[index], CARD.x + 40 + room * (index + 0.5), room);
  });
  if (gathering) await gather(pen, art, gathering);
  return asPng(pen);
}

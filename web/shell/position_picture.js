// Draws a position as a square picture: the table and the hand on the cloth, under a question.
import { asPng, backgroundOf, card, patio, place, SIZE, write } from "./canvas.js";
import { createElements } from "./elements.js";

const MIDDLE = SIZE / 2;
const CLOTH = { x: 50, y: 50, width: 980, height: 980 };
const [WIDEST, TALL, GAP] = [190, 1.5, 14];
// For the table, and then the hand: where its cards begin, and how much height they have.
const BANDS = [
  [245, 330],
  [650, 290],
];

// The page's own styles lay the card out, unseen, and each of its parts is copied. So any deck looks as it does there.
async function face(pen, shape, x, y, width) {
  const [probe] = createElements([shape]);
  probe.style.cssText = `--w: ${width}px; position: fixed; left: ${x}px; top: ${y}px; visibility: hidden`;
  document.body.append(probe);
  const parts = [...probe.firstChild.children].filter((part) => part.offsetWidth);
  const images = await Promise.all(parts.map(backgroundOf));
  card(pen, x, y, width, width * TALL, width * 0.08);
  parts.forEach((part, index) => {
    const [box, style] = [part.getBoundingClientRect(), getComputedStyle(part)];
    const [across, down, side] = [box.x + box.width / 2, box.y + box.height / 2, Math.min(box.width, box.height)];
    if (part.matches(".pip")) place(pen, images[index], across - side / 2, down - side / 2, side, side);
    else place(pen, images[index], box.x, box.y, box.width, box.height);
    pen.fillStyle = style.backgroundColor;
    pen.beginPath();
    pen.roundRect(box.x, box.y, box.width, box.height, side / 2);
    pen.fill();
    const size = Number.parseFloat(style.fontSize);
    if (part.textContent) write(pen, part.textContent, across, down + size * 0.35, size, style.color, width);
  });
  probe.remove();
}

// In as many lines as make the cards largest.
async function band(pen, { title, cards }, [top, height]) {
  const widthIn = (lines) =>
    Math.min(WIDEST, (CLOTH.width - 100) / Math.ceil(cards.length / lines) - GAP, (height / lines - GAP) / TALL);
  const lines = [1, 2, 3].reduce((best, other) => (widthIn(other) > widthIn(best) ? other : best));
  const [width, inLine] = [widthIn(lines), Math.ceil(cards.length / lines)];
  const spare = height - lines * (width * TALL + GAP);
  write(pen, title, MIDDLE, top - 16, 36, "#e2f1e4", 600, "Source Sans");
  await Promise.all(
    cards.map((shape, index) => {
      const line = Math.floor(index / inLine);
      const count = Math.min(inLine, cards.length - line * inLine);
      const x = MIDDLE + ((index % inLine) - count / 2) * (width + GAP) + GAP / 2;
      return face(pen, shape, x, top + spare / 2 + line * (width * TALL + GAP), width);
    }),
  );
}

export async function drawPosition({ title, rows, note }) {
  const pen = await patio();
  Object.assign(pen, { fillStyle: "#17553f", strokeStyle: "#1b4678", lineWidth: 22 });
  pen.beginPath();
  pen.roundRect(CLOTH.x, CLOTH.y, CLOTH.width, CLOTH.height, 60);
  pen.fill();
  pen.stroke();
  write(pen, title, MIDDLE, 160, 76, "#f9cf62", 860);
  write(pen, `Escoba · ${note}`, MIDDLE, 990, 32, "#e2f1e4", 860, "Source Sans");
  await Promise.all(rows.map((row, index) => band(pen, row, BANDS[index])));
  return asPng(pen);
}

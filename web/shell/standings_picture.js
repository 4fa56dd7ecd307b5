// Draws a tournament's standings as a square picture, in two columns if they are long.
import { asPng, card, drawing, patio, place, SIZE, write } from "./canvas.js";

const MIDDLE = SIZE / 2;
const [INK, FADED, BLUE, RED] = ["#2b1d16", "#66533c", "#1b4678", "#a8431c"];
const [LEFT, TOP, WIDTH, HEIGHT, GAP] = [70, 290, 940, 670, 30];

// A row has its place, its name, and then its figures.
function line(pen, [rank, name, ...figures], x, y, width, size, colour) {
  const step = width * 0.125;
  write(pen, rank, x + step * 0.4, y, size, colour, step * 0.7);
  const room = width - step * (figures.length + 0.9);
  write(pen, name, x + step * 0.85, y, size, colour, room, "Source Sans", "left");
  figures.forEach((figure, index) => {
    write(pen, figure, x + width - step * (figures.length - index - 0.5), y, size, colour, step * 0.9);
  });
}

export async function drawStandings({ title, subtitle, heads, standings, leaders, notes }) {
  const [pen, wreath, cup] = await Promise.all([patio(), drawing({ drawing: "wreath" }), drawing({ art: "face-1c" })]);
  card(pen, 40, 40, SIZE - 80, SIZE - 80, 36);
  place(pen, wreath, 60, 52, 200, 200);
  place(pen, cup, 122, 90, 76, 114);
  write(pen, subtitle, 640, 120, 36, RED, 730, "Source Sans");
  write(pen, title, 640, 200, 72, BLUE, 730);
  const columns = standings.length > 12 ? 2 : 1;
  const [rows, width] = [Math.ceil(standings.length / columns), (WIDTH + GAP) / columns - GAP];
  const height = Math.min(150, HEIGHT / rows);
  const size = Math.min(height * 0.62, width / 16);
  standings.forEach((row, index) => {
    const [x, y] = [LEFT + Math.floor(index / rows) * (width + GAP), TOP + (index % rows) * height];
    if (y === TOP) line(pen, heads, x, y - 12, width, Math.min(24, width / 31), FADED);
    pen.fillStyle = index < leaders ? "#f6c64f" : index % rows % 2 ? "#0000" : "#f3e7c8";
    pen.fillRect(x, y, width, height);
    line(pen, row, x, y + height / 2 + size * 0.35, width, size, INK);
  });
  for (const [index, note] of notes.entries()) write(pen, note, MIDDLE, 992 + index * 30, 24, FADED, WIDTH, "Source Sans");
  return asPng(pen);
}

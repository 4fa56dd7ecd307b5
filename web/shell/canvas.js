// What the pictures that a player shares have in common. Each is a square, and lies on the patio's floor.
export const SIZE = 1080;
const STOCK = "#fffaea";

// Null if it is missing: the rest is still drawn.
export async function backgroundOf(element) {
  const src = getComputedStyle(element).backgroundImage.match(/url\("(.+?)"\)/)?.[1];
  const image = src && Object.assign(new Image(), { src });
  return image ? image.decode().then(() => image, () => null) : null;
}

// The picture that the styles give to an element with this data.
export function drawing(dataset, className = "") {
  const probe = Object.assign(document.createElement("span"), { className, hidden: true });
  Object.assign(document.body.appendChild(probe).dataset, dataset);
  const image = backgroundOf(probe);
  probe.remove();
  return image;
}

export function place(pen, image, ...box) {
  if (image) pen.drawImage(image, ...box);
}

// Centred as a rule, and smaller if it would not fit.
export function write(pen, text, x, y, size, colour, room, family = "Bitter", textAlign = "center") {
  const font = (pixels) => `700 ${pixels}px "${family}", Georgia, serif`;
  Object.assign(pen, { font: font(size), fillStyle: colour, textAlign });
  pen.font = font(size * Math.min(1, room / pen.measureText(text).width));
  pen.fillText(text, x, y);
}

export function card(pen, x, y, width, height, radius) {
  pen.save();
  Object.assign(pen, { fillStyle: STOCK, shadowColor: "#2a0f0599", shadowBlur: radius, shadowOffsetY: radius / 4 });
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
  pen.restore();
}

export async function patio() {
  const [floor, vine, bough] = await Promise.all(["floor", "vine", "bough"].map((name) => drawing({ drawing: name })));
  const pen = Object.assign(document.createElement("canvas"), { width: SIZE, height: SIZE }).getContext("2d");
  pen.fillStyle = "#b9653f";
  pen.fillRect(0, 0, SIZE, SIZE);
  for (let tile = 0; tile < 9; tile++) place(pen, floor, (tile % 3) * 360, Math.floor(tile / 3) * 360, 360, 360);
  place(pen, vine, 0, 0, 312, 336);
  place(pen, bough, SIZE - 338, 0, 338, 286);
  return pen;
}

export const asPng = (pen) => new Promise((resolve) => pen.canvas.toBlob(resolve, "image/png"));

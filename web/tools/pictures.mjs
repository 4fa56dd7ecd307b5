// The build's PNG pictures. `require` finds the pinned npm packages.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// A palette makes these drawings a third of the size, and some chats show no preview over 300 KB.
const COLOURS = 256;

function smallPng(require, pixels, width, height) {
  return Buffer.from(require("upng-js").encode([new Uint8Array(pixels).buffer], width, height, COLOURS));
}

// resvg must have been initialised. It is given one font and sees no others, so every machine draws the same.
export function drawPreview(require, folder) {
  const { Resvg } = require("@resvg/resvg-wasm");
  const bitter = readFileSync(require.resolve("@fontsource/bitter/files/bitter-latin-700-normal.woff2"));
  const drawing = readFileSync(join(folder, "preview.svg"), "utf8");
  const { pixels, width, height } = new Resvg(drawing, { font: { fontBuffers: [bitter] } }).render();
  writeFileSync(join(folder, "preview.png"), smallPng(require, pixels, width, height));
}

export function shrinkPictures(require, folder) {
  const { decode, toRGBA8 } = require("upng-js");
  for (const name of readdirSync(folder).filter((name) => name.endsWith(".png"))) {
    const picture = decode(readFileSync(join(folder, name)));
    writeFileSync(join(folder, name), smallPng(require, toRGBA8(picture)[0], picture.width, picture.height));
  }
}

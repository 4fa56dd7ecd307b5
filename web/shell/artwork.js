// Cuts the deck's sprite into one image for each face and pip, which `data-art` shows.
// An image costs a card one element to lay out, where a <use> of the sprite costs a hundred or more.
export function showArtwork(text) {
  const sprite = new DOMParser().parseFromString(text, "image/svg+xml");
  const symbols = [...sprite.querySelectorAll("symbol")];
  if (!symbols.length || sprite.querySelector("parsererror")) throw new Error("That is not the deck");
  const escaped = new Map();

  function gather(id, found) {
    if (found.has(id)) return found;
    const part = sprite.getElementById(id);
    if (!escaped.has(id)) escaped.set(id, encodeURIComponent(part.outerHTML));
    found.add(id);
    for (const use of part.querySelectorAll("use")) gather(use.getAttribute("href").slice(1), found);
    if (part.hasAttribute("href")) gather(part.getAttribute("href").slice(1), found);
    return found;
  }

  const addresses = [];
  const rules = symbols.map((symbol) => {
    const parts = [...gather(symbol.id, new Set())].map((id) => escaped.get(id)).join("");
    const [width, height] = symbol.getAttribute("viewBox").split(" ").slice(2);
    const [head, tail] = [
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"><defs>`,
      `</defs><use href="#${symbol.id}"/></svg>`,
    ].map(encodeURIComponent);
    addresses.push(`data:image/svg+xml,${head}${parts}${tail}`);
    return `[data-art="${symbol.id}"] { background-image: url("${addresses.at(-1)}"); }`;
  });
  document.head.append(Object.assign(document.createElement("style"), { textContent: rules.join("\n") }));
  return addresses;
}

const opened = [];

// Opens the images one by one while nothing is happening, so that no deal waits for them.
export function openWhenIdle(addresses) {
  window.requestIdleCallback?.(() => {
    if (opened.length === addresses.length) return;
    const image = Object.assign(new Image(), { src: addresses[opened.length] });
    opened.push(image);
    image.onload = () => openWhenIdle(addresses);
  });
}

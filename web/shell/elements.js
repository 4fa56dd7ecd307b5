// Makes a whole subtree in one call, which costs Python far less than a call for each element.
const SVG_TAGS = new Set(["svg", "polyline", "path"]);

function build(shape) {
  if (typeof shape === "string") return document.createTextNode(shape);
  const [tag, attributes, children] = shape;
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.map(build));
  return element;
}

export const createElements = (shapes) => shapes.map(build);
export const createElement = (json) => build(JSON.parse(json));

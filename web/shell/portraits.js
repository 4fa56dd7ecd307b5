// The portraits come in one style sheet. Added by script, it holds up neither the first paint nor Python.
let rules = [];

export function loadPortraits(href) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  link.onload = () => {
    rules = [...link.sheet.cssRules];
  };
  link.onerror = () => {
    link.remove();
    addEventListener("online", () => loadPortraits(href), { once: true });
  };
  document.head.append(link);
}

// The pictures that replace a face already on show, which are best opened beforehand.
export function moodAddresses() {
  return rules
    .filter((rule) => rule.selectorText?.includes("data-mood"))
    .map((rule) => rule.style.backgroundImage.slice('url("'.length, -'")'.length));
}

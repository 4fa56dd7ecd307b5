// The portraits come in one style sheet. Added by script, it holds up neither the first paint nor Python.
let link;

export function loadPortraits(href) {
  link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  link.onerror = () => {
    link.remove();
    addEventListener("online", () => loadPortraits(href), { once: true });
  };
  document.head.append(link);
}

// The pictures that replace a face already on show, which must be open by then or it would blink.
export function moodAddresses() {
  return [...(link.sheet?.cssRules ?? [])]
    .filter((rule) => rule.selectorText.includes("data-mood"))
    .map((rule) => rule.style.backgroundImage.slice('url("'.length, -'")'.length));
}

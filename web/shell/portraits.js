// The portraits come in one style sheet. Added by script, it holds up neither the first paint nor Python.
export function loadPortraits(href) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  link.onerror = () => {
    link.remove();
    addEventListener("online", () => loadPortraits(href), { once: true });
  };
  document.head.append(link);
}

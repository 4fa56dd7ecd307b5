// The cards' pictures and the portraits each come in a style sheet. Added by script, it holds up neither the first
// paint nor Python.
const PAUSE_ICONS = ["menu", "help", "settings"];
const opened = [];

// Gives the sheet's rules, or none if it failed to come.
export async function loadSheet(href) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  const rules = await new Promise((done) => {
    link.onload = () => done([...(link.sheet?.cssRules ?? [])]);
    link.onerror = () => done([]);
    document.head.append(link);
  });
  // A network's sign-in page loads too, but has no such rule.
  if (rules[0]?.style?.backgroundImage) return rules;
  link.remove();
  return [];
}

export async function loadPortraits(href) {
  if (!(await loadSheet(href)).length) addEventListener("online", () => loadPortraits(href), { once: true });
}

function openCard(rule) {
  opened.push(Object.assign(new Image(), { src: rule.style.backgroundImage.slice('url("'.length, -2) }));
}

function openIcon(name) {
  const probe = Object.assign(document.createElement("span"), { className: "icon-button" });
  probe.dataset.icon = name;
  document.getElementById("air").append(probe);
  probe.getBoundingClientRect(); // styling it is what loads the picture
  probe.remove();
}

// Each picture is an SVG document, which is slow to open. Opened one by one beforehand, they keep no deal waiting.
export async function openWhenIdle(cardRules) {
  const steps = [...PAUSE_ICONS.map((name) => () => openIcon(name)), ...cardRules.map((rule) => () => openCard(rule))];
  for (const step of window.requestIdleCallback ? steps : []) {
    await new Promise((idle) => requestIdleCallback(idle));
    step();
  }
}

"""Scripts that look for what is wrong with the screen on show."""

# axe judges the contrast only of what can be seen.
VIOLATIONS = """async () => {
  window.showPage?.(true);
  const { violations } = await axe.run({resultTypes: ["violations"]});
  window.showPage?.(false);
  return violations.map((found) => `${found.id}: ${found.nodes.map((node) => node.target)}`);
}"""
CUT_OFF = """() => [...document.querySelectorAll("body *")].filter((part) => {
  if (part.closest(".unseen, svg, .card, .small-card, .back, [aria-hidden]")) return false;
  if (!part.checkVisibility()) return false;
  const { left, right } = part.getBoundingClientRect();
  const spills = part.matches("button, .paper, .prompt, .seat") && part.scrollWidth > part.clientWidth + 6;
  return left < -1 || right > innerWidth + 1 || spills;
}).map((part) => `${part.className || part.tagName}: ${part.textContent.slice(0, 20)}`)"""
# Text that is drawn under 11 px, whether its size comes from a font, a container or a transform.
TINY_TEXT = """() => [...document.querySelectorAll("body *")].flatMap((part) => {
  if (!part.checkVisibility() || part.closest(".unseen")) return [];
  const own = [...part.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
  const texts = [[null, own.map((node) => node.data).join("").trim() || part.value || part.placeholder]];
  for (const pseudo of ["::before", "::after"]) {
    texts.push([pseudo, getComputedStyle(part, pseudo).content.match(/^"(.+)"$/)?.[1]]);
  }
  return texts.filter(([, text]) => text).flatMap(([pseudo, text]) => {
    const { fontSize, visibility } = getComputedStyle(part, pseudo);
    let size = parseFloat(fontSize) * (part.getScreenCTM?.().d ?? 1);
    for (let outer = part; outer; outer = outer.parentElement) {
      const { transform, scale, zoom } = getComputedStyle(outer), { c, d } = new DOMMatrix(transform);
      size *= Math.hypot(c, d) * (parseFloat(scale.split(" ").at(-1)) || 1) * zoom;
    }
    const name = part.className || part.tagName;
    return size < 10.99 && visibility === "visible" ? [`${name}: ${text}, ${size.toFixed(1)} px`] : [];
  });
})"""
# An init script: keeps in `heard` what a screen reader is told.
LISTEN = """{
  window.heard = [];
  new MutationObserver((changes) => changes.forEach(({ target, addedNodes }) => {
    if (target.matches?.("[aria-live]")) heard.push(...[...addedNodes].map((line) => line.textContent));
  })).observe(document, {subtree: true, childList: true});
}"""
SIZES = ((320, 568), (360, 640), (390, 844), (568, 320), (844, 390), (768, 1024), (1024, 600), (1280, 800))
FAULTS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const overflows = (part) =>
    part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1;
  const scrollers = all(".result-part").filter((part) => getComputedStyle(part).overflowY === "auto");
  const faults = all("html, #app, .result, .final, .button, .seat, .neighbour, .last-play, .prompt")
    .concat(scrollers).filter(overflows).map((part) => `overflows: ${part.className || part.id}`);
  for (const part of all("main button")) {
    const { x, y, width, height, right, bottom } = part.getBoundingClientRect();
    const name = part.dataset.action ?? part.dataset.card;
    if (x < 0 || y < 0 || right > innerWidth || bottom > innerHeight) faults.push(`outside: ${name}`);
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!part.contains(top)) faults.push(`hidden: ${name}`);
    if (part.dataset.action && Math.min(width, height) < 43.9) faults.push(`small: ${name}`);
    if (part.matches(".controls *") && y < innerHeight / 2) faults.push(`far: ${name}`);
  }
  return faults;
}"""
# In a picture of a table: whatever lies on something else, or outside the picture, or is too small to tap.
CHAIR_FAULTS = """() => {
  const parts = [...document.querySelectorAll(".sitter, .plate, .on-cloth > *")]
    .filter((part) => part.checkVisibility({visibilityProperty: true}));
  const name = (part) => `${part.closest(".chair")?.dataset.place ?? "cloth"} ${part.className}`;
  const frame = document.querySelector(".table-picture")?.getBoundingClientRect();
  return parts.flatMap((part, index) => {
    const box = part.getBoundingClientRect(), chair = part.closest(".chair");
    const faults = parts.slice(index + 1).filter((other) => {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      const across = Math.min(right, box.right) - Math.max(left, box.left);
      const down = Math.min(bottom, box.bottom) - Math.max(top, box.top);
      return !chair?.contains(other) && across > 1 && down > 1;
    }).map((other) => `${name(part)} meets ${name(other)}`);
    const margins = [box.x - frame.x, box.y - frame.y, frame.right - box.right, frame.bottom - box.bottom];
    if (Math.min(...margins) < -1) faults.push(`outside: ${name(part)}`);
    if (part.matches(".sitter, button") && Math.min(box.width, box.height) < 43.9) {
      faults.push(`small: ${name(part)}`);
    }
    return faults;
  });
}"""


def resize(player, width, height):
    """The game draws what only a large screen has, or takes it away, at the next frame."""
    player.page.set_viewport_size({"width": width, "height": height})
    player.page.evaluate("new Promise(requestAnimationFrame)")

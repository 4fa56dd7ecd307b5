// An icon is an SVG document, which is slow to open. This opens those of Pause beforehand, one at a time.
export function openIcons([name, ...rest] = ["menu", "help", "settings"]) {
  if (!name) return;
  window.requestIdleCallback?.(() => {
    const probe = Object.assign(document.createElement("span"), { className: "icon-button" });
    probe.dataset.icon = name;
    document.getElementById("air").append(probe);
    probe.getBoundingClientRect(); // styling it is what loads the picture
    probe.remove();
    openIcons(rest);
  });
}

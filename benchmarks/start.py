"""A first visit's bytes, and a returning start against stock Pyodide's. Run: python -m benchmarks.start"""

import shutil
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from e2e.support.first_visit import first_visit
from e2e.support.hosting import Host, launch_chromium
from escoba.cli.site.builder import cached_site
from escoba.cli.site.toolchain import Toolchain

RUNS = 15
BLANK_PAGE = """<!doctype html><html data-state="loading"><script type="module" src="dist/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.dataset.state = "menu"
</script>"""
STOPWATCH = """new MutationObserver(() => (window.startedAt ??= performance.now()))
  .observe(document, {subtree: true, attributeFilter: ["data-state"]})"""


def blank_site(folder):
    packages = Toolchain().packages
    shutil.copytree(packages / "pyodide", folder / "pyodide")
    shutil.copytree(packages / "@pyscript/core/dist", folder / "dist")
    (folder / "index.html").write_text(BLANK_PAGE)
    return folder


def start_ms(page, url):
    page.goto("about:blank")
    page.goto(url)
    return page.wait_for_function("() => window.startedAt").json_value()


def main():
    site = cached_site()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        sent, before_play = first_visit(browser, site)
        whole, early = sum(size for _, size in sent), sum(size for name, size in sent if name in before_play)
        print(f"first visit: {whole:,} bytes as GitHub Pages sends them, {early:,} of them before play")
        hosts = Host(site), Host(blank_site(Path(folder)))
        page = browser.new_page()
        page.add_init_script(STOPWATCH)
        page.goto(hosts[0].url + "#play")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        runs = [[start_ms(page, host.url + "#play") for host in hosts] for _ in range(RUNS + 1)][1:]
    game, blank = map(median, zip(*runs, strict=True))
    print(f"start: {game:.0f} ms against {blank:.0f} ms for a blank page, a ratio of {game / blank:.2f}")


if __name__ == "__main__":
    main()

"""A first visit's bytes, and a returning start against a blank PyScript page's.

The bytes are the bodies sent until the menu says Ready offline, by a host that caches and compresses as
GitHub Pages does: gzip at level 5 for text, SVG, JSON and WebAssembly, and nothing else. A start is the
median of fifteen alternating loads over loopback, until Python answers input. The game comes from its service
worker, and the blank page is PyScript on stock Pyodide. Given the folder of another build, it measures that
too.
"""

import shutil
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks._builds import report, sites
from e2e.support.first_visit import first_visit
from e2e.support.hosting import Host, launch_chromium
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
    builds = sites()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for site in builds:
            sent, before_play = first_visit(browser, site)
            early = sum(size for name, size in sent if name in before_play)
            print(f"a first visit: {sum(size for _, size in sent):,} bytes, {early:,} of them before play")
        urls = [Host(site).url + "#play" for site in (*builds, blank_site(Path(folder)))]
        page = browser.new_page()
        page.add_init_script(STOPWATCH)
        for url in urls[:-1]:
            page.goto(url)
            page.wait_for_function("() => navigator.serviceWorker.controller")
        runs = [[start_ms(page, url) for url in urls] for _ in range(RUNS + 1)][1:]
    *games, blank = map(median, zip(*runs, strict=True))
    for game in games:
        report("a start, against a blank page's", [game, blank])


if __name__ == "__main__":
    main()

"""The site's size, and its start against stock Pyodide's. Run: python -m e2e.bench_start"""

import gzip
import shutil
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from e2e.support.hosting import Host, launch_chromium
from escoba.cli.site.builder import cached_site
from escoba.cli.site.toolchain import Toolchain

RUNS = 7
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
    size = sum(len(gzip.compress(path.read_bytes())) for path in site.rglob("*") if path.is_file())
    print(f"site: {size / 1e6:.2f} MB gzipped")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        hosts = Host(site), Host(blank_site(Path(folder)))
        page = launch_chromium(playwright).new_page()
        page.add_init_script(STOPWATCH)
        page.goto(hosts[0].url + "#play")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        runs = [[start_ms(page, host.url + "#play") for host in hosts] for _ in range(RUNS + 1)][1:]
    game, blank = map(median, zip(*runs, strict=True))
    print(f"start: {game:.0f} ms against {blank:.0f} ms for a blank page, a ratio of {game / blank:.2f}")


if __name__ == "__main__":
    main()

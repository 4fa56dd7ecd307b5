"""A stand-in for GitHub Pages, and the browser that visits it."""

import gzip
import lzma
import os
import re
import shutil
import subprocess
import sys
import threading
import time
from functools import lru_cache
from http.server import ThreadingHTTPServer
from pathlib import Path

from escoba.cli.site.server import SiteHandler
from escoba.cli.site.toolchain import fingerprint

SUBPATH = "/someone/escoba/"
# The shell comes first because it has no browser window to draw for each visitor.
_CHROMIUM_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
# Pages compresses by media type. Archives, fonts, PNG images and anything unknown are sent as they are here.
_COMPRESSED_BY_PAGES = re.compile(r"text/|image/svg\+xml|application/(json|manifest\+json|wasm)")
# The game's usual relays are real ones. To a page under test, every socket but a loopback one fails at once.
LOOPBACK_SOCKETS_ONLY = """{
  window.socketsAskedFor = [];
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      socketsAskedFor.push(url);
      if (new URL(url).hostname !== "127.0.0.1") throw new DOMException(url, "SecurityError");
      super(url);
    }
  };
}"""
# A test's page is gone before optimising its WebAssembly has paid for itself, and has no use for a GPU.
THRIFTY_FLAGS = ("--js-flags=--liftoff-only", "--disable-gpu", "--in-process-gpu")
# A page that cannot be seen is still laid out and takes taps, but costs no painting. `showPage` undoes it.
# Like Safari, it has no idle callbacks, so it does not open every card's picture ahead of need.
UNPAINTED = """{
  delete window.requestIdleCallback;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`html, dialog, ::backdrop { opacity: 0 !important }
    body::before, .menu::before { background-image: none !important }`);
  window.showPage = (isShown) => void (document.adoptedStyleSheets = isShown ? [] : [sheet]);
  showPage(false);
}"""

# A visitor who sends this gets the large files as the service worker holds them, and starts sooner.
UNPACKED = {"Escoba-Inflated": "yes"}


def is_fault(message):
    """The browser also logs each failure to reach a relay that a test has stopped."""
    return message.type == "error" and not message.text.startswith("WebSocket connection to 'ws://127.0.0.1:")


@lru_cache(maxsize=64)
def _gzipped(content):
    return gzip.compress(content, 5)


@lru_cache(maxsize=2)
def _unpacked_files(site):
    """The large files by path, and the page that expects their sizes."""
    files, page = {}, (site / "index.html").read_bytes()
    for file in site.rglob("*.bin"):
        files[file] = lzma.decompress(file.read_bytes())
        page = page.replace(b'"size":%d,' % file.stat().st_size, b'"size":%d,' % len(files[file]))
    return files | {site / "index.html": page}


class Host:
    """Serves a site under a subpath on loopback, and can withhold or damage its files.

    With `like_pages`, it also compresses and allows caching as GitHub Pages does, and notes what it sends.
    """

    def __init__(self, site, *, like_pages=False):
        self.site = site
        self.sent = []  # each file's path in the site, and the bytes that travelled
        self.requests = []
        self.withheld = None  # a pattern for paths that get an error
        self.damaged = None  # a pattern for paths that get the wrong bytes
        self.delayed = None  # a pattern for paths that come after all the others
        self.unplugged = False
        host = self

        class Handler(SiteHandler):
            def do_GET(self):  # noqa: N802
                if host.unplugged:
                    return
                host.requests.append(self.path)
                if host.delayed and re.search(host.delayed, self.path):
                    time.sleep(2)
                if not self.path.startswith(SUBPATH) or (
                    host.withheld and re.search(host.withheld, self.path)
                ):
                    self.send_error(404)
                elif host.damaged and re.search(host.damaged, self.path):
                    self.send_response(200)
                    self.end_headers()
                    self.wfile.write(b"<html>Please sign in to the wifi</html>")
                else:
                    self.directory = str(host.site)
                    self.path = self.path[len(SUBPATH) - 1 :]
                    if like_pages:
                        self.send_as_pages_does()
                    elif UNPACKED.keys() <= set(self.headers) and self.file in _unpacked_files(host.site):
                        self.send_unpacked()
                    else:
                        super().do_GET()

            @property
            def file(self):
                file = Path(self.translate_path(self.path))
                return file / "index.html" if file.is_dir() else file

            def send_unpacked(self):
                content = _unpacked_files(host.site)[self.file]
                self.send_response(200)
                self.send_header("Content-Type", self.guess_type(str(self.file).removesuffix(".bin")))
                for name, value in UNPACKED.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(content)

            def send_as_pages_does(self):
                file = self.file
                if not file.is_file():
                    self.send_error(404)
                    return
                content, media_type = file.read_bytes(), self.guess_type(file)
                tag = f'"{fingerprint([content])}"'
                is_held = self.headers["If-None-Match"] == tag
                self.send_response(304 if is_held else 200)
                self.send_header("ETag", tag)
                self.send_header("Vary", "Accept-Encoding")
                if is_held:
                    self.end_headers()
                    return
                if _COMPRESSED_BY_PAGES.match(media_type):
                    content = _gzipped(content)
                    self.send_header("Content-Encoding", "gzip")
                self.send_header("Content-Type", media_type)
                self.send_header("Content-Length", len(content))
                self.end_headers()
                host.sent.append((file.relative_to(host.site).as_posix(), len(content)))
                self.wfile.write(content)

            def end_headers(self):
                # With no-store, only the service worker can spare a download or hide a fault.
                self.send_header("Cache-Control", "max-age=600" if like_pages else "no-store")
                super().end_headers()

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUBPATH}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()


def chromium_options(playwright, *flags):
    """The one named in ESCOBA_CHROMIUM or on PATH, or else Playwright's own, installed if need be."""
    path = os.environ.get("ESCOBA_CHROMIUM") or next(filter(None, map(shutil.which, _CHROMIUM_NAMES)), None)
    if path is None and not Path(playwright.chromium.executable_path).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return {"executable_path": path, "args": [offline, *flags]}


def launch_chromium(playwright, *flags):
    return playwright.chromium.launch(**chromium_options(playwright, *flags))

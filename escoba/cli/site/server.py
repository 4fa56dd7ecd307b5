"""`escoba serve`: the built site on loopback."""

import sys
import threading
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from escoba.cli.site.toolchain import SiteError

# Fixed, because the browser keeps saved matches by address.
DEFAULT_PORT = 8015


class SiteHandler(SimpleHTTPRequestHandler):
    # Some systems' own tables lack or mistake these, and browsers refuse a module of the wrong type.
    extensions_map = {
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".txt": "text/plain; charset=utf-8",
    }

    def handle(self) -> None:
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True  # the tab was closed or reloaded

    def log_message(self, format: str, *args: Any) -> None:
        """Keeps the address on screen, where a log of requests would bury it."""


def _listen(site: Path, port: int) -> ThreadingHTTPServer:
    return ThreadingHTTPServer(("127.0.0.1", port), partial(SiteHandler, directory=str(site)))


def serve(site: Path, port: int | None, *, open_browser: bool) -> None:
    try:
        server = _listen(site, DEFAULT_PORT if port is None else port)
    except OSError as error:
        if port is not None:
            raise SiteError(f"cannot listen on port {port}: {error.strerror}") from None
        server = _listen(site, 0)
        print(
            f"Port {DEFAULT_PORT} is busy. Matches saved there will not show at this address.",
            file=sys.stderr,
        )
    with server:
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Escoba is at {address} (Ctrl+C stops it)", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.serve_forever()

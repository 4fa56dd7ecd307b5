"""WebKit and Firefox under Selenium, since Playwright drives only its own builds of them.

with visit("webkit") as player:
    player.open("#play").settle()
    player.screenshot("webkit.png")
"""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy

from e2e.support.clocks import HURRY
from e2e.support.hosting import Host
from e2e.support.selenium_player import SeleniumPlayer, watched_copy
from escoba.cli.site.builder import cached_site

BROWSERS = ("webkit", "firefox")
_WINDOW = (500, 900)
_FIREFOX_PREFERENCES = {
    # Firefox looks names up, and takes some requests round a proxy that fails, unless told not to.
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


class MissingBrowserError(Exception):
    """A program that is needed is not on PATH."""


def _program(*names, source):
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    raise MissingBrowserError(f"{names[0]} is not on PATH; it comes with {source}")


@contextmanager
def _dead_end():
    """A proxy that refuses every connection, for all addresses but the site's."""
    with socket.socket() as never_listening:
        never_listening.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{never_listening.getsockname()[1]}"
        yield Proxy({"httpProxy": address, "sslProxy": address, "noProxy": ["127.0.0.1"]})


@contextmanager
def _virtual_display():
    program = _program("Xvfb", source="Debian's xvfb")
    command = [program, "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            server.terminate()


# Each service is given its driver's path, so Selenium Manager, which downloads and reports, is never run.
@contextmanager
def _webkit(proxy, folder):
    program = _program("WebKitWebDriver", source="Debian's webkit2gtk-driver")
    options = webdriver.WebKitGTKOptions()
    options.proxy = proxy
    with _virtual_display() as display:
        environment = os.environ | {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            **{f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")},
        }
        with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program, env=environment)) as driver:
            yield driver


@contextmanager
def _firefox(proxy, folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox", source="Debian's firefox-esr")
    program = _program("geckodriver", source="conda-forge's geckodriver")
    options.proxy = proxy
    options.add_argument("-headless")
    for name, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(program, service_args=["--profile-root", str(folder)])
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def visit(browser, *, site=None, hurry=True, script=""):
    """A player in a fresh browser, with the site on loopback. Any page error fails the visit."""
    launch = {"webkit": _webkit, "firefox": _firefox}[browser]
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        driver = stack.enter_context(launch(stack.enter_context(_dead_end()), folder))
        driver.set_window_size(*_WINDOW)
        copy = watched_copy(site or cached_site(), folder / "site", (HURRY if hurry else "") + script)
        player = SeleniumPlayer(driver, stack.enter_context(closing(Host(copy))).url)
        yield player
        player.assert_no_errors()

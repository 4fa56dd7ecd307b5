"""Renews the manifest's screenshots, in web/screenshots, from the game as it is now.

python -m e2e.screenshots
"""

import json
import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from e2e.support.hosting import LOOPBACK_SOCKETS_ONLY, Host, launch_chromium
from e2e.support.player import Player
from escoba.cli.site.builder import cached_site
from escoba.cli.site.manifest import SCREENSHOTS
from escoba.cli.site.toolchain import Toolchain
from escoba.engine.record import format_record
from tests.support.positions import dealt

_MATCH = format_record(dealt("7o 9c 10e", "2c 3c 5c", table="3e 5b 8o 1c"))
_PHONE, _DESKTOP = {"width": 360, "height": 720}, {"width": 1120, "height": 700}


def _take(player: Player, path: Path) -> None:
    player.page.wait_for_load_state("networkidle")
    player.page.evaluate("document.activeElement.blur()")
    player.page.wait_for_timeout(1000)  # for the pictures to be drawn
    player.page.screenshot(path=path, scale="css" if "wide" in path.name else "device")


def _tour(browser: Browser, url: str, folder: Path) -> None:
    context = browser.new_context(
        viewport=_PHONE,
        device_scale_factor=1.5,
        has_touch=True,
        locale="es-ES",
        reduced_motion="reduce",
        service_workers="block",
    )
    context.add_init_script(LOOPBACK_SOCKETS_ONLY)
    player = Player(context.new_page(), url).open("")
    _take(player, folder / "menu.png")
    _take(player.go("ladder"), folder / "ladder.png")
    player.go("history").choose_file(json.dumps(_MATCH).encode())
    player.page.wait_for_selector("html[data-state=your-turn]")
    player.pick("7o+3e+5b")
    _take(player, folder / "table.png")
    player.page.set_viewport_size(_DESKTOP)
    _take(player, folder / "table-wide.png")


def main() -> None:
    with sync_playwright() as playwright, closing(Host(cached_site())) as host, TemporaryDirectory() as work:
        _tour(launch_chromium(playwright), host.url, Path(work))
        Toolchain().run("screenshots", Path(work))
        for picture in Path(work).iterdir():
            shutil.copy(picture, SCREENSHOTS)


if __name__ == "__main__":
    main()

"""Renews the manifest's screenshots, in web/screenshots, and the README's picture, from the game as it is.

python -m e2e.screenshots
"""

import json
import shutil
from base64 import b64encode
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
from escoba.engine.rules import CLASSIC
from escoba.game.game import new_game
from escoba.game.players import against
from tests.support.climbing import climbed
from tests.support.histories import date_of_match, unpacked_saves
from tests.support.paths import ROOT
from tests.support.positions import cut, dealt

_MATCH = format_record(dealt("7o 9c 10e", "2c 3c 5c", table="3e 5b 8o 1c"))
_PHONE, _DESKTOP = {"width": 360, "height": 720}, {"width": 1120, "height": 700}
_README_PICTURE = ROOT / "docs/screenshot.png"


def _arrive(browser: Browser, url: str, locale: str, scale: float) -> Player:
    context = browser.new_context(
        viewport=_PHONE,
        device_scale_factor=scale,
        has_touch=True,
        locale=locale,
        reduced_motion="reduce",
        service_workers="block",
    )
    context.add_init_script(LOOPBACK_SOCKETS_ONLY)
    return Player(context.new_page(), url).open("")


def _take(player: Player, path: Path | None = None) -> bytes:
    player.page.wait_for_load_state("networkidle")
    player.page.evaluate("document.activeElement.blur()")
    player.page.wait_for_timeout(1000)  # for the pictures to be drawn
    return player.page.screenshot(path=path, scale="css" if path and "wide" in path.name else "device")


def _for_the_manifest(browser: Browser, url: str, folder: Path) -> None:
    player = _arrive(browser, url, "es-ES", 1.5)
    _take(player, folder / "menu.png")
    _take(player.go("ladder"), folder / "ladder.png")
    player.go("history").choose_file(json.dumps(_MATCH).encode())
    player.page.wait_for_selector("html[data-state=your-turn]")
    player.pick("7o+3e+5b")
    _take(player, folder / "table.png")
    player.page.set_viewport_size(_DESKTOP)
    _take(player, folder / "table-wide.png")


def _for_the_readme(browser: Browser, url: str, path: Path) -> None:
    player = _arrive(browser, url, "en-GB", 1)
    page = player.page
    match = new_game(CLASSIC, against("hoarder", 2), f"{2:064x}", date_of_match(9))
    saves = unpacked_saves([*climbed("+beginner +sweeper -easy +easy"), match])
    page.evaluate("saves => void Object.assign(localStorage, saves)", saves)
    player.reload().go("play").take_turns(3)
    while player.some_move().count("+") < 2:
        player.take_turns(1)
    player.pick(player.some_move())
    table = _take(player)
    phones = [_take(player.go("")), table, _take(player.go("ladder"))]
    player.go("").sit_at(cut("classic-two", 1, 36)).tap("review")
    page.wait_for_selector("main progress")
    page.wait_for_selector("main progress", state="detached")
    player.tap("next-fault")
    page.wait_for_selector(".candidates")
    phones.append(_take(player))
    player.go("").tap("settings")
    for choice in ("language:es", "theme:dusk"):
        player.choose("prefer", choice)
    player.tap("close")
    player.sit_at(cut("setenta-four", 2, 12)).settle()
    phones.append(_take(player))

    row = browser.new_page(viewport={"width": 366 * len(phones) - 6, "height": _PHONE["height"]})
    images = "".join(f'<img src="data:image/png;base64,{b64encode(phone).decode()}">' for phone in phones)
    row.set_content(f'<body style="display: flex; gap: 6px; margin: 0">{images}')
    row.screenshot(path=path)


def main() -> None:
    with sync_playwright() as playwright, closing(Host(cached_site())) as host, TemporaryDirectory() as work:
        browser, for_readme = launch_chromium(playwright), Path(work) / _README_PICTURE.name
        _for_the_manifest(browser, host.url, Path(work))
        _for_the_readme(browser, host.url, for_readme)
        Toolchain().run("screenshots", Path(work))
        shutil.move(for_readme, _README_PICTURE)
        for picture in Path(work).iterdir():
            shutil.copy(picture, SCREENSHOTS)


if __name__ == "__main__":
    main()

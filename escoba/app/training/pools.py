"""The positions that are too many for the game's own file, and are fetched when a route first needs them."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any, Generic, TypeVar

from escoba._language import _
from escoba.app.device import Device
from escoba.app.screen import Context, Screen
from escoba.app.training.parts import BACK_TO_TRAIN, back_header
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import main_button

_Contents = TypeVar("_Contents")


class _Download(Generic[_Contents]):
    def __init__(self, device: Device, name: str, parse: Callable[[str], _Contents]) -> None:
        self._device, self._name, self._parse = device, name, parse
        self.contents: _Contents | None = None
        self.is_under_way = False
        self.on_arrival: Callable[[_Contents], None] | None = None

    def start(self) -> None:
        if not self.is_under_way:
            self.is_under_way = True
            self._device.fetch_pool(self._name, self._receive)

    def _receive(self, text: str) -> None:
        self.is_under_way = False
        with suppress(ValueError):
            self.contents = self._parse(text)
        if self.contents and self.on_arrival:
            self.on_arrival(self.contents)


@lru_cache(2)
def _download(device: Device, name: str, parse: Callable[[str], Any]) -> _Download[Any]:
    return _Download(device, name, parse)


class LoadingScreen(Screen, Generic[_Contents]):
    """It keeps the address that was asked for, so that a reload is another try."""

    parents = BACK_TO_TRAIN

    def __init__(
        self,
        context: Context,
        route: str,
        download: _Download[_Contents],
        then: Callable[[_Contents], Screen | str],
    ) -> None:
        super().__init__(context)
        self.route, self._download, self._then = route, download, then

    @property
    def state(self) -> str:
        return "waiting" if self._download.is_under_way else "menu"

    def enter(self) -> None:
        self._download.on_arrival = lambda contents: self.context.replace(self._then(contents))
        self.fetch()

    def close(self) -> None:
        self._download.on_arrival = None

    def fetch(self) -> None:
        self._download.start()

    def view(self) -> Node:
        if self._download.is_under_way:
            parts = [h("p", _("Setting out the cards…"), role="status")]
        else:
            trouble = _("The positions could not be loaded. Check your connection, and try again.")
            parts = [
                h("p.outcome", trouble, role="alert", data_error=True),
                main_button(_("Try again"), on(self.fetch)),
            ]
        paper = h("section.paper", *parts)
        return h("main.sheet-screen.interlude", back_header(self.context, "Escoba"), h("div.scroller", paper))


def with_pool(
    context: Context,
    route: str,
    name: str,
    parse: Callable[[str], _Contents],
    then: Callable[[_Contents], Screen | str],
) -> Screen | str:
    """What `then` opens, or a screen that waits for the pool. `parse` raises ValueError for a wrong file."""
    download = _download(context.device, name, parse)
    return then(download.contents) if download.contents else LoadingScreen(context, route, download, then)

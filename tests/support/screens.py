"""What a tab would show and read out, drawn by the page's own code with no browser."""

import sys
from contextlib import contextmanager
from unittest.mock import MagicMock

from escoba.app.installation import Installation
from tests.support.paths import ROOT

_SPOKEN_ATTRIBUTES = ("aria-label", "placeholder", "title", "alt")
_IN_SAFARI = Installation(is_ready_offline=True, is_ios=True)


@contextmanager
def no_browser():
    sys.path.insert(0, str(ROOT / "web"))
    stand_ins = {name: MagicMock() for name in ("pyscript", "pyodide", "pyodide.ffi")}
    sys.modules.update(stand_ins)
    try:
        yield
    finally:
        sys.path.remove(str(ROOT / "web"))
        for name in [name for name in sys.modules if name in stand_ins or name.split(".")[0] == "ui"]:
            del sys.modules[name]


def _texts(node):
    yield from filter(None, [node.text, *map(node.attributes.get, _SPOKEN_ATTRIBUTES)])
    for child in node.children:
        yield from _texts(child)


def _drawn(tab):
    """The screen with its notice, and the dialog."""
    from escoba.ui.widgets import notice_bar
    from ui.dialogs import dialog_contents
    from ui.screens import screen

    dialog = dialog_contents(tab, tab.dialogs[-1], _IN_SAFARI) if tab.dialogs else []
    return [screen(tab, _IN_SAFARI), *([notice_bar(tab.notice)] if tab.notice else [])], dialog


def _controls(node):
    if "data-action" in node.attributes and "disabled" not in node.attributes:
        yield node.attributes["data-action"], node.attributes.get("data-value", "")
    for child in node.children:
        yield from _controls(child)


def on_show(tab):
    """Every text of the screen, its dialog and its notice. Needs `no_browser`."""
    page, dialog = _drawn(tab)
    return {text for node in (*page, *dialog) for text in _texts(node)}


def within_reach(tab):
    """Each button that can be pressed, as its action and value. Needs `no_browser`."""
    page, dialog = _drawn(tab)
    return [control for node in dialog or page for control in _controls(node)]

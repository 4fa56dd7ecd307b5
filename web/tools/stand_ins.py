"""Runs as Python starts, before Pyodide and PyScript import their own modules.

These take the place of the parts that the game never uses: the event loop, the installer of packages,
coloured tracebacks and PyScript's widgets. Those would bring in half of the standard library, to be
downloaded and then imported at every start. So the game's Python cannot `await`, and takes only `window` and
`document` from PyScript.
"""

import sys
from types import SimpleNamespace
from typing import Any


def _nothing(*_given: object) -> None:
    pass


class _NoColours:
    def __getattr__(self, _name: str) -> str:
        return ""


_PLAIN = SimpleNamespace(traceback=_NoColours())
# Pyodide makes a future of each promise that a call returns. The game is called back instead.
_UNHEEDED = SimpleNamespace(done=lambda: True)
_LOOP = SimpleNamespace(create_future=lambda: _UNHEEDED)
_LIB = SimpleNamespace(__str__=lambda: "/usr/lib")
_STAND_INS: dict[str, dict[str, Any]] = {
    "asyncio": {"get_event_loop": lambda: _LOOP},
    "_colorize": {"can_colorize": lambda **_given: False, "get_theme": lambda **_given: _PLAIN},
    "_pyodide.docstring": {"get_cmeth_docstring": lambda _method: ""},
    "pyodide.webloop": {"_initialize_event_loop": _nothing},
    "pyodide._package_loader": {"SITE_PACKAGES": _LIB, "DSO_DIR": _LIB, "init_loaded_packages": _nothing},
    "pyscript.display": {"HTML": None, "display": None},
    "pyscript.events": {"Event": None, "when": None},
    "pyscript.fetch": {"fetch": None},
    "pyscript.storage": {"Storage": None, "storage": None},
    "pyscript.websocket": {"WebSocket": None},
    "pyscript.workers": {"create_named_worker": None, "workers": None},
}

for name, contents in _STAND_INS.items():
    sys.modules[name] = type(sys)(name)
    vars(sys.modules[name]).update(contents)

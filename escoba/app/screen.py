"""What a feature gives the session, a screen or a dialog; and all that it is given in return."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Protocol

from escoba._language import _
from escoba.app.device import Device
from escoba.game.record import format_date
from escoba.slices import Task
from escoba.storage.saves import Saves
from escoba.ui.actions import Action, on
from escoba.ui.nodes import Node, h
from escoba.ui.notice import Notice
from escoba.ui.table.scene import Scene
from escoba.ui.table.table import Table
from escoba.ui.timing import Due
from escoba.ui.widgets import button, main_button

# The depth of a screen that goes back to whatever opened it, however that was reached.
OVER_ANY_SCREEN = 99


class Context(Protocol):
    saves: Saves
    device: Device
    complaint: Notice | None  # the answer to what the player last did. Their next press clears it
    errand: Notice | None  # what a feature is doing on every screen, until it says otherwise
    is_starting: bool  # the route being opened is the one that the page was loaded with

    @property
    def scene(self) -> Scene | None:
        """The table on show."""

    @property
    def has_dialog(self) -> bool: ...

    def go(self, route: str) -> None: ...

    def show(self, shown: "Screen | Dialog") -> None:
        """A screen takes the place of all that is on show. A dialog lies over it."""

    def replace(self, screen: "Screen | str") -> None:
        """For a screen that the player did not ask to leave: its dialogs stay open. Text is a route."""

    def back(self) -> None:
        """Leaves the screen, for the one that waits behind it or else for its parent."""

    def close_dialog(self) -> None: ...
    def close_dialogs(self) -> None: ...

    def refresh(self) -> None:
        """After changing saves that something else on show may have read."""


def link(context: Context, route: str) -> Action:
    """Named after the route's first part: `link(context, "help")` is the action `help`."""
    name, _slash, value = route.partition("/")
    return Action(name or "menu", value, context.go, (route,))


def date_now(context: Context) -> str:
    return format_date(context.device.now())


class Screen(ABC):
    route = ""
    parents: tuple[str, ...] = ("",)  # the routes that Back leads through, the furthest first
    depth = 0  # how many screens wait behind it as they were left
    is_form = False  # the player may be typing, so work that can wait does

    def __init__(self, context: Context) -> None:
        self.context = context

    @abstractmethod
    def view(self) -> Node: ...

    @property
    def topic(self) -> str:
        """When it changes, the focus goes to the screen's first control."""
        return self.route

    @property
    def table(self) -> Table | None:
        return None

    @property
    def scene(self) -> Scene | None:
        return self.table.scene if self.table else None

    @property
    def state(self) -> str:
        """For `<html data-state>`."""
        return self.table.scene.phase if self.table else "menu"

    @property
    def is_live(self) -> bool:
        """Whether other people are playing just now, so that the screen and the sound should stay on."""
        return False

    def due(self) -> Due:
        """The work or the pause that it is waiting for."""
        return self.table.due() if self.table else None

    def idle_work(self) -> Task[Any] | None:
        """Work that nobody waits for. It runs while input is quiet, in pauses too."""
        return None

    @property
    def shows_idle_work(self) -> bool:
        """Whether it is drawn again when such work has news."""
        return False

    def shortcuts(self, value: str) -> list[Action]:
        """The actions that have no button."""
        table = self.table
        if table is None:
            return []
        return [
            on(table.card, value, self.context.saves.preferences),
            on(table.pick, value, self.context.saves.preferences),
            on(table.drop, value),
            on(table.end_cut),
        ]

    def advice(self) -> str:
        """For a screen reader, which is told whenever it changes."""
        return ""

    def warning(self) -> str:
        """Something so pressing that any dialog over the screen repeats it."""
        return ""

    def notices(self) -> list[Notice]:
        return []

    def refresh(self) -> bool:
        """Reads the saves again. True if that changed the position on its table."""
        return False

    def enter(self) -> None:  # noqa: B027
        """When it comes on show, and again when it returns from behind another."""

    def close(self) -> None:  # noqa: B027
        """When it leaves."""


class Dialog(ABC):
    def __init__(self, context: Context) -> None:
        self.context = context

    @abstractmethod
    def view(self) -> list[Node]: ...

    @property
    def is_stale(self) -> bool:
        """Whether what it is about has gone, so that it should be withdrawn."""
        return False

    def due(self) -> Due:
        return None

    def refresh(self) -> None:  # noqa: B027
        """Reads the saves again."""

    def close(self) -> None:
        self.context.close_dialog()

    def frame(self, title: str, body: Sequence[Node | None], *actions: Node) -> list[Node]:
        # Not the title, or a change of language would lose the focus and the scroll position.
        key = type(self).__name__
        return [
            h("h2", title, id="dialog-title"),
            h("div.dialog-body", *body, key=key, tabindex=0, role="group", aria_label=title),
            h("div.actions", *(actions or [main_button(_("Close"), on(self.close))]), key=key),
        ]


class TableDialog(Dialog):
    @property
    def is_stale(self) -> bool:
        return self.context.scene is None


class PositionDialog(Dialog):
    """It is about the position that was on the table when it opened."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._position = context.scene and context.scene.position

    @property
    def is_stale(self) -> bool:
        scene = self.context.scene
        return scene is None or scene.position != self._position


class Question(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._match = context.saves.matches.current

    @property
    def is_stale(self) -> bool:
        """It no longer stands once another tab has played."""
        return self.context.saves.matches.current != self._match

    def ask(self, title: str, text: str, answer: str, action: Action, *more: Node) -> list[Node]:
        cancel = button(_("Cancel"), on(self.close), data_first=True)
        return self.frame(title, [h("p", text), *more], cancel, button(answer, action, look="primary"))

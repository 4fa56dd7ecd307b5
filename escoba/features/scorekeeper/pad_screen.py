"""What the scorekeeper's screens share: the match on show, which is saved at every change."""

from escoba._language import _
from escoba.app.screen import Context, Screen, date_now, link
from escoba.engine.rules import Rules, for_table
from escoba.game.scorekeeping.scorepad import Scorepad
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button

HOME = "scorekeeper"
NEW = f"{HOME}/new"
TABLE = f"{HOME}/table"
TOURNAMENT = "tournament"


def fresh_pad(context: Context, rules: Rules, names: tuple[str, ...] = ("", "")) -> Scorepad:
    return Scorepad(context.device.seed()[:12], date_now(context), for_table(rules, len(names)), names)


def home_header(context: Context) -> Node:
    tournament = button(_("Tournament"), link(context, TOURNAMENT))
    return h("header", button(_("Menu"), link(context, "")), h("h1", _("Real cards")), tournament)


class OpenPad:
    home = HOME  # the route of its scoreboard
    parents: tuple[str, ...] = ("",)  # of that route

    def __init__(self, context: Context) -> None:
        self._context = context
        self.pads = context.saves.scorepads
        self.key: str | None = None  # None until there is something to save
        self.pad = fresh_pad(context, context.saves.options.rules)
        self.follow()

    def follow(self) -> bool:
        """True if another tab, an import or a deletion has changed it."""
        before, key = (self.key, self.pad), self.pads.current_key()
        if key and (pad := self.pads.find(key)):
            self.key, self.pad = key, pad
        elif self.key:
            self.key, self.pad = None, fresh_pad(self._context, self._context.saves.options.rules)
        return before != (self.key, self.pad)

    def save(self, pad: Scorepad) -> None:
        if self.key is None:
            self.begin(pad)
        else:
            self.pad = pad.following(self.pad)
            self.pads.put(self.pad, self.key)

    @property
    def is_gone(self) -> bool:
        """Whether its route now leads elsewhere."""
        return False

    def show_board(self) -> None:
        """After a round has been saved or removed."""
        self._context.go(self.home)

    @property
    def has_others(self) -> bool:
        return any(key != self.key for key in self.pads.names())

    def begin(self, pad: Scorepad) -> None:
        self.key, self.pad = self.pads.add(pad).key, pad
        self.pads.open(self.key)


class PadScreen(Screen):
    def __init__(self, context: Context, opened: OpenPad) -> None:
        super().__init__(context)
        self.opened, self.route, self.parents = opened, opened.home, opened.parents

    @property
    def pad(self) -> Scorepad:
        return self.opened.pad

    @property
    def is_apt(self) -> bool:
        """Whether the match is still at a stage for this screen."""
        return self.pad.is_started

    def refresh(self) -> bool:
        key, has_changed = self.opened.key, self.opened.follow()
        if has_changed:
            # They were about the match as it stood.
            self.context.close_dialogs()
            if self.opened.is_gone or not self.is_apt or key != self.opened.key:
                self.context.replace(self.opened.home)
        return has_changed

"""The first screen."""

from escoba._language import _, pgettext
from escoba.app.match.new_match import play_next_regular
from escoba.app.routes import resume_work
from escoba.app.screen import Context, Screen, link
from escoba.features.menu.destinations import Destination, icon, tile
from escoba.features.menu.header import header
from escoba.features.menu.reminder import due_reminder, reminder_words
from escoba.features.menu.waiting import room_notes, scorepad_notes, training_notes
from escoba.features.menu.ways_to_play import continue_button, deal_button, first_question, other_ways
from escoba.storage.notes import Reminder
from escoba.storage.schema import REMINDER
from escoba.ui.actions import Action, on
from escoba.ui.nodes import Node, h
from escoba.ui.timing import Due, Timer


class MenuScreen(Screen):
    parents = ()
    _reminder: Reminder | None = None

    def enter(self) -> None:
        resume_work(self.context)  # another tab may have left a room to watch
        self._reminder = due_reminder(self.context)

    def refresh(self) -> bool:
        if self.context.has_dialog and not self.due():
            self._reminder = None  # the player has seen it, and gone on
        return False

    def due(self) -> Due:
        """The reminder is spent by a timer, so never in a hidden tab or under a dialog."""
        shelf, reminder = self.context.saves[REMINDER], self._reminder
        is_unspent = reminder and shelf.get() < reminder
        return Timer(0, lambda: not shelf.add(reminder), reminder) if reminder and is_unspent else None

    def continue_(self) -> None:
        self.context.go("play")

    def new_deal(self) -> None:
        play_next_regular(self.context)

    def shortcuts(self, value: str) -> list[Action]:
        """Escoba in one minute ends by offering a match, for which a newcomer's menu has no button."""
        return [on(self.new_deal)]

    def view(self) -> Node:
        return self._draw(is_lasting=False)

    def lasting_view(self) -> Node:
        """To paint before Python is up, perhaps days later. Each button is where `view` will put it."""
        return self._draw(is_lasting=True)

    def _draw(self, *, is_lasting: bool) -> Node:
        context = self.context
        is_new = context.saves.is_newcomer
        reminds = bool(self._reminder) and not (is_lasting or context.has_dialog)
        panel = h(
            "div.paper.menu-panel",
            *([first_question(context)] if is_new else self._ways_to_play()),
            h("div.tiles", *map(tile, self._tiles(with_news=not (is_new or is_lasting)))),
            h("div.menu-icons", *self._icons(is_new=is_new), data_reminds=reminds),
        )
        return h(
            "main.menu",
            header(reminder_words() if reminds else None),
            panel,
            h("p.offline", _("Ready offline")) if context.device.installation.is_ready_offline else None,
        )

    def _ways_to_play(self) -> list[Node]:
        context, game = self.context, self.context.saves.matches.current
        if game and not game.is_finished:
            return [continue_button(context, game, on(self.continue_)), other_ways(context)]
        return [deal_button(context, on(self.new_deal)), other_ways(context)]

    def _tiles(self, *, with_news: bool) -> list[Destination]:
        context, saves = self.context, self.context.saves
        return [
            Destination(
                "friends",
                pgettext("menu", "Friends"),
                on(context.go, "friends"),
                _("or anyone"),
                room_notes(saves),
            ),
            Destination(
                "train",
                pgettext("menu", "Train"),
                link(context, "train"),
                _("puzzles & more"),
                training_notes(context) if with_news else (),
            ),
            Destination(
                "scorekeeper",
                pgettext("menu", "Real cards"),
                link(context, "scorekeeper"),
                pgettext("Real cards", "keep the score"),
                scorepad_notes(saves) if with_news else (),
            ),
        ]

    def _icons(self, *, is_new: bool) -> list[Node]:
        context, installation = self.context, self.context.device.installation
        always = [
            icon(Destination("help", _("Help"), link(context, "help"))),
            icon(Destination("settings", _("Settings"), link(context, "settings"))),
        ]
        if not is_new:
            return [
                icon(Destination("progress", pgettext("menu", "You"), link(context, "progress"))),
                *always,
            ]
        first = Destination("players", _("Another table"), on(context.go, "new"))
        if installation.is_installed and installation.is_ios:
            # Only on iOS does the installed app start without what the browser had saved.
            first = Destination("install", _("Bring your progress"), link(context, "install"))
        # The shell answers this button, so that it works before Python is up.
        label = h("span", _("Escoba in one minute"))
        guide = h("button.icon-button", label, type="button", data_icon="learn", data_opens="minute")
        return [icon(first), guide, *always]


def open(context: Context, _path: str) -> Screen:
    return MenuScreen(context)

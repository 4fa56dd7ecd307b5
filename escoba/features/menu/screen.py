"""The first screen."""

from escoba._language import _, pgettext
from escoba.app.match.new_match import new_deal
from escoba.app.routes import resume_work
from escoba.app.screen import Context, Screen, link
from escoba.features.menu.destinations import Destination, Note, icon, row, tile
from escoba.features.menu.header import header, welcome
from escoba.features.menu.play_button import continue_button, deal_button
from escoba.features.menu.reminder import due_reminder, reminder_notice
from escoba.features.menu.waiting import (
    Today,
    daily_study,
    read_today,
    room_notes,
    scorepad_notes,
)
from escoba.storage.notes import Reminder
from escoba.storage.schema import REMINDER
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.notice import Notice
from escoba.ui.timing import Due, Timer


class MenuScreen(Screen):
    parents = ()
    _today: Today | None = None
    _reminder: Reminder | None = None

    def enter(self) -> None:
        resume_work(self.context)  # another tab may have left a room to watch
        self._reminder = due_reminder(self.context)

    def notices(self) -> list[Notice]:
        if self._reminder is None or self.context.has_dialog:
            return []
        return [reminder_notice(link(self.context, "install"), on(self.export_backup))]

    def refresh(self) -> bool:
        if self.context.has_dialog and not self.due():
            self._reminder = None  # the player has seen it, and gone on
        return False

    def export_backup(self) -> None:
        from escoba.app.files.exporting import export_backup  # only when used, to cost start-up nothing

        self._reminder = None
        export_backup(self.context)

    def due(self) -> Due:
        """The reminder is spent by a timer, so never in a hidden tab or under a dialog."""
        shelf, reminder = self.context.saves[REMINDER], self._reminder
        is_unspent = reminder and shelf.get() < reminder
        return Timer(0, lambda: not shelf.add(reminder), reminder) if reminder and is_unspent else None

    def continue_(self) -> None:
        self.context.go("play")

    def view(self) -> Node:
        context = self.context
        is_new = context.saves.is_newcomer
        # A long streak is slow to count, so it is not counted again for each tap in a dialog.
        if not is_new and not (self._today and context.has_dialog):
            self._today = read_today(context)
        return self._draw(self._today, scorepad_notes(context.saves), is_new=is_new)

    def lasting_view(self) -> Node:
        """To paint before Python is up, perhaps days later. Each button is where `view` will put it."""
        return self._draw(None, (), is_new=self.context.saves.is_newcomer)

    def _draw(self, today: Today | None, pad_notes: tuple[Note, ...], *, is_new: bool) -> Node:
        context = self.context
        tiles, icons = h("div.tiles", *map(tile, self._tiles(pad_notes))), self._icons()
        learn = Destination("learn", _("Learn to play"), on(context.go, "tutorial"))
        if is_new:
            middle = row(learn._replace(detail=_("Step by step, at the table"), mark="advised")), tiles
        else:
            middle = tiles, row(daily_study(context, today))
            icons.insert(0, learn._replace(detail=pgettext("Learn to play", "Learn")))
            icons.insert(2, Destination("progress", _("Progress"), link(context, "progress")))
        is_ready = context.device.installation.is_ready_offline
        return h(
            "main.menu",
            welcome() if is_new else header(),
            h("div.paper.menu-panel", *self._ways_to_play(), *middle, h("div.menu-icons", *map(icon, icons))),
            h("p.offline", _("Ready offline")) if is_ready else None,
        )

    def _ways_to_play(self) -> tuple[Node, Node]:
        context, game = self.context, self.context.saves.matches.current
        others = [Destination("players", _("Change players or rules"), on(context.go, "new"))]
        if game and not game.is_finished:
            main = continue_button(context, game, on(self.continue_))
            others.insert(0, Destination("new-deal", _("New deal"), on(new_deal, context)))
        else:
            main = deal_button(context)
        return main, h("div.other-ways", *map(icon, others))

    def _tiles(self, pad_notes: tuple[Note, ...]) -> list[Destination]:
        context, rooms = self.context, room_notes(self.context.saves)
        return [
            Destination("friends", _("Play with friends"), on(context.go, "friends"), _("or anyone"), rooms),
            Destination("challenges", _("Challenges"), link(context, "train"), _("and the ladder")),
            Destination(
                "scorekeeper", _("Scorekeeper"), link(context, "scorekeeper"), _("for real cards"), pad_notes
            ),
        ]

    def _icons(self) -> list[Destination]:
        context, installation = self.context, self.context.device.installation
        history = pgettext("History & backup", "History")
        places = [
            Destination("help", _("Help"), link(context, "help")),
            Destination("settings", _("Settings"), link(context, "settings")),
            Destination("history", _("History & backup"), link(context, "history"), history),
        ]
        if not installation.is_installed:
            places.append(Destination("install", _("Install"), link(context, "install")))
        elif installation.is_ios:
            # Only on iOS does the installed app start without what the browser had saved.
            places.append(Destination("install", _("Bring your progress"), link(context, "install")))
        return places


def open(context: Context, _path: str) -> Screen:
    return MenuScreen(context)

"""The first screen."""

from escoba._language import _
from escoba.app.new_match import new_deal, next_on_the_ladder
from escoba.app.routes import resume_work
from escoba.app.screen import Context, Screen, link
from escoba.features.menu.header import header, is_newcomer, welcome
from escoba.game.regulars import REGULARS
from escoba.storage.online_summary import RoomSummary, load_summary
from escoba.ui.actions import on
from escoba.ui.describe import rules_text, table_text
from escoba.ui.nodes import Node, h
from escoba.ui.portraits import portrait
from escoba.ui.widgets import button, main_button


def _friends_label(rooms: RoomSummary) -> Node | str:
    """A turn of one's own matters most. A friend's is as it was when the room was last open."""
    friend = min(rooms.turns.values(), default=None)
    turn = "" if friend is None else _("{name}'s turn").format(name=friend) if friend else _("Your turn")
    notes = [turn] if not rooms.unsent else [_("Not sent yet"), "" if friend else turn]
    note = " · ".join(filter(None, notes))
    return h("span", _("Play with friends"), " ", h("small", note)) if note else _("Play with friends")


class MenuScreen(Screen):
    parents = ()

    def enter(self) -> None:
        resume_work(self.context)  # another tab may have left something unsent

    def continue_(self) -> None:
        self.context.go("play")

    def view(self) -> Node:
        context, game = self.context, self.context.saves.current
        resume = None
        if game and not game.is_finished:
            label = _("Continue match ({score})").format(score=game.players.in_order(game.match.totals))
            resume = main_button(label, on(self.continue_))
        friends = button(_friends_label(load_summary(context.saves.store)), on(context.go, "friends"))
        rows = (
            {_("Studies"): on(context.go, "studies"), _("Daily study"): on(context.go, "daily")},
            {_("Learn to play"): on(context.go, "tutorial"), _("Help"): link(context, "help")},
            {_("Settings"): link(context, "settings"), _("History & backup"): link(context, "history")},
        )
        return h(
            "main.menu",
            welcome() if is_newcomer(context.saves) else header(),
            h(
                "div.paper",
                resume,
                self._ways_to_play(is_main=not resume),
                h("div.actions", button(_("Change players or rules"), on(context.go, "new")), friends),
                *(h("div.actions", *map(button, row, row.values())) for row in rows),
                self._foot(),
            ),
        )

    def _ways_to_play(self, *, is_main: bool) -> Node:
        context, saves, options = self.context, self.context.saves, self.context.saves.options
        if level := next_on_the_ladder(saves):
            regular = REGULARS[level]
            words = (
                _("Play {name}").format(name=regular.name),
                " ",
                h("small", rules_text(options.table_rules)),
            )
            label = h("span.next-rival", portrait(regular.portrait), h("span", *words))
        else:
            label = h(
                "span", _("New deal"), " ", h("small", table_text(options.table_rules, options.players))
            )
        count = _("{count} of {total}").format(count=len(saves.ladder_counter.noted), total=len(REGULARS))
        return h(
            "div.ways-to-play",
            button(label, on(new_deal, context), look="primary" if is_main else "", data_first=is_main),
            button(h("span", _("Ladder"), " ", h("small", count)), link(context, "ladder")),
        )

    def _foot(self) -> Node:
        installation, action = self.context.device.installation, link(self.context, "install")
        install = None if installation.is_installed else button(_("Install"), action)
        # Only on iOS does the installed app start without what the browser had saved.
        if installation.is_installed and installation.is_ios:
            install = button(_("Bring your progress"), action)
        offline = h("p.offline", _("Ready offline")) if installation.is_ready_offline else None
        label = h("span", _("Scorekeeper"), " ", h("small", _("for real cards")))
        scorekeeper = button(label, link(self.context, "scorekeeper"))
        return h("footer.menu-foot", h("div.actions", scorekeeper, install), offline)


def open(context: Context, _path: str) -> Screen:
    return MenuScreen(context)

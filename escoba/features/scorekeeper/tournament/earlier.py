"""The list of tournaments, to open one again or delete it."""

from escoba._language import _
from escoba.app.screen import Context, Dialog, Question
from escoba.features.scorekeeper.pad_screen import TOURNAMENT
from escoba.features.scorekeeper.tournament.open_tournament import NEW, OpenTournament, newest_first
from escoba.features.scorekeeper.tournament.standings import headline
from escoba.features.scorekeeper.tournament.texts import SYSTEM_NAMES, count_text, day_text
from escoba.storage.schema import TOURNAMENTS
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, main_button

_PAGE = 10


class EarlierDialog(Dialog):
    _shown = _PAGE

    def new_tournament(self) -> None:
        self.context.go(NEW)

    def open_tournament(self, name: str) -> None:
        self.context.go(f"{TOURNAMENT}/{name}")

    def delete_tournament(self, name: str) -> None:
        self.context.show(DeleteTournamentQuestion(self.context, name))

    def older(self) -> None:
        self._shown += _PAGE

    @property
    def is_stale(self) -> bool:
        return not self.context.saves[TOURNAMENTS].names()

    def view(self) -> list[Node]:
        every = newest_first(self.context)
        rows = (self._row(OpenTournament(self.context, one)) for one in every[: self._shown])
        older = button(_("Show older tournaments"), on(self.older)) if every[self._shown :] else None
        ways = button(_("Close"), on(self.close)), main_button(_("New tournament"), on(self.new_tournament))
        return self.frame(_("Tournaments"), [h("ul.matches", *rows), older], *ways)

    def _row(self, opened: OpenTournament) -> Node:
        schedule, day = opened.schedule, day_text(self.context, opened.tournament)
        count = count_text([one.names for one in schedule.entrants.values()])
        kind = f"{_(SYSTEM_NAMES[schedule.system])} · {count}"
        actions = (
            button(_("Show"), on(self.open_tournament, opened.id)),
            button(_("Delete"), on(self.delete_tournament, opened.id)),
        )
        return h(
            "li",
            h("b", day),
            h("small", kind),
            h("span", headline(opened) if schedule.is_over else _("Not finished")),
            h("div.actions", *actions, role="group", aria_label=f"{day}, {kind}"),
            key=opened.id,
        )


class DeleteTournamentQuestion(Question):
    def __init__(self, context: Context, name: str) -> None:
        super().__init__(context)
        self._name = name

    def confirm_delete(self) -> None:
        saves = self.context.saves
        self.close()
        for key, pad in saves.scorepads.every().items():
            if pad.tournament == self._name:
                saves.scorepads.remove(key)
        saves[TOURNAMENTS].remove(self._name)
        self.context.refresh()

    def view(self) -> list[Node]:
        text = _("Its results go too, with its matches in the scorekeeper. This cannot be undone.")
        return self.ask(_("Delete this tournament?"), text, _("Delete"), on(self.confirm_delete))

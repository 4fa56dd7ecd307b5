"""The standings as a picture, as text or on paper. web/shell/standings_picture.js draws the picture."""

from escoba._language import _
from escoba.app.screen import Context
from escoba.app.sending import SharingDialog, share_picture
from escoba.features.scorekeeper.tournament.open_tournament import OpenTournament
from escoba.features.scorekeeper.tournament.standings import columns, headline, leaders, notes
from escoba.features.scorekeeper.tournament.texts import SYSTEM_NAMES, day_text
from escoba.game.scorekeeping.tournament.standings import standings
from escoba.ui.actions import on
from escoba.ui.describe import rules_text
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, main_button


def caption(context: Context, opened: OpenTournament) -> str:
    tournament = opened.tournament
    parts = day_text(context, tournament), _(SYSTEM_NAMES[tournament.system]), rules_text(tournament.rules)
    return " · ".join(["Escoba", *parts])


class ShareStandingsDialog(SharingDialog):
    def __init__(self, context: Context, opened: OpenTournament) -> None:
        super().__init__(context)
        self._opened = opened

    def share_picture(self) -> None:
        opened, schedule = self._opened, self._opened.schedule
        rows = standings(schedule)
        contents = {
            "title": headline(opened),
            "subtitle": caption(self.context, opened),
            "heads": ["", "", *columns(schedule, rows[0])],
            "standings": [
                [str(row.place), opened.name(row.key), *columns(schedule, row).values()] for row in rows
            ],
            "leaders": leaders(schedule, rows),
            "notes": notes(schedule),
        }
        self.close()  # so that a notice of failure can be seen
        day = self.context.device.local_day(opened.tournament.date)
        share_picture(self.context, f"escoba-{day}.png", contents)

    def print_standings(self) -> None:
        self.close()
        self.context.device.print_page()

    def _text(self) -> str:
        opened, schedule = self._opened, self._opened.schedule
        rows = standings(schedule)
        heads = " · ".join(columns(schedule, rows[0]))
        lines = (
            f"{row.place}. {opened.name(row.key)}: {' · '.join(columns(schedule, row).values())}"
            for row in rows
        )
        return "\n".join(
            [caption(self.context, opened), headline(opened), "", heads, *lines, "", *notes(schedule)]
        )

    def view(self) -> list[Node]:
        text, opened = self._text(), self._opened
        # The whole text is shown only if it has to be copied by hand.
        about = h("p", h("b", headline(opened)), " ", h("small", caption(self.context, opened)))
        return self.frame(
            _("Share the standings"),
            [h("p.share-text", text) if self.sender.outcome == "failed" else about, self.sender.view()],
            main_button(_("Share a picture"), on(self.share_picture)),
            button(_("Send as text"), on(self.sender.send, text)),
            button(_("Print"), on(self.print_standings)),
            button(_("Close"), on(self.close)),
        )

"""The pause at a table on this device."""

from escoba._language import _
from escoba.app.match.table_screen import TableScreen
from escoba.app.pickers.options_editor import OptionsEditor
from escoba.app.screen import TableDialog, link
from escoba.ui.actions import on
from escoba.ui.icons import icon_button
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import main_button


class PauseDialog(TableDialog):
    def __init__(self, screen: TableScreen) -> None:
        super().__init__(screen.context)
        self._screen = screen

    def view(self) -> list[Node]:
        about, buttons, has_aids = self._screen.paused()
        aids = OptionsEditor(self.context.saves).aids_choice("suggest", "tutor") if has_aids else []
        more = h("small", _("Settings has more: the unseen cards, and sums for children.")) if aids else None
        body = [h("p.paused", about), *aids, more, h("div.actions", *buttons) if any(buttons) else None]
        return self.frame(_("Paused"), body, *ways_out(self, self._screen.help_route))


def ways_out(dialog: TableDialog, help_route: str = "help") -> list[Node]:
    """They go under the body, and so never scroll out of sight."""
    context = dialog.context
    return [
        icon_button(_("Menu"), link(context, "")),
        icon_button(_("Help"), link(context, help_route)),
        icon_button(_("Settings"), link(context, "settings")),
        main_button(_("Resume"), on(dialog.close)),
    ]

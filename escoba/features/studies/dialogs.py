"""The dialogs of the studies."""

from datetime import date

from escoba._language import _
from escoba.app.screen import Context, Question
from escoba.app.sending import SharingDialog
from escoba.features.studies.daily import share_text
from escoba.game.streak import daily_name, streak
from escoba.game.studies import Solved
from escoba.storage.schema import OWN_STUDIES, STUDIES, STUDY_NOTES
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button


def todays_button(context: Context, day: date | None) -> Node | None:
    """From an earlier day's study, while today's is still to solve."""
    today = context.device.today()
    if day is None or day >= today or context.saves[STUDIES].get(daily_name(today)).solved:
        return None
    return button(_("Play today's"), on(context.go, daily_name(today)))


class DeleteStudyQuestion(Question):
    def __init__(self, context: Context, name: str) -> None:
        super().__init__(context)
        self._name = name

    def view(self) -> list[Node]:
        text = _("You can keep it again from its review.")
        return self.ask(_("Delete this study?"), text, _("Delete"), on(self.confirm_delete_study))

    def confirm_delete_study(self) -> None:
        saves = self.context.saves
        for shelf in (saves[OWN_STUDIES], saves[STUDIES], saves[STUDY_NOTES]):
            shelf.remove(self._name)
        self.context.go("studies")


class ShareDialog(SharingDialog):
    def __init__(self, context: Context, day: date, solved: Solved) -> None:
        super().__init__(context)
        self._day, self._solved = day, solved

    def view(self) -> list[Node]:
        device = self.context.device
        days = streak(self.context.saves[STUDIES].find, device.today())
        text = share_text(self._day, self._solved, days, device.address)
        body = [h("p", _("It gives away no card or play.")), h("p.share-text", text)]
        return self.offer(_("Share your result"), body, text)


def share(context: Context, day: date, solved: Solved) -> None:
    context.show(ShareDialog(context, day, solved))

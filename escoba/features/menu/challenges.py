"""The sheet of Challenges."""

from escoba._language import _
from escoba.app.screen import Context, Dialog, link
from escoba.features.menu.entries import Entry, row
from escoba.features.menu.waiting import daily_study, read_today
from escoba.game.regulars import REGULARS
from escoba.storage.daily_deals import DailyDeals
from escoba.storage.ladder import next_level
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button

_STUDIES = 20


def _daily_deal(context: Context) -> Entry:
    today = DailyDeals(context.saves.store).get(context.device.today())
    entry = Entry("deal", _("Daily deal"), link(context, "daily-deal"), _("The same cards for everyone"))
    if today.is_unfinished:
        return entry._replace(detail=_("Unfinished"), mark="waiting")
    return entry._replace(detail=_("Played today"), mark="done") if today.game else entry


def _studies(context: Context) -> Entry:
    progress = context.saves.study_progress
    count = sum(progress.get(str(number + 1)).solved is not None for number in range(_STUDIES))
    text = _("{count} of {total} solved") if count else _("From easy to hard")
    detail = text.format(count=count, total=_STUDIES)
    mark = "done" if count == _STUDIES else ""
    return Entry("studies", _("The twenty studies"), on(context.go, "studies"), detail, mark=mark)


def _ladder(context: Context) -> Entry:
    beaten = context.saves.ladder_counter.noted
    level = next_level(beaten)
    text = _("{count} of {total} rivals beaten") if beaten else _("{total} rivals, one by one")
    detail = text.format(count=len(beaten), total=len(REGULARS))
    face = REGULARS[level or list(REGULARS)[-1]].portrait
    return Entry(
        "ladder", _("Ladder"), link(context, "ladder"), detail, mark="" if level else "done", face=face
    )


class ChallengesDialog(Dialog):
    def view(self) -> list[Node]:
        context = self.context
        entries = [
            daily_study(context, read_today(context)),
            _studies(context),
            Entry("practice", _("Practice by theme"), on(context.go, "practice"), _("As many as you like")),
            Entry("puzzles", _("Puzzles"), link(context, "puzzles"), _("One play, at your level")),
            _daily_deal(context),
            _ladder(context),
        ]
        rows = h("div.challenges", *map(row, entries))
        return self.frame(_("Challenges"), [rows], button(_("Close"), on(self.close)))


def open(context: Context, _path: str) -> Dialog:
    return ChallengesDialog(context)

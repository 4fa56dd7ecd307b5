"""The sheet of Challenges."""

from escoba._language import _
from escoba.app.screen import Context, Dialog, link
from escoba.features.menu.destinations import Destination, row
from escoba.features.menu.waiting import daily_study, read_today
from escoba.game.ladder import next_level
from escoba.game.regulars import REGULARS
from escoba.storage.schema import DAILY_DEALS, STUDIES
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button

_STUDIES = 20


def _daily_deal(context: Context) -> Destination:
    today = context.saves[DAILY_DEALS].get(str(context.device.today()))
    place = Destination(
        "deal", _("Daily deal"), link(context, "daily-deal"), _("The same cards for everyone")
    )
    if today.is_unfinished:
        return place._replace(detail=_("Unfinished"), mark="waiting")
    return place._replace(detail=_("Played today"), mark="done") if today.game else place


def _studies(context: Context) -> Destination:
    progress = context.saves[STUDIES]
    count = sum(progress.get(str(number + 1)).solved is not None for number in range(_STUDIES))
    text = _("{count} of {total} solved") if count else _("From easy to hard")
    detail = text.format(count=count, total=_STUDIES)
    mark = "done" if count == _STUDIES else ""
    return Destination("studies", _("The twenty studies"), on(context.go, "studies"), detail, mark=mark)


def _ladder(context: Context) -> Destination:
    beaten = context.saves.results.beaten
    level = next_level(beaten)
    text = _("{count} of {total} rivals beaten") if beaten else _("{total} rivals, one by one")
    detail = text.format(count=len(beaten), total=len(REGULARS))
    face = REGULARS[level or list(REGULARS)[-1]].portrait
    return Destination(
        "ladder", _("Ladder"), link(context, "ladder"), detail, mark="" if level else "done", face=face
    )


class ChallengesDialog(Dialog):
    def view(self) -> list[Node]:
        context = self.context
        places = [
            daily_study(context, read_today(context)),
            _studies(context),
            Destination(
                "practice", _("Practice by theme"), on(context.go, "practice"), _("As many as you like")
            ),
            Destination("puzzles", _("Puzzles"), link(context, "puzzles"), _("One play, at your level")),
            _daily_deal(context),
            _ladder(context),
        ]
        rows = h("div.challenges", *map(row, places))
        return self.frame(_("Challenges"), [rows], button(_("Close"), on(self.close)))


def open(context: Context, _path: str) -> Dialog:
    return ChallengesDialog(context)

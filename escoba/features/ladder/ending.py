"""The championship's ending: the whole patio gathers round the winner."""

from escoba._language import _
from escoba.app import sending
from escoba.app.screen import Context, Screen, link
from escoba.engine.fields import Json
from escoba.features.ladder.frame import HOME
from escoba.game.ladder.championship import HOLDER, Series, series_after_each
from escoba.game.ladder.honours import CHAMPION
from escoba.game.regulars import REGULARS
from escoba.ui.actions import on
from escoba.ui.ladder.keepsakes import keepsake
from escoba.ui.nodes import Node, h
from escoba.ui.portraits import portrait
from escoba.ui.widgets import button, main_button
from escoba.ui.words import day_phrase


class EndingScreen(Screen):
    route, parents = f"{HOME}/champion", ("", HOME)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._honours = context.saves.ladder.honours

    def _note(self) -> str:
        """The score and the day. Another device's matches may have hidden the score."""
        honours = self._honours
        date = honours.earned[CHAMPION]
        day = str(day_phrase(self.context.device.local_day(date)))
        series = next((one for one in series_after_each(honours.finals) if one.date == date), Series())
        score = _("{won}\N{EN DASH}{lost} against Rosa").format(won=series.won, lost=series.lost)
        return f"{score} · {day}" if series.is_won else day

    def share_picture(self) -> None:
        faces = [
            self.context.saves.preferences.portrait,
            *(regular.portrait for regular in REGULARS.values()),
        ]
        contents: Json = {
            "title": _("I won the patio's championship!"),
            "gathering": [{"portrait": face, "mood": "pleased"} for face in faces],
            "note": self._note(),
        }
        sending.share_picture(self.context, "escoba-championship.png", contents)

    def view(self) -> Node:
        crowd = (h("span", portrait(regular.portrait, "pleased")) for regular in REGULARS.values())
        winner = h("span.winner", portrait(self.context.saves.preferences.portrait, "pleased"))
        gathering = h(
            "div.gathering",
            *crowd,
            winner,
            keepsake(CHAMPION),
            role="img",
            aria_label=_("All eight regulars cheer you and your cup."),
        )
        speech = _("I have waited sixty years for a final like that. The cup is in good hands.")
        words = h(
            "section.paper",
            h("h1", _("The championship is yours!")),
            h("small", self._note()),
            h("p", h("b", REGULARS[HOLDER].name, ": "), speech),
        )
        return h(
            "main.sheet-screen.champion",
            h("div.fiesta", gathering, words),
            h(
                "footer",
                button(_("Menu"), link(self.context, "")),
                main_button(_("Share the picture"), on(self.share_picture)),
            ),
        )

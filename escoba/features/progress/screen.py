"""You: a rating, habits and luck, from the summaries of the player's matches; and the way to History."""

from escoba._language import _, ngettext
from escoba.app.match.new_match import play_next_regular
from escoba.app.screen import Context, Screen, link
from escoba.app.training.mistakes import drill_day
from escoba.features.progress.habits_card import habits_card
from escoba.features.progress.luck_card import luck_card
from escoba.features.progress.rating_card import rating_card, yardstick
from escoba.features.progress.reader import Reader
from escoba.game.regulars import REGULARS
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.portraits import portrait
from escoba.ui.timing import Due
from escoba.ui.widgets import button, main_button
from escoba.ui.words import day_phrase, grouped


class ProgressScreen(Screen):
    route = "progress"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._reader = Reader(context.saves)

    def due(self) -> Due:
        return self._reader.due()

    def view(self) -> Node:
        context, reader = self.context, self._reader
        # Not in `refresh`, which comes with every turn of work. The page draws after any tab's save.
        reader.catch_up(drill_day(context.device))
        if reader.recent is None:
            cards = [] if reader.is_reading else [self._nothing_yet()]
        else:
            cards = [
                rating_card(reader.recent.estimate, reader.career, self._day),
                habits_card(context, reader.recent.habits, reader.mistakes_due),
                luck_card(context, reader.career, self._day),
            ]
        title = h("div", h("h1", _("Your progress")), h("p", self._status()))
        return h(
            "main.sheet-screen.progress",
            h("header", button(_("Menu"), link(context, "")), title),
            h("div.scroller", *cards, tabindex=0, role="group", aria_label=_("Your progress")),
            h("footer", button(_("History of your matches"), link(context, "history"))),
        )

    def _day(self, moment: str) -> str:
        return str(day_phrase(self.context.device.local_day(moment)))

    def _status(self) -> str:
        reader = self._reader
        if count := len(reader.unjudged):
            text = ngettext("Going over {count} more match…", "Going over {count} more matches…", count)
        elif count := reader.career.matches if reader.career else 0:
            text = ngettext("From {count} match", "From {count} matches", count)
        else:
            return ""
        return text.format(count=grouped(count))

    def _nothing_yet(self) -> Node:
        context, current = self.context, self.context.saves.matches.current
        face = portrait(REGULARS["master"].portrait, "pleased")
        if self._reader.unjudged:
            words = h("h2", _("Going over your matches")), h("p", _("Your rating will be here in a moment."))
            return h("section.paper.nothing-yet", face, *words, h("small", yardstick()))
        if current and not current.is_finished:
            way_on = main_button(_("Continue match"), link(context, "play"))
        else:
            way_on = main_button(_("Play a match"), on(play_next_regular, context))
        return h(
            "section.paper.nothing-yet",
            face,
            h("h2", _("How well do you play?")),
            h(
                "p",
                _("Finish a match to see your rating, the habits that cost you points, and your luck."),
            ),
            way_on,
            h("small", yardstick()),
        )


def open(context: Context, _path: str) -> Screen:
    return ProgressScreen(context)

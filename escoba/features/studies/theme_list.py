"""The themes, each with its puzzles and its studies."""

from escoba._language import _
from escoba.app.screen import Context, Dialog, Screen
from escoba.app.training.mistakes import MistakeFinder
from escoba.app.training.parts import BACK_TO_TRAIN, back_header, kind_words, path_button, sketch
from escoba.app.training.themes import THEMES, theme_of, theme_title
from escoba.features.studies.catalogue import Pool
from escoba.features.studies.overview import theme_count
from escoba.storage.coaching import recent_habit
from escoba.storage.schema import STUDIES
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.timing import Due
from escoba.ui.widgets import button, control
from escoba.ui.words import for_deck


class ThemeList(Screen):
    route = "practice"
    parents = BACK_TO_TRAIN

    def __init__(self, context: Context, pool: Pool) -> None:
        super().__init__(context)
        self._pool, self._finder = pool, MistakeFinder(context.saves)

    def due(self) -> Due:
        return self._finder.due()

    def theme(self, name: str) -> None:
        self.context.show(ThemeDialog(self.context, self._pool, name))

    def view(self) -> Node:
        habit = recent_habit(self.context.saves)
        costliest = theme_of(habit) if habit else None
        tiles = (
            control(
                "button.button.niche",
                on(self.theme, name),
                sketch(name),
                h("b", theme_title(name)),
                " ",
                h("small", _("Your weak spot")) if name == costliest else None,
                key=name,
                data_look="primary" if name == costliest else None,
                data_first=name == (costliest or next(iter(THEMES))),
            )
            for name in THEMES
        )
        header, paper = back_header(self.context, _("Choose a theme")), h("section.paper", h("div", *tiles))
        return h("main.sheet-screen.themes", header, h("div.scroller", paper))


class ThemeDialog(Dialog):
    def __init__(self, context: Context, pool: Pool, name: str) -> None:
        super().__init__(context)
        self._pool, self._name = pool, name

    def view(self) -> list[Node]:
        context, name, theme = self.context, self._name, THEMES[self._name]
        solved, total = theme_count(self._pool, context.saves[STUDIES], context.device.today(), name)
        count = _("{count} of {total} solved").format(count=solved, total=total) if solved else ""
        to_studies, to_puzzles = on(context.go, f"practice/{name}"), on(context.go, f"puzzles/{name}")
        ways = h(
            "div.paths",
            path_button("study", *kind_words("study"), count, to_studies, data_first=True),
            path_button("puzzle", *kind_words("puzzle"), "", to_puzzles) if theme.habits else None,
        )
        body = [h("p", for_deck(_(theme.lesson))), ways]
        return self.frame(theme_title(name), body, button(_("Close"), on(self.close)))

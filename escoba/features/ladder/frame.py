"""What the ladder's screens share: their header, and a look back through older matches."""

from escoba._language import _
from escoba.app.screen import Context, Screen, link
from escoba.game.ladder.honours import Honours
from escoba.slices import Search, Task
from escoba.storage.saves import Saves
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button

HOME = "ladder"
_SLICES_BETWEEN_DRAWINGS = 400


def _look_back(saves: Saves) -> Search[None]:
    """For feats, and for full wins that were never judged and may deserve a third star."""
    from escoba.app.judging import summarise  # with the coach, only once the screen is on show
    from escoba.storage.feats import look_back
    from escoba.storage.well_played import may_earn_a_star, skill_in

    yield from look_back(saves)
    stored, _gone = yield from saves.results.read()
    for key, result in reversed(stored.items()):
        yield
        if may_earn_a_star(saves, result) and not skill_in(saves, result):
            yield from summarise(saves, key)


class LadderScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._looking = Task(_look_back(context.saves), _SLICES_BETWEEN_DRAWINGS)

    def idle_work(self) -> Task[None] | None:
        return self._looking if self._looking.is_running else None

    @property
    def shows_idle_work(self) -> bool:
        return True

    @property
    def honours(self) -> Honours:
        return self.context.saves.ladder.honours

    def header(self, title: str, progress: str, *doors: Node) -> Node:
        way_back = self.parents[-1]
        return h(
            "header",
            button(_("Back") if way_back else _("Menu"), link(self.context, way_back)),
            h("div", h("h1", title), h("p", progress)),
            *doors,
        )

"""The shelf: the championship, the keepsakes, and the card backs and cloths to choose from."""

from escoba._language import _, ngettext
from escoba.app.match.new_match import play_final
from escoba.app.screen import link
from escoba.features.ladder.frame import HOME, LadderScreen
from escoba.game.ladder.championship import HOLDER, STARS_TO_ENTER, series_under_way
from escoba.game.ladder.honours import ALL_STARS, CHAMPION
from escoba.game.ladder.prizes import PRIZES, Prize
from escoba.game.regulars import REGULARS
from escoba.ui.actions import on
from escoba.ui.ladder.keepsakes import KEEPSAKES, feat_text, keepsake, prize_name, swatch
from escoba.ui.ladder.stars import series_text, stars_text
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, control, explained, main_button
from escoba.ui.words import day_phrase


class ShelfScreen(LadderScreen):
    route, parents = f"{HOME}/shelf", ("", HOME)

    def use(self, kind: str, name: str) -> None:
        saves = self.context.saves
        saves.change_preferences(saves.preferences.changed(kind, name))

    def view(self) -> Node:
        looks = h(
            "section.paper.looks", *self._prizes("back", _("Card backs")), *self._prizes("cloth", _("Cloths"))
        )
        keepsakes = h(
            "section.paper.keepsakes", h("h2", _("Keepsakes")), h("ul", *map(self._keepsake, KEEPSAKES))
        )
        return h(
            "main.sheet-screen.ladder.shelf",
            self.header(_("Your shelf"), stars_text(self.honours.star_count, ALL_STARS)),
            h("div.scroller", self._championship(), looks, keepsakes),
        )

    def _championship(self) -> Node:
        context, honours = self.context, self.honours
        text, way_on = (
            _("Best of three against Rosa. It opens at {stars} stars.").format(stars=STARS_TO_ENTER),
            None,
        )
        if honours.is_champion:
            text, way_on = (
                _("The cup is yours."),
                button(_("See the celebration"), link(context, f"{HOME}/champion")),
            )
        elif honours.may_enter:
            text = _(
                "Win two full matches against Rosa before she does. A win with Undo or a hint doesn't count."
            )
            way_on = main_button(
                explained(
                    _("Play {name}").format(name=REGULARS[HOLDER].name),
                    series_text(series_under_way(honours.finals)),
                ),
                on(play_final, context),
            )
        return h(
            "section.paper.cup",
            keepsake(CHAMPION, is_missing=way_on is None),
            h("div", h("h2", feat_text(CHAMPION)), h("p", text)),
            way_on,
        )

    def _keepsake(self, name: str) -> Node:
        date = self.honours.earned.get(name)
        when = str(day_phrase(self.context.device.local_day(date))) if date else _("Not yet")
        picture = keepsake(name, is_missing=date is None)
        return h(
            "li",
            h("span", picture),
            h("b", feat_text(name)),
            " ",
            h("small", when),
            data_missing=date is None,
        )

    def _prizes(self, kind: str, title: str) -> list[Node]:
        options = (self._prize(prize) for prize in PRIZES if prize.kind == kind)
        return [h("h2", title), h("div.prizes", *options, role="group", aria_label=title)]

    def _prize(self, prize: Prize) -> Node:
        is_earned = self.honours.star_count >= prize.stars
        is_used = getattr(self.context.saves.preferences, prize.kind) == prize.name
        return control(
            "button.button",
            on(self.use, prize.kind, prize.name),
            swatch(prize),
            h(
                "span",
                prize_name(prize)
                if is_earned
                else ngettext("{count} star", "{count} stars", prize.stars).format(count=prize.stars),
            ),
            aria_pressed=str(is_used).lower(),
            disabled=not is_earned,
        )

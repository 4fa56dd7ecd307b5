"""The new-match screen. Every change is remembered at once."""

from escoba._language import N_, _
from escoba.app.new_match import deal
from escoba.app.options_editor import saved_options
from escoba.app.rules_picker import RememberedRules
from escoba.app.screen import Context, Screen, link
from escoba.bots.levels import LEVELS
from escoba.game.names import cut_name
from escoba.storage.match_options import MatchOptions
from escoba.ui.actions import on, on_typing
from escoba.ui.describe import level_name, table_text
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, main_button, name_field

_SEAT_TITLES = {
    2: (N_("Seat 1"), N_("Seat 2, opposite")),
    3: (N_("Seat 1"), N_("Seat 2, on the right"), N_("Seat 3, on the left")),
    4: (N_("Seat 1"), N_("Seat 2, on the right"), N_("Seat 3, opposite"), N_("Seat 4, on the left")),
}
_PARTNERS_TITLES = (*_SEAT_TITLES[4][:2], N_("Seat 3, partner of seat 1"), N_("Seat 4, partner of seat 2"))


class SetupScreen(Screen):
    route = "new"
    is_form = True

    def seat(self, number: int, kind: str) -> None:
        saves = self.context.saves
        seat = saves.options.seats[number]._replace(level=None if kind == "person" else kind)
        saves.change_options(saves.options.with_seat(number, seat).with_a_person())

    def name(self, text: str, number: int) -> None:
        saves = self.context.saves
        seat = saves.options.seats[number]._replace(name=cut_name(text))
        saves.change_options(saves.options.with_seat(number, seat))

    def new_deal(self) -> None:
        """With no question, since the footer says what becomes of a match under way."""
        deal(self.context)

    def view(self) -> Node:
        saves = self.context.saves
        options, editor = saves.options, saved_options(saves)
        rules = RememberedRules(self.context, options.seat_count)
        passing = h("small", _("Pass the device round: each hand is covered until its owner is ready."))
        players = h(
            "section.paper",
            editor.players_choice(),
            rules.partners_choice(),
            *(self._seat_choice(options, number) for number in range(options.seat_count)),
            passing if options.players.is_shared else None,
        )
        has_match = saves.current and saves.current.is_under_way
        kept = " " + _("The match under way stays in History.") if has_match else ""
        return h(
            "main.sheet-screen.setup",
            h("header", button(_("Menu"), link(self.context, "")), h("h1", _("New match"))),
            h("div.scroller", players, h("section.paper", rules.opener(), *editor.aids_choice())),
            h(
                "footer",
                h("p", f"{table_text(options.table_rules, options.players)}.{kept}"),
                main_button(_("Deal"), on(self.new_deal)),
            ),
        )

    def _seat_choice(self, options: MatchOptions, number: int) -> Node:
        titles = _PARTNERS_TITLES if options.players.has_partners else _SEAT_TITLES[options.seat_count]
        seat, title = options.seats[number], _(titles[number])
        is_needed = options.players.people == [number]
        kinds = (
            button(
                _("Person") if kind == "person" else level_name(kind),
                on(self.seat, number, kind),
                aria_pressed=str(kind == (seat.level or "person")).lower(),
                disabled=is_needed and kind != "person",
            )
            for kind in ("person", *LEVELS)
        )
        name = name_field(
            seat.name,
            on_typing(self.name, number),
            placeholder=_("Name (optional)"),
            enterkeyhint="done",
            aria_label=_("Name for seat {number}").format(number=number + 1),
        )
        namesake = _("Another seat has that name, so this one plays as {name}.")
        note = (
            namesake.format(name=options.players.name(number))
            if options.players.has_namesake(number)
            else None
        )
        return h(
            "div.seat-choice",
            h("h2", title),
            h("div.choice", *kinds),
            None if seat.level else name,
            h("small", note, role="status"),
            role="group",
            aria_label=title,
        )


def open(context: Context, _path: str) -> Screen:
    return SetupScreen(context)

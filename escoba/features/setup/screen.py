"""The new-match screen. Every change is remembered at once."""

from escoba._language import N_, _
from escoba.app.match.new_match import deal
from escoba.app.match.seat_portraits import seat_portraits
from escoba.app.pickers.options_editor import saved_options
from escoba.app.pickers.portrait_picker import (
    PortraitDialog,
    keep_own_portrait,
    portrait_button,
    regulars_choice,
)
from escoba.app.pickers.rules_picker import RulesControls
from escoba.app.screen import Context, Screen, link
from escoba.game.names import cut_name
from escoba.game.players import Players
from escoba.game.regulars import REGULARS
from escoba.storage.match_options import MatchOptions
from escoba.ui.actions import on, on_typing
from escoba.ui.describe import ONE_ROUND, level_name, table_text
from escoba.ui.nodes import Node, h
from escoba.ui.regulars.introductions import introduction
from escoba.ui.widgets import button, main_button, name_field

_SEAT_TITLES = {
    2: (N_("Seat 1"), N_("Seat 2, opposite")),
    3: (N_("Seat 1"), N_("Seat 2, on the right"), N_("Seat 3, on the left")),
    4: (N_("Seat 1"), N_("Seat 2, on the right"), N_("Seat 3, opposite"), N_("Seat 4, on the left")),
}
_PARTNERS_TITLES = (*_SEAT_TITLES[4][:2], N_("Seat 3, partner of seat 1"), N_("Seat 4, partner of seat 2"))


def _about(players: Players, number: int) -> Node | None:
    """How the computer in a seat plays."""
    level = players.seats[number].level
    if level is None:
        return None
    text = introduction(level).style
    if not players.regular(number):
        guest = _("{regular} already has a seat, so {guest} sits here, and plays the same way.")
        text = guest.format(regular=REGULARS[level].name, guest=players.name(number))
    return h("small", h("b", f"{level_name(level)}."), " ", text)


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

    def portraits(self, number: int) -> None:
        context, players = self.context, self.context.saves.options.players
        faces = seat_portraits(context, players)

        def keep(face: str) -> None:
            if number == players.people[0]:
                keep_own_portrait(context, face)
            else:
                context.saves.change_options(context.saves.options.with_portrait(number, face))

        taken = [faces[seat] for seat in players.people if seat != number]
        context.show(PortraitDialog(context, faces[number], keep, taken))

    def one_round(self) -> None:
        deal(self.context, ONE_ROUND)

    def new_deal(self) -> None:
        """With no question, since the footer says what becomes of a match under way."""
        deal(self.context)

    def view(self) -> Node:
        saves = self.context.saves
        options, editor = saves.options, saved_options(saves)
        rules = RulesControls(self.context, options.seat_count)
        passing = h("small", _("Pass the phone round: each hand is covered until its owner is ready."))
        players = h(
            "section.paper",
            editor.players_choice(),
            rules.partners_choice(),
            *(self._seat_choice(options, number) for number in range(options.seat_count)),
            passing if options.players.is_shared else None,
        )
        has_match = saves.matches.current and saves.matches.current.is_under_way
        kept = " " + _("The match under way stays in History.") if has_match else ""
        return h(
            "main.sheet-screen.setup",
            h("header", button(_("Menu"), link(self.context, "")), h("h1", _("New match"))),
            h("div.scroller", players, h("section.paper", rules.opener(), *editor.aids_choice())),
            h(
                "footer",
                h("p", f"{table_text(options.table_rules, options.players)}.{kept}"),
                None if options.rules.target == ONE_ROUND else button(_("One round"), on(self.one_round)),
                main_button(_("Deal"), on(self.new_deal)),
            ),
        )

    def _seat_choice(self, options: MatchOptions, number: int) -> Node:
        titles = _PARTNERS_TITLES if options.players.has_partners else _SEAT_TITLES[options.seat_count]
        seat, title = options.seats[number], _(titles[number])
        is_needed = options.players.people == [number]
        person = button(
            _("Person"), on(self.seat, number, "person"), aria_pressed=str(not seat.level).lower()
        )
        regulars = regulars_choice(lambda level: on(self.seat, number, level), seat.level)
        namesake = _("Another seat has that name, so this one plays as {name}.")
        note = (
            namesake.format(name=options.players.name(number))
            if options.players.has_namesake(number)
            else None
        )
        return h(
            "div.seat-choice",
            h("div.choice", h("h2", title), person),
            regulars if seat.level else self._person(options, number),
            None
            if seat.level or is_needed
            else h("details", h("summary", _("Or one of the regulars")), regulars),
            _about(options.players, number),
            h("small", note, role="status"),
            role="group",
            aria_label=title,
        )

    def _person(self, options: MatchOptions, number: int) -> Node:
        name = name_field(
            options.seats[number].name,
            on_typing(self.name, number),
            placeholder=_("Name (optional)"),
            enterkeyhint="done",
            aria_label=_("Name for seat {number}").format(number=number + 1),
        )
        face = seat_portraits(self.context, options.players)[number]
        return h("div.named-face", portrait_button(face, on(self.portraits, number)), name)


def open(context: Context, _path: str) -> Screen:
    return SetupScreen(context)

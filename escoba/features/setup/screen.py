"""The new-match screen. Every change is remembered at once."""

from escoba._language import _
from escoba.app.match.new_match import deal
from escoba.app.match.seat_portraits import seat_portraits
from escoba.app.pickers.portrait_picker import PortraitDialog, keep_own_portrait, portrait_button
from escoba.app.pickers.seating import PERSON, ChairDialog, Seating
from escoba.app.pickers.table_picture import Chair, seated, seating_screen
from escoba.app.screen import Context, Screen, link
from escoba.game.names import cut_name
from escoba.storage.match_options import MatchOptions
from escoba.ui.actions import on, on_typing
from escoba.ui.describe import ONE_ROUND
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, control, main_button, name_field


class HomeSeating(Seating):
    """The remembered seats, for people who are all at this device."""

    def __init__(self, context: Context, *, offers_two_people: bool) -> None:
        """Two people who are only on offer are not remembered until the player changes something or deals."""
        super().__init__(context)
        self._offers_two_people = offers_two_people

    @property
    def options(self) -> MatchOptions:
        options = self.context.saves.options
        if self._offers_two_people and not options.players.is_shared:
            for seat in (0, 1):
                options = options.with_seat(seat, options.seats[seat]._replace(level=None))
            return options._replace(seat_count=2)
        return options

    def change(self, options: MatchOptions) -> None:
        self._offers_two_people = False
        self.context.saves.change_options(options.with_a_person())

    def remember(self) -> None:
        if self._offers_two_people:
            self.change(self.options)

    def needs_person(self, seat: int) -> bool:
        return self.options.players.people == [seat]

    def chair_of(self, seat: int) -> Chair:
        return seated(self.options.players, seat, self._faces[seat])

    @property
    def _faces(self) -> tuple[str, ...]:
        return seat_portraits(self.context, self.options.players)

    def name(self, text: str, seat: int) -> None:
        options = self.options
        self.change(options.with_seat(seat, options.seats[seat]._replace(name=cut_name(text))))

    def portraits(self, seat: int) -> None:
        context, people, faces = self.context, self.options.players.people, self._faces

        def keep(face: str) -> None:
            if seat == people[0]:
                keep_own_portrait(context, face)
            else:
                self.change(self.options.with_portrait(seat, face))

        context.show(
            PortraitDialog(context, faces[seat], keep, [faces[one] for one in people if one != seat])
        )

    def person_view(self, dialog: ChairDialog) -> list[Node | None]:
        if not dialog.has_person:
            label = h("span.no-face"), _("A person, on this phone")
            return [control("button.button.a-person", on(dialog.put, PERSON), *label)]
        seat, players = dialog.number, self.options.players
        name = name_field(
            self.options.seats[seat].name,
            on_typing(self.name, seat),
            placeholder=_("Name (optional)"),
            enterkeyhint="done",
            dir="auto",
            aria_label=_("Name for seat {number}").format(number=seat + 1),
            data_enter="close",
            data_first_by_key=True,
        )
        namesake = _("Another seat has that name, so this one plays as {name}.")
        note = namesake.format(name=players.name(seat)) if players.has_namesake(seat) else None
        return [
            h("div.named-face", portrait_button(self._faces[seat], on(self.portraits, seat)), name),
            h("small.namesake-note", note, role="status"),
        ]


class SetupScreen(Screen):
    route = "new"
    is_form = True

    def __init__(self, context: Context, seating: HomeSeating) -> None:
        super().__init__(context)
        self._seating = seating

    def one_round(self) -> None:
        self._seating.remember()
        deal(self.context, ONE_ROUND)

    def new_deal(self) -> None:
        """With no question, since the footer says what becomes of a match under way."""
        self._seating.remember()
        deal(self.context)

    def view(self) -> Node:
        seating, current = self._seating, self.context.saves.matches.current
        notes = []
        if seating.options.players.is_shared:
            notes.append(_("Pass the phone round: each hand stays covered."))
        if current and current.is_under_way:
            notes.append(_("The match under way stays in History."))
        foot = [
            h("p", " ".join(notes)) if notes else None,
            None if seating.options.rules.target == ONE_ROUND else button(_("One round"), on(self.one_round)),
            main_button(_("Deal"), on(self.new_deal)),
        ]
        header = button(_("Menu"), link(self.context, "")), _("New match")
        return seating_screen("setup", header, seating.picture(), [seating.presets()], foot)


def open(context: Context, path: str) -> Screen:
    return SetupScreen(context, HomeSeating(context, offers_two_people=path == "same-phone"))

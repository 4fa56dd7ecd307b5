"""Saying who sits where, for a new match or a new room: the chairs to tap, and the presets."""

from abc import ABC, abstractmethod

from escoba._language import _
from escoba.app.pickers.portrait_picker import regulars_choice
from escoba.app.pickers.rules_picker import RulesControls
from escoba.app.pickers.table_picture import PLACES, USUAL_PLACES, Chair, table_picture
from escoba.app.screen import Context, Dialog
from escoba.engine.rules import Rules
from escoba.game.players import Players
from escoba.game.regulars import REGULARS
from escoba.storage.match_options import MatchOptions
from escoba.ui.actions import on
from escoba.ui.describe import level_name
from escoba.ui.nodes import Node, h
from escoba.ui.regulars.introductions import introduction
from escoba.ui.widgets import button, main_button

# Who can be put on a chair, besides a level of the computer's.
PERSON, NOBODY = "person", "nobody"


class Seating(ABC):
    def __init__(self, context: Context) -> None:
        self.context = context
        self._places: tuple[str, ...] = ()

    @property
    @abstractmethod
    def options(self) -> MatchOptions: ...

    @abstractmethod
    def change(self, options: MatchOptions) -> None: ...

    @abstractmethod
    def chair_of(self, seat: int) -> Chair:
        """Unless it has an action of its own, a tap on it asks who sits there."""

    @abstractmethod
    def person_view(self, dialog: "ChairDialog") -> list[Node | None]:
        """The way to put a person on the dialog's chair, or to say more of the one who is there."""

    @abstractmethod
    def needs_person(self, seat: int) -> bool:
        """Whether the table cannot do without the person in that seat."""

    @property
    def places(self) -> tuple[str, ...]:
        """By seat. Nobody changes chairs when another comes or goes."""
        count = self.options.seat_count
        return self._places if len(self._places) == count else USUAL_PLACES[count]

    def seat_at(self, place: str) -> int:
        """For an empty chair, the seat that it would be."""
        order = list(PLACES)
        return sum(order.index(other) < order.index(place) for other in self.places)

    def put(self, place: str, kind: str) -> None:
        options, places, seat = self.options, set(self.places), self.seat_at(place)
        if kind == NOBODY:
            options = options.with_seat_moved(seat, options.seat_count - 1)
            places.remove(place)
        else:
            if place not in places:
                options = options.with_seat_moved(options.seat_count, seat)
            options = options.with_seat(
                seat, options.seats[seat]._replace(level=None if kind == PERSON else kind)
            )
            places.add(place)
        self._places = tuple(one for one in PLACES if one in places)
        self.change(options._replace(seat_count=len(places)))

    def chair(self, seat: int) -> None:
        self.empty_chair(self.places[seat])

    def empty_chair(self, place: str) -> None:
        self.context.show(ChairDialog(self.context, self, place))

    def preset(self, name: str) -> None:
        options = self.options
        count = {"two": 2, "pairs": 4, "alone": max(3, options.seat_count)}[name]
        rules = options.rules._replace(partners=name == "pairs") if count == 4 else options.rules
        self.change(options._replace(seat_count=count, rules=rules))

    def _take_rules(self, rules: Rules) -> None:
        self.change(self.options._replace(rules=rules))

    def picture(self) -> Node:
        options = self.options
        chairs = {place: Chair(_("Free seat"), action=on(self.empty_chair, place)) for place in PLACES}
        for seat, place in enumerate(self.places):
            chair = self.chair_of(seat)
            chairs[place] = chair._replace(action=chair.action or on(self.chair, seat))
        rules = RulesControls(self.context, options.seat_count, (options.rules, self._take_rules))
        return table_picture(chairs, rules.opener(_("Rules")))

    def presets(self) -> Node:
        options = self.options
        chosen = "two" if options.seat_count == 2 else "pairs" if options.players.has_partners else "alone"
        labels = {"two": _("One against one"), "pairs": _("In pairs"), "alone": _("Each for themselves")}
        buttons = (
            button(label, on(self.preset, name), aria_pressed=str(name == chosen).lower())
            for name, label in labels.items()
        )
        return h("div.paper.choice.presets", *buttons, role="group", aria_label=_("Players"))


def _about(players: Players, seat: int) -> Node | None:
    """How the computer in a seat plays."""
    level = players.seats[seat].level
    if level is None:
        return None
    text = introduction(level).style
    if not players.regular(seat):
        guest = _("{regular} already has a seat, so {guest} sits here, and plays the same way.")
        text = guest.format(regular=REGULARS[level].name, guest=players.name(seat))
    return h("small", h("b", f"{level_name(level)}."), " ", text)


class ChairDialog(Dialog):
    def __init__(self, context: Context, seating: Seating, place: str) -> None:
        super().__init__(context)
        self._seating, self._place = seating, place

    @property
    def number(self) -> int:
        return self._seating.seat_at(self._place)

    @property
    def is_taken(self) -> bool:
        return self._place in self._seating.places

    @property
    def has_person(self) -> bool:
        return self.is_taken and self._seating.options.seats[self.number].level is None

    def put(self, kind: str) -> None:
        self._seating.put(self._place, kind)

    def seat(self, kind: str) -> None:
        self.put(kind)
        self.close()

    def view(self) -> list[Node]:
        seating, seat = self._seating, self.number
        players, body = seating.options.players, seating.person_view(self)
        ways = [main_button(_("Done"), on(self.close))]
        if not (self.has_person and seating.needs_person(seat)):
            level = players.seats[seat].level if self.is_taken else None
            body.append(regulars_choice(lambda level: on(self.seat, level), level))
            body.append(_about(players, seat) if level else None)
            if self.is_taken and seat and len(players.seats) > 2:
                ways.insert(0, button(_("Free the seat"), on(self.seat, NOBODY)))
        return self.frame(_("Who sits here?"), body, *ways)

"""The controls that change a setup: the forty cards, and all that may be left out."""

from collections.abc import Callable
from typing import Any

from escoba._language import N_, _
from escoba.app.match.table_screen import Parts
from escoba.app.pickers.rules_picker import RulesControls
from escoba.app.screen import Context
from escoba.engine.cards import ALL_CARDS, DECK_SIZE, Card, CardSet, holds
from escoba.engine.notation import format_card, parse_card
from escoba.engine.rules import Rules
from escoba.engine.seats import HAND_SIZE
from escoba.features.analyse.seats import seats_of, side_names
from escoba.game.setups.setup import MOST_POINTS, MOST_SWEEPS, Setup
from escoba.ui.actions import on
from escoba.ui.cards import small_card, spoken_name
from escoba.ui.nodes import Node, h, remembered
from escoba.ui.widgets import button, choice, control

# A place is its number among the hand, the table, and then the piles by side.
HAND, TABLE, FIRST_PILE = 0, 1, 2
_UNKNOWN = -1
_COUNTS = {"sweeps": (N_("Sweeps so far"), MOST_SWEEPS), "totals": (N_("The match's score"), MOST_POINTS)}


@remembered(2 * DECK_SIZE)
def _picker_card(place_card: Callable[[str], None], card: Card, where: str, *, is_here: bool) -> Node:
    label = f"{spoken_name(card)}: {where}" if where else spoken_name(card)
    action, is_placed = on(place_card, format_card(card)), str(bool(where)).lower()
    return control(
        "button", action, small_card(card), aria_label=label, aria_pressed=is_placed, data_here=is_here
    )


class Editor:
    def __init__(self, context: Context, setup: Setup, changed: Callable[[], None]) -> None:
        self._context, self.setup, self._changed = context, setup, changed
        self.target = TABLE if setup.hand else HAND

    @property
    def _places(self) -> list[CardSet]:
        return [self.setup.hand, self.setup.table, *self.setup.piles]

    def _change(self, setup: Setup) -> None:
        self.setup, self.target = setup, min(self.target, FIRST_PILE + setup.sides - 1)
        self._changed()

    def _set(self, name: str, value: Any) -> None:
        self._change(self.setup._replace(**{name: value}))

    def _fill(self, places: list[CardSet]) -> None:
        self._change(
            self.setup._replace(hand=places[HAND], table=places[TABLE], piles=tuple(places[FIRST_PILE:]))
        )

    def aim(self, target: int) -> None:
        self.target = target

    def place_card(self, code: str) -> None:
        """A card that has a place is taken back. Once the hand is full, cards go to the table."""
        card, places = 1 << parse_card(code), self._places
        if self.setup.placed & card:
            self.target = HAND if places[HAND] & card else self.target
            places = [cards & ~card for cards in places]
        else:
            is_full = self.target == HAND and places[HAND].bit_count() == HAND_SIZE
            self.target = TABLE if is_full else self.target
            places[self.target] |= card
            if self.target == HAND and places[HAND].bit_count() == HAND_SIZE:
                self.target = TABLE
        self._fill(places)

    def place_rest(self) -> None:
        places = self._places
        places[self.target] |= ALL_CARDS ^ self.setup.placed
        self._fill(places)

    def clear(self) -> None:
        self.target = HAND
        self._change(Setup().at_table(self.setup.rules, self.setup.players))

    def seat_count(self, players: int, sides: int) -> None:
        self._change(self.setup.at_table(self.setup.rules._replace(partners=sides == 2), players))

    def _use_rules(self, rules: Rules) -> None:
        self._change(self.setup.at_table(rules, self.setup.players))

    def state(self, name: str, answer: int) -> None:
        self._set(name, None if answer == _UNKNOWN else answer)

    def count(self, name: str, side: int, step: int) -> None:
        counts = list(getattr(self.setup, name))
        counts[side] += step
        self._set(name, tuple(counts))

    def give(self, name: str, is_given: bool) -> None:
        counts = (getattr(self.setup, name) or (0,) * self.setup.sides) if is_given else None
        self._set(name, counts)

    def cards_pane(self) -> Parts:
        places, is_pile = self._places, self.target >= FIRST_PILE
        piles = {FIRST_PILE + side: name for side, name in side_names(self.setup).items()}
        titles = {HAND: _("Your hand"), TABLE: _("Table")}
        names = titles | {place: _("Pile: {side}").format(side=name) for place, name in piles.items()}

        def card_button(card: Card) -> Node:
            place = next((place for place, cards in enumerate(places) if holds(cards, card)), None)
            where = "" if place is None else names[place]
            return _picker_card(self.place_card, card, where, is_here=place == self.target)

        counted = {place: f"{name} ({places[place].bit_count()})" for place, name in piles.items()}
        targets = titles | (counted if is_pile else {FIRST_PILE: _("Piles")})
        return (
            choice(
                _("Tap cards into"), lambda place: on(self.aim, place), targets, [self.target], "untitled"
            ),
            h(
                "div.forty",
                *map(card_button, range(DECK_SIZE)),
                role="group",
                aria_label=_("The forty cards"),
            ),
            h(
                "div.actions",
                button(_("All the rest go here"), on(self.place_rest)) if is_pile else None,
                button(_("Start again"), on(self.clear), disabled=not self.setup.placed),
            ),
        )

    def _question(self, name: str, title: str, answers: dict[int, str]) -> Node:
        given = getattr(self.setup, name)
        labels = {_UNKNOWN: _("Not known"), **answers}
        return choice(
            title, lambda answer: on(self.state, name, answer), labels, [_UNKNOWN if given is None else given]
        )

    def _counts(self, name: str) -> Parts:
        (title, most), counts = _COUNTS[name], getattr(self.setup, name)

        def stepper(side: int, who: str) -> Node:
            less, more = (on(self.count, name, side, step) for step in (-1, 1))
            return h(
                "div.choice.stepper",
                h("span", who),
                button("\N{MINUS SIGN}", less, aria_label=_("One less"), disabled=not counts[side]),
                h("b", str(counts[side]), role="status"),
                button("+", more, aria_label=_("One more"), disabled=counts[side] == most),
                role="group",
                aria_label=f"{_(title)}: {who}",
            )

        labels = {False: _("Not known"), True: _("Known")}
        asked = choice(_(title), lambda is_given: on(self.give, name, is_given), labels, [counts is not None])
        return asked, *(stepper(*side) for side in side_names(self.setup).items() if counts)

    def details_pane(self) -> Parts:
        setup, players = self.setup, self.setup.players
        deals = {deal: str(deal + 1) for deal in range(setup.deals)} | {setup.deals - 1: _("The last")}
        dealers = {players - 1 - seat: seats_of(setup).name(seat) for seat in range(players)}
        tables = {(2, 2): "2", (3, 3): "3", (4, 2): _("4 in pairs"), (4, 4): _("4, each alone")}
        return (
            choice(_("Players"), lambda table: on(self.seat_count, *table), tables, [(players, setup.sides)]),
            RulesControls(self._context, players, (setup.rules, self._use_rules)).opener(_("Rules")),
            h("small", _("The rest is optional. Whatever is not known is averaged over.")),
            self._question("deal", _("Which hand of the round"), deals),
            self._question("turn", _("Who dealt"), dealers),
            self._question("last_capturer", _("Who captured last"), side_names(self.setup)),
            *self._counts("sweeps"),
            *self._counts("totals"),
        )

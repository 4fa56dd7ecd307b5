"""Working out the other hand once the stock is gone: a tap for each of its cards."""

from escoba._language import _, ngettext
from escoba.app.screen import Context, PositionDialog
from escoba.engine.cards import SUITS, Card, CardSet, cards_in, holds, suit_of
from escoba.features.puzzles.exercise import Exercise
from escoba.ui.actions import on
from escoba.ui.cards import card_back, small_card
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button
from escoba.ui.words import card_name, in_a_sentence, suit_name


class CountingDialog(PositionDialog):
    def __init__(self, context: Context, exercise: Exercise) -> None:
        super().__init__(context)
        self._exercise, self._held = exercise, exercise.position.unseen
        self._found: CardSet = 0
        self._wrong: Card | None = None

    def guess(self, card: Card) -> None:
        self._wrong = None if holds(self._held, card) else card
        self._found |= self._held & 1 << card
        if self._found == self._held:
            self.reveal()

    def reveal(self) -> None:
        self._exercise.needs_counting = False
        self.close()

    def view(self) -> list[Node]:
        missing = cards_in(self._held ^ self._found)
        suit, name = SUITS[suit_of(missing[0])], in_a_sentence(suit_name(missing[0]))
        count = sum(holds(suit, card) for card in missing)
        asked = ngettext("Which one is missing?", "Which {count} are missing?", count).format(count=count)
        if self._wrong is not None:
            asked = _("{card}: already seen. Try another.").format(card=card_name(self._wrong))
        choices = (
            button(small_card(card, "chip"), on(self.guess, card), disabled=holds(self._found, card))
            for card in cards_in(suit)
        )
        hand = (
            small_card(card) if holds(self._found, card) else card_back() for card in cards_in(self._held)
        )
        body = [
            h(
                "div.counted",
                h("p", _("It holds the cards that you have not seen.")),
                h("div.card-row", *hand),
            ),
            h(
                "div.seen",
                h("h3", _("You have seen these {suit}:").format(suit=name)),
                h("div", *map(small_card, cards_in(suit & ~self._held))),
                h("p", asked, data_wrong=self._wrong is not None),
                aria_live="polite",
            ),
            h("div.guesses", *choices),
        ]
        buttons = button(_("Close"), on(self.close)), button(_("Show me"), on(self.reveal))
        return self.frame(_("The other hand"), body, *buttons)

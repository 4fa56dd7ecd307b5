"""Who has the setenta? It asks for one card at a time, and then explains."""

from collections.abc import Callable

from escoba._language import _
from escoba.app.screen import Context, Dialog
from escoba.engine.cards import card_of
from escoba.engine.notation import format_card, parse_card
from escoba.features.scorekeeper.best_cards import SUITS, BestCards, ranked
from escoba.features.scorekeeper.texts import shown_names
from escoba.game.phrasing import listed
from escoba.game.scorekeeping.counted_round import CountedRound
from escoba.game.scorekeeping.scorepad import Scorepad
from escoba.ui.actions import on
from escoba.ui.cards import small_card
from escoba.ui.categories import CATEGORY_WORDS, category_title
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, choice, control, main_button
from escoba.ui.words import for_deck, in_a_sentence, suit_name, the_card

_WAYS = ("setenta", "setenta-points")


def _suit_word(suit: int) -> str:
    return in_a_sentence(suit_name(card_of(7, suit)))


class SetentaDialog(Dialog):
    """`fill` is given the round with all that the cards decide."""

    def __init__(
        self,
        context: Context,
        pad: Scorepad,
        counted: CountedRound,
        fill: Callable[[CountedRound], None],
    ) -> None:
        super().__init__(context)
        self._names, self._counted, self._fill = shown_names(pad), counted, fill
        self._is_scored = counted.rules.fourth in _WAYS
        self._rules = counted.rules if self._is_scored else counted.rules._replace(fourth=_WAYS[0])
        self.start_again()

    def start_again(self) -> None:
        self._cards = BestCards(len(self._names))
        self._asked = self._cards.next_place

    def best(self, code: str) -> None:
        assert self._asked is not None
        self._cards.named[self._asked] = None if code == "none" else parse_card(code)
        self._asked = self._cards.next_place

    def change(self, side: int, suit: int) -> None:
        self._asked = side, suit

    def previous(self) -> None:
        self._asked, _card = self._cards.named.popitem()

    def way(self, fourth: str) -> None:
        self._rules = self._rules._replace(fourth=fourth)

    def fill_in(self) -> None:
        self.close()
        self._fill(self._filled())

    def _filled(self) -> CountedRound:
        setenta = {self._rules.fourth: self._cards.leaders(self._rules)} if self._is_scored else {}
        return self._cards.known.filled(self._counted, setenta)

    def view(self) -> list[Node]:
        title, close = _("Who has the setenta?"), button(_("Close"), on(self.close))
        if self._asked:
            is_next = self._asked == self._cards.next_place and self._cards.named
            back = [button(_("Back"), on(self.previous))] if is_next else []
            return self.frame(title, self._question(*self._asked), *back, close)
        if not self._is_scored or self._rules.fourth in self._filled().answers:
            return self.frame(title, self._answer(), close, main_button(_("Mark it"), on(self.fill_in)))
        return self.frame(title, self._answer())

    def _question(self, side: int, suit: int) -> list[Node]:
        question = _("{name}: best card in {suit}?").format(name=self._names[side], suit=_suit_word(suit))
        free = [card for card in ranked(suit) if self._cards.holder(card) in (None, side)]
        cards = (
            control(
                "button.pad-card",
                on(self.best, format_card(card)),
                small_card(card),
                key=f"{side}:{card}",  # a new button, which the second half of a double tap cannot press
                disabled=card not in free,
                data_first=card == free[0],
            )
            for card in ranked(suit)
        )
        return [
            h("h3.pad-asking", question, aria_live="polite", data_side=side),
            h("div.pad-cards", *cards, role="group", aria_label=question),
            button(_("Has no {suit}").format(suit=_suit_word(suit)), on(self.best, "none")),
            h("small", _("They are in order, best first. Tap the first one that is in the pile.")),
        ]

    def _answer(self) -> list[Node | None]:
        answer, reason = self._cards.verdict(self._rules, self._names)
        slip = None
        if lost := self._cards.known.lost_sevens:
            text = _("Look again: somebody must have taken {cards}.")
            slip = h(
                "p.outcome", text.format(cards=listed([the_card(card) for card in lost])), data_error=True
            )
        decided = [category_title(name) for name in self._cards.known.answers(self._counted)]
        ways = {_WAYS[0]: _("Card by card"), _WAYS[1]: _("By points")}
        unscored = _("Your rules give no point for the setenta. Count it:")
        return [
            # It takes the focus from the last card tapped, and so is read out.
            h("p.outcome.pad-verdict", h("b", answer), " ", reason, tabindex=-1, data_first=True),
            slip,
            h("p", _("These cards also decide: {categories}.").format(categories=listed(decided)))
            if decided
            else None,
            None
            if self._is_scored
            else choice(unscored, lambda one: on(self.way, one), ways, [self._rules.fourth]),
            *map(self._hand, self._cards.sides),
            h("small", _("To change a card, tap it.")),
            h("small", for_deck(_(CATEGORY_WORDS[self._rules.fourth].explanation))),
            button(_("Start again"), on(self.start_again)),
        ]

    def _hand(self, side: int) -> Node:
        places = []
        for suit in (suit for suit in SUITS if (side, suit) in self._cards.named):
            card = self._cards.named[side, suit]
            gap = h("span.pad-gap", role="img", aria_label=_("Has no {suit}").format(suit=_suit_word(suit)))
            face = gap if card is None else small_card(card)
            places.append(control("button.pad-card", on(self.change, side, suit), face))
        worth = h("p", h("b", self._names[side]), " ", h("span", self._cards.worth_text(side, self._rules)))
        return h("div.pad-hand", worth, *places, role="group", aria_label=self._names[side], data_side=side)

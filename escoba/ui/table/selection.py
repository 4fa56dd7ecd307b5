"""The cards that the player has picked, and what they add up to."""

from typing import NamedTuple

from escoba._language import _, ngettext
from escoba.engine.cards import Card, CardSet, cards_in, holds, set_of, value_of
from escoba.engine.moves import FIFTEEN, Move, can_capture, is_sweep, legal_moves
from escoba.engine.view import View
from escoba.ui.words import card_name, sum_text


class Selection(NamedTuple):
    card: Card | None = None
    taken: tuple[Card, ...] = ()  # in the order picked

    @classmethod
    def of(cls, move: Move) -> "Selection":
        return cls(move.card, tuple(cards_in(move.taken)))

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.taken if self.card is None else (self.card, *self.taken)

    @property
    def move(self) -> Move | None:
        return None if self.card is None else Move(self.card, set_of(self.taken))

    @property
    def missing(self) -> int:
        """How far the sum is from 15; negative when over."""
        return FIFTEEN - sum(map(value_of, self.cards))

    def toggled(self, card: Card, view: View) -> "Selection":
        if holds(view.hand, card):
            return self._replace(card=None if card == self.card else card)
        if card in self.taken:
            return self._replace(taken=tuple(other for other in self.taken if other != card))
        return self._replace(taken=(*self.taken, card)) if holds(view.table, card) else self


class Prompt(NamedTuple):
    """The line above the hand."""

    headline: str
    detail: str
    tone: str = "plain"  # or "ready", "reason" (ready, with more to say), "refused" or "news"


def _captures(hand: CardSet, table: CardSet) -> list[Move]:
    return [move for move in legal_moves(hand, table) if move.taken]


def next_capture(selection: Selection, view: View) -> Selection | None:
    """The picked card's next capture, or with no card picked the hand's first; None if there is none."""
    options = _captures(view.hand if selection.card is None else 1 << selection.card, view.table)
    if not options:
        return None
    move = selection.move
    chosen = options[(options.index(move) + 1) % len(options)] if move in options else options[0]
    return Selection.of(chosen)


def no_capture_reason(selection: Selection) -> str:
    if selection.card is None:
        return _("No card makes 15. Choose one to leave.")
    return _("This card cannot make 15 here.")


def _gap_text(missing: int) -> str:
    if missing > 0:
        return ngettext("{count} missing", "{count} missing", missing).format(count=missing)
    return ngettext("{count} over", "{count} over", -missing).format(count=-missing)


def refusal(selection: Selection, view: View) -> str | None:
    """Why the selection cannot be played, or None if it can."""
    if selection.card is None:
        return _("Choose a card from your hand first.")
    if not selection.taken:
        must_capture = can_capture(selection.card, view.table)
        return _("It can make 15, so it must capture.") if must_capture else None
    if selection.missing:
        return _("Not 15: {gap}. Pick other cards.").format(gap=_gap_text(selection.missing).lower())
    return None


def prompt(selection: Selection, view: View) -> Prompt:
    move, headline = selection.move, sum_text(selection.cards)
    if not selection.cards:
        return Prompt(_("Your turn"), _("Choose a card from your hand."))
    if move is None:
        gap = f"{_gap_text(selection.missing)}. " if selection.missing else ""
        return Prompt(headline, gap + _("Add a card from your hand."))
    if not move.taken:
        if can_capture(move.card, view.table):
            gap = f"{_gap_text(selection.missing)}. "
            return Prompt(card_name(move.card), gap + _("Choose cards on the table."))
        return Prompt(card_name(move.card), _("No capture. It would stay on the table."), "ready")
    if selection.missing:
        return Prompt(headline, _gap_text(selection.missing))
    if is_sweep(move, view.table):
        return Prompt(headline, _("That clears the table: a sweep!"), "ready")
    options = _captures(1 << move.card, view.table)
    place = _("Capture {number} of {count} for this card.").format(
        number=options.index(move) + 1, count=len(options)
    )
    return Prompt(headline, place if len(options) > 1 else _("Ready to capture."), "ready")


def prompt_without_sums(selection: Selection, view: View) -> Prompt:
    """It looks the same whether or not the cards make 15."""
    if not selection.cards:
        return prompt(selection, view)
    terms = " + ".join(str(value_of(card)) for card in selection.cards)
    headline = f"{terms} = ?" if selection.cards[1:] else card_name(selection.cards[0])
    return Prompt(headline, _("Can you make 15?"))

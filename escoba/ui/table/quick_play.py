"""Quick play: a play is made, without Play card, once the cards that the player has chosen leave no doubt."""

from escoba._language import _
from escoba.engine.cards import Card, holds, set_of
from escoba.engine.moves import Move, legal_moves
from escoba.engine.view import View
from escoba.ui.table.selection import Prompt, Selection, prompt, refusal


def sure_move(selection: Selection, view: View) -> Move | None:
    """The only play that has all the chosen cards. A hand card must be among them, unless it is the last."""
    if selection.card is None and view.hand.bit_count() != 1:
        return None
    cards, taken = view.hand if selection.card is None else 1 << selection.card, set_of(selection.taken)
    moves = [move for move in legal_moves(cards, view.table) if move.taken & taken == taken]
    return moves[0] if len(moves) == 1 else None


def tapped(selection: Selection, card: Card, view: View) -> tuple[Selection, bool]:
    """The selection after a tap, and whether it is a play to make."""
    if card == selection.card and (move := sure_move(selection, view)):
        return Selection.of(move), True
    if holds(view.hand, card) and not refusal(selection, view):
        # A whole play was on show, such as a suggestion. Its table cards were not chosen for this card.
        selection = Selection()
    after = selection.toggled(card, view)
    move = sure_move(after, view)
    if move is None or after == selection:
        return after, False
    # Putting a card back makes a play only if the chosen cards are then exactly its capture.
    if card not in after.cards and not (after.taken and after.move == move):
        return after, False
    return Selection.of(move), True


def quick_prompt(selection: Selection, view: View) -> Prompt:
    usual, move = prompt(selection, view), selection.move
    if not selection.cards:
        return usual._replace(detail=_("Tap a card to play it."))
    if move is None or refusal(selection, view):
        return usual
    if not move.taken:
        return usual._replace(detail=_("No capture. Tap it again to leave it."))
    # Find 15's place among the card's captures is worth more than a reminder.
    has_others = len(legal_moves(1 << move.card, view.table)) > 1
    return usual if has_others else usual._replace(detail=_("Tap your card again to capture."))

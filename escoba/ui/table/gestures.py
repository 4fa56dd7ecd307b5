"""Short cuts to a play: dropping a card on the table, and having its only capture selected."""

from escoba.engine.cards import Card, CardSet, holds, set_of
from escoba.engine.moves import Move, legal_moves
from escoba.engine.view import View
from escoba.ui.table.selection import Selection


def _captures(card: Card, view: View, including: CardSet = 0) -> list[Move]:
    moves = legal_moves(1 << card, view.table)
    return [move for move in moves if move.taken and move.taken & including == including]


def toggled_with_capture(selection: Selection, card: Card, view: View) -> Selection:
    """As `Selection.toggled`, but a hand card brings its only capture, and takes it away again."""
    if not holds(view.hand, card):
        return selection.toggled(card, view)
    if card != selection.card and len(captures := _captures(card, view)) == 1:
        return Selection.of(captures[0])
    if selection.card is not None and _captures(selection.card, view) == [selection.move]:
        selection = Selection(selection.card)
    return selection.toggled(card, view)


def dropped(selection: Selection, card: Card, onto: Card | None, view: View) -> tuple[Selection, bool]:
    """The selection after a hand card is let go over the table, and whether the play is beyond doubt."""
    picked = selection._replace(card=card)
    if picked.taken and not picked.missing:
        return picked, True
    # A card is often let go over another by chance, so that one counts only if it can be taken.
    if onto is not None and onto not in picked.taken and _captures(card, view, set_of((*picked.taken, onto))):
        picked = picked.toggled(onto, view)
    captures = _captures(card, view, set_of(picked.taken))
    if len(captures) == 1:
        return Selection.of(captures[0]), True
    return picked, not (captures or picked.taken)

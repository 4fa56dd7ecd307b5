"""Moments held on show so that a play can be followed. The saved match is already past them."""

from typing import NamedTuple

from escoba.app.explain import leftovers_text
from escoba.app.game import COMPUTER, PLAYER
from escoba.app.words import OBJECTS, SUBJECTS, counted, sum_text
from escoba.engine.cards import CardSet, set_of
from escoba.engine.match import Match
from escoba.engine.moves import FIFTEEN, is_sweep
from escoba.engine.view import View

_OWN_CAPTURE_MS = 450
_COMPUTER_CAPTURE_MS = 1800
_COMPUTER_LEAVE_MS = 900
_SHORT_NEWS_MS = 1400
_LONG_NEWS_MS = 2600


class Beat(NamedTuple):
    view: View  # the player's, as it should be drawn
    duration_ms: int
    marked: CardSet = 0  # table cards that the moment is about
    headline: str = ""  # an announcement, if the moment has one
    detail: str = ""


def opening_beats(match: Match) -> tuple[Beat, ...]:
    position = match.round
    sweeps = position.opening_sweeps
    if not sweeps:
        return ()
    cards = set_of(position.opening)
    view = match.view(PLAYER)._replace(table=cards, piles=(0, 0), sweep_cards=((), ()))
    detail = f"{sum_text(position.opening)}: {counted(sweeps, 'sweep')} for {OBJECTS[position.dealer]}."
    return (Beat(view, _LONG_NEWS_MS, cards, f"Opening {sweeps * FIFTEEN}!", detail),)


def play_beats(before: Match, after: Match) -> tuple[Beat, ...]:
    """What to show for the one play that lies between two positions."""
    beats = _card_beats(before, after)
    position = after.round
    if position.is_over:
        view = after.view(PLAYER)
        piles = tuple(pile & ~position.leftovers for pile in view.piles)
        view = view._replace(table=position.leftovers, piles=piles, totals=before.totals)
        return (*beats, Beat(view, _LONG_NEWS_MS, position.leftovers, "Leftovers", leftovers_text(position)))
    if before.round.stock_size and not position.stock_size:
        detail = "The last to capture gets the leftovers."
        return (*beats, Beat(after.view(PLAYER), _SHORT_NEWS_MS, 0, "Last hand", detail))
    return beats


def _card_beats(before: Match, after: Match) -> tuple[Beat, ...]:
    move, seat, view = after.round.moves[-1], before.to_play, before.view(PLAYER)
    assert seat is not None
    played = 1 << move.card
    # The card lies among those that it takes before they all go to the pile.
    view = view._replace(
        hand=view.hand & ~played,
        hand_sizes=tuple(size - (other == seat) for other, size in enumerate(view.hand_sizes)),
        table=view.table | played,
        moves=after.round.moves,
    )
    marked = played | move.taken
    if is_sweep(move, before.round.table):
        duration = _LONG_NEWS_MS if seat == COMPUTER else _SHORT_NEWS_MS
        return (Beat(view, duration, marked, "¡Escoba!", f"{SUBJECTS[seat]} swept the table: one point."),)
    if seat == COMPUTER:
        return (Beat(view, _COMPUTER_CAPTURE_MS if move.taken else _COMPUTER_LEAVE_MS, marked),)
    return (Beat(view, _OWN_CAPTURE_MS, marked),) if move.taken else ()

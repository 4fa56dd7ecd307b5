"""Moments held on show so that a play can be followed. The saved match is already past them."""

from collections.abc import Callable
from typing import NamedTuple

from escoba._language import _, ngettext
from escoba.engine.cards import CardSet, cards_in, set_of, total_of
from escoba.engine.moves import FIFTEEN, is_sweep
from escoba.engine.view import View
from escoba.game.players import Players
from escoba.ui.table.selection import Prompt
from escoba.ui.words import card_name, sum_text, the_card

_OWN_CAPTURE_MS = 450
_OTHERS_CAPTURE_MS = 1800
_LEAVE_MS = 900
_SHORT_NEWS_MS = 1400
_LONG_NEWS_MS = 2600


class Moment(NamedTuple):
    view: View  # as it should be drawn
    duration_ms: int
    marked: CardSet  # table cards that the moment is about
    words: Callable[[], Prompt]


def _news(headline: str, detail: str) -> Prompt:
    return Prompt(headline, detail, "news")


def _last_hand() -> Prompt:
    return _news(_("Last hand"), _("The last to capture gets the leftovers."))


def opening_moments(view: View, players: Players) -> tuple[Moment, ...]:
    sweeps = 0 if view.moves else len(view.sweep_cards[view.side_of(view.dealer)])

    def words() -> Prompt:
        detail = ngettext(
            "{count} sweep for {who}, as dealer.", "{count} sweeps for {who}, as dealer.", sweeps
        )
        headline = _("Opening {total}!").format(total=sweeps * FIFTEEN)
        return _news(headline, detail.format(count=sweeps, who=players.recipient(view.dealer)))

    def stays() -> Prompt:
        return _news(_("The opening {total} stays").format(total=total), _("By these rules it is no sweep."))

    cards = set_of(view.opening)
    if not sweeps:
        # Someone who plays otherwise at home would take it for a miscount.
        total = total_of(cards)
        return () if view.moves or total % FIFTEEN else (Moment(view, _LONG_NEWS_MS, 0, stays),)
    return (Moment(view._replace(table=cards, piles=(0,) * len(view.piles)), _LONG_NEWS_MS, cards, words),)


def play_moments(before: View, after: View, players: Players) -> tuple[Moment, ...]:
    """What to show for the one play that lies between two views from the same seat."""
    needs_showing = before.to_play not in players.people or players.is_shared or after.moves[-1].taken
    moments = (card_moment(before, after, players),) if needs_showing else ()
    if after.to_play is None:
        return (*moments, leftovers_moment(before, after, players))
    if before.stock_size and not after.stock_size:
        return (*moments, Moment(after, _SHORT_NEWS_MS, 0, _last_hand))
    return moments


def leftovers_moment(before: View, after: View, players: Players) -> Moment:
    def words() -> Prompt:
        assert after.last_capturer is not None
        takers = players.recipient(*players.members(after.last_capturer))
        return _news(_("Leftovers to {who}").format(who=takers), _("They go to whoever captured last."))

    move = after.moves[-1]
    leftovers = before.table ^ (move.taken or 1 << move.card)
    piles = tuple(pile & ~leftovers for pile in after.piles)
    return Moment(
        after._replace(table=leftovers, piles=piles, totals=before.totals), _LONG_NEWS_MS, leftovers, words
    )


def card_moment(before: View, after: View, players: Players) -> Moment:
    move, seat = after.moves[-1], before.seat_of_play(len(before.moves))
    played, has_swept = 1 << move.card, is_sweep(move, before.table)

    def words() -> Prompt:
        if not move.taken:
            left = players.says([seat], _("You leave it on the table."), _("{who} leaves it on the table."))
            return Prompt(card_name(move.card), left)
        if has_swept:
            scorers = players.recipient(*players.members(before.side_of(seat)))
            return _news("¡Escoba!", _("A sweep: one point for {who}.").format(who=scorers))
        told = players.says(
            [seat], _("You played {card}."), _("{name} played {card}."), card=the_card(move.card)
        )
        return Prompt(sum_text([move.card, *cards_in(move.taken)]), told)

    # The card lies among those that it takes before they all go to the pile.
    view = before._replace(
        hand=before.hand & ~played,
        hand_sizes=tuple(size - (other == seat) for other, size in enumerate(before.hand_sizes)),
        table=before.table | played,
        moves=after.moves,
    )
    # Your own play needs only a glance, unless others at the device have to follow it.
    is_own = seat in players.people and not players.is_shared
    if not move.taken:
        duration_ms = _LEAVE_MS
    elif has_swept:
        duration_ms = _SHORT_NEWS_MS if is_own else _LONG_NEWS_MS
    else:
        duration_ms = _OWN_CAPTURE_MS if is_own else _OTHERS_CAPTURE_MS
    return Moment(view, duration_ms, played | move.taken, words)

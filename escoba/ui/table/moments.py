"""Moments held on show so that a play can be followed. The saved match is already past them."""

from collections.abc import Callable
from typing import NamedTuple

from escoba._language import _, ngettext
from escoba.engine.cards import SEVEN_OF_COINS, CardSet, cards_in, holds, set_of, total_of
from escoba.engine.moves import FIFTEEN, is_sweep
from escoba.engine.view import View
from escoba.game.players import Players
from escoba.ui.table.pacing import Pacing, pacing_for
from escoba.ui.table.selection import Prompt
from escoba.ui.words import card_name, for_deck, sum_text, the_card

# It is rare, and comes with a deal that has to land first.
_OPENING_MS = 2600


class Moment(NamedTuple):
    view: View  # as it should be drawn
    duration_ms: int
    marked: CardSet  # table cards that the moment is about
    words: Callable[[], Prompt]


def _news(headline: str, detail: str) -> Prompt:
    return Prompt(headline, detail, "news")


def last_hand_news() -> Prompt:
    return _news(_("Last hand"), _("The last to capture gets the leftovers."))


def opening_moments(view: View, players: Players) -> tuple[Moment, ...]:
    sweeps = 0 if view.moves else len(view.sweep_cards[view.side_of(view.dealer)])

    def words() -> Prompt:
        detail = ngettext(
            "{count} sweep for {who}, as dealer.", "{count} sweeps for {who}, as dealer.", sweeps
        )
        headline = _("{total} on the table!").format(total=sweeps * FIFTEEN)
        return _news(headline, detail.format(count=sweeps, who=players.recipient(view.dealer)))

    def stays() -> Prompt:
        return _news(
            _("They make {total}, but they stay").format(total=total), _("By these rules it is no sweep.")
        )

    cards = set_of(view.opening)
    if not sweeps:
        # Someone who plays otherwise at home would take it for a miscount.
        total = total_of(cards)
        return () if view.moves or total % FIFTEEN else (Moment(view, _OPENING_MS, 0, stays),)
    return (Moment(view._replace(table=cards, piles=(0,) * len(view.piles)), _OPENING_MS, cards, words),)


def _needs_holding(before: View, after: View, players: Players, pacing: Pacing) -> bool:
    if after.moves[-1].taken or players.is_shared:
        return True
    if before.to_play in players.people:
        return False
    # A card that is left stays in sight, so the player need not wait for it, unless a deal would distract.
    is_own_turn = after.to_play in players.people and after.stock_size == before.stock_size
    return pacing.holds_every_play or not is_own_turn


def play_moments(before: View, after: View, players: Players, pacing: Pacing) -> tuple[Moment, ...]:
    """What to show for the one play that lies between two views from the same seat."""
    is_held = _needs_holding(before, after, players, pacing)
    moments = (card_moment(before, after, players, pacing),) if is_held else ()
    if after.to_play is None:
        return (*moments, leftovers_moment(before, after, players, pacing))
    return moments


def leftovers_moment(before: View, after: View, players: Players, pacing: Pacing | None = None) -> Moment:
    def words() -> Prompt:
        assert after.last_capturer is not None
        takers = players.recipient(*players.members(after.last_capturer))
        return _news(_("Leftovers to {who}").format(who=takers), _("They go to whoever captured last."))

    move = after.moves[-1]
    leftovers = before.table ^ (move.taken or 1 << move.card)
    piles = tuple(pile & ~leftovers for pile in after.piles)
    view = after._replace(table=leftovers, piles=piles, totals=before.totals)
    return Moment(view, (pacing or pacing_for(players)).news, leftovers, words)


def card_moment(before: View, after: View, players: Players, pacing: Pacing | None = None) -> Moment:
    move, seat = after.moves[-1], before.seat_of_play(len(before.moves))
    played, has_swept = 1 << move.card, is_sweep(move, before.table)
    has_seven = bool(move.taken) and holds(played | move.taken, SEVEN_OF_COINS)

    def words() -> Prompt:
        if not move.taken:
            left = players.says([seat], _("You leave it on the table."), _("{who} leaves it on the table."))
            return Prompt(card_name(move.card), left)
        scorers = players.recipient(*players.members(before.side_of(seat)))
        if has_swept:
            return _news("¡Escoba!", _("A sweep: one point for {who}.").format(who=scorers))
        added = sum_text([move.card, *cards_in(move.taken)])
        if has_seven:
            detail = _("{sum}. One point for {who}.").format(sum=added, who=scorers)
            return _news(for_deck(_("The seven of Coins!")), detail)
        told = players.says(
            [seat], _("You played {card}."), _("{name} played {card}."), card=the_card(move.card)
        )
        return Prompt(added, told)

    # The card lies among those that it takes before they all go to the pile.
    view = before._replace(
        hand=before.hand & ~played,
        hand_sizes=tuple(size - (other == seat) for other, size in enumerate(before.hand_sizes)),
        table=before.table | played,
        moves=after.moves,
    )
    # Your own play needs only a glance, unless others at the device have to follow it.
    is_own = seat in players.people and not players.is_shared
    pacing = pacing or pacing_for(players)
    if not move.taken:
        duration_ms = pacing.leave
    elif is_own:
        duration_ms = pacing.own_news if has_swept or has_seven else pacing.own_capture
    else:
        to_read_ms = pacing.capture + pacing.further_card * (move.taken.bit_count() - 1)
        duration_ms = max(to_read_ms, pacing.news) if has_swept or has_seven else to_read_ms
    return Moment(view, duration_ms, played | move.taken, words)

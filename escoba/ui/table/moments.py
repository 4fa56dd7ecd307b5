"""Moments held on show so that a play can be followed. The saved match is already past them."""

from typing import NamedTuple

from escoba._language import _, ngettext
from escoba.engine.cards import CardSet, cards_in, set_of
from escoba.engine.match import Match
from escoba.engine.moves import FIFTEEN, is_sweep
from escoba.engine.seats import side_of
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
    view: View  # the viewer's, as it should be drawn
    duration_ms: int
    marked: CardSet  # table cards that the moment is about
    prompt: Prompt


def _news(headline: str, detail: str) -> Prompt:
    return Prompt(headline, detail, "news")


def opening_moments(match: Match, players: Players) -> tuple[Moment, ...]:
    position = match.round
    sweeps = position.opening_sweeps
    if not sweeps:
        return ()
    cards = set_of(position.opening)
    view = match.view(players.viewer(match))._replace(table=cards, piles=(0,) * len(position.piles))
    headline = _("Opening {total}!").format(total=sweeps * FIFTEEN)
    detail = ngettext("{count} sweep for {who}, as dealer.", "{count} sweeps for {who}, as dealer.", sweeps)
    news = _news(headline, detail.format(count=sweeps, who=players.recipient(position.dealer)))
    return (Moment(view, _LONG_NEWS_MS, cards, news),)


def play_moments(before: Match, after: Match, players: Players) -> tuple[Moment, ...]:
    """What to show for the one play that lies between two positions."""
    position = after.round
    needs_showing = before.to_play not in players.people or players.is_shared or position.moves[-1].taken
    moments = (card_moment(before, after, players),) if needs_showing else ()
    if position.is_over:
        return (*moments, leftovers_moment(before, after, players))
    if before.round.stock_size and not position.stock_size:
        news = _news(_("Last hand"), _("The last to capture gets the leftovers."))
        return (*moments, Moment(after.view(players.viewer(before)), _SHORT_NEWS_MS, 0, news))
    return moments


def leftovers_moment(before: Match, after: Match, players: Players) -> Moment:
    view, leftovers = after.view(players.viewer(before)), after.round.leftovers
    piles = tuple(pile & ~leftovers for pile in view.piles)
    view = view._replace(table=leftovers, piles=piles, totals=before.totals)
    assert view.last_capturer is not None
    takers = players.recipient(*players.members(view.last_capturer))
    news = _news(_("Leftovers to {who}").format(who=takers), _("They go to whoever captured last."))
    return Moment(view, _LONG_NEWS_MS, leftovers, news)


def card_moment(before: Match, after: Match, players: Players) -> Moment:
    move, seat, view = after.round.moves[-1], before.to_play, before.view(players.viewer(before))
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
    # Your own play needs only a glance, unless others at the device have to follow it.
    is_own = seat in players.people and not players.is_shared
    if not move.taken:
        left = players.says([seat], _("You leave it on the table."), _("{who} leaves it on the table."))
        return Moment(view, _LEAVE_MS, marked, Prompt(card_name(move.card), left))
    if is_sweep(move, before.round.table):
        scorers = players.recipient(*players.members(side_of(seat, view.players)))
        news = _news("¡Escoba!", _("A sweep: one point for {who}.").format(who=scorers))
        return Moment(view, _SHORT_NEWS_MS if is_own else _LONG_NEWS_MS, marked, news)
    addends = sum_text([move.card, *cards_in(move.taken)])
    told = players.says([seat], _("You played {card}."), _("{name} played {card}."), card=the_card(move.card))
    return Moment(view, _OWN_CAPTURE_MS if is_own else _OTHERS_CAPTURE_MS, marked, Prompt(addends, told))

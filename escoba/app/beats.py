"""Moments held on show so that a play can be followed. The saved match is already past them."""

from typing import NamedTuple

from escoba._language import _, ngettext
from escoba.app.cast import Cast
from escoba.app.selection import Prompt
from escoba.app.words import card_name, sum_text, the_card
from escoba.engine.cards import CardSet, cards_in, set_of
from escoba.engine.match import Match
from escoba.engine.moves import FIFTEEN, is_sweep
from escoba.engine.seats import side_of
from escoba.engine.view import View

_OWN_CAPTURE_MS = 450
_OTHERS_CAPTURE_MS = 1800
_LEAVE_MS = 900
_SHORT_NEWS_MS = 1400
_LONG_NEWS_MS = 2600


class Beat(NamedTuple):
    view: View  # the viewer's, as it should be drawn
    duration_ms: int
    marked: CardSet  # table cards that the moment is about
    prompt: Prompt


def _news(headline: str, detail: str) -> Prompt:
    return Prompt(headline, detail, "news")


def opening_beats(match: Match, cast: Cast) -> tuple[Beat, ...]:
    position = match.round
    sweeps = position.opening_sweeps
    if not sweeps:
        return ()
    cards = set_of(position.opening)
    view = match.view(cast.viewer(match))._replace(table=cards, piles=(0,) * len(position.piles))
    headline = _("Opening {total}!").format(total=sweeps * FIFTEEN)
    detail = ngettext("{count} sweep for {who}, as dealer.", "{count} sweeps for {who}, as dealer.", sweeps)
    news = _news(headline, detail.format(count=sweeps, who=cast.recipient(position.dealer)))
    return (Beat(view, _LONG_NEWS_MS, cards, news),)


def play_beats(before: Match, after: Match, cast: Cast) -> tuple[Beat, ...]:
    """What to show for the one play that lies between two positions."""
    position = after.round
    needs_showing = before.to_play not in cast.people or cast.is_shared or position.moves[-1].taken
    beats = (card_beat(before, after, cast),) if needs_showing else ()
    if position.is_over:
        return (*beats, leftovers_beat(before, after, cast))
    if before.round.stock_size and not position.stock_size:
        news = _news(_("Last hand"), _("The last to capture gets the leftovers."))
        return (*beats, Beat(after.view(cast.viewer(before)), _SHORT_NEWS_MS, 0, news))
    return beats


def leftovers_beat(before: Match, after: Match, cast: Cast) -> Beat:
    view, leftovers = after.view(cast.viewer(before)), after.round.leftovers
    piles = tuple(pile & ~leftovers for pile in view.piles)
    view = view._replace(table=leftovers, piles=piles, totals=before.totals)
    assert view.last_capturer is not None
    takers = cast.recipient(*cast.members(view.last_capturer))
    news = _news(_("Leftovers to {who}").format(who=takers), _("They go to whoever captured last."))
    return Beat(view, _LONG_NEWS_MS, leftovers, news)


def card_beat(before: Match, after: Match, cast: Cast) -> Beat:
    move, seat, view = after.round.moves[-1], before.to_play, before.view(cast.viewer(before))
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
    is_own = seat in cast.people and not cast.is_shared
    if not move.taken:
        left = cast.says([seat], _("You leave it on the table."), _("{who} leaves it on the table."))
        return Beat(view, _LEAVE_MS, marked, Prompt(card_name(move.card), left))
    if is_sweep(move, before.round.table):
        scorers = cast.recipient(*cast.members(side_of(seat, view.players)))
        news = _news("¡Escoba!", _("A sweep: one point for {who}.").format(who=scorers))
        return Beat(view, _SHORT_NEWS_MS if is_own else _LONG_NEWS_MS, marked, news)
    addends = sum_text([move.card, *cards_in(move.taken)])
    told = cast.says([seat], _("You played {card}."), _("{name} played {card}."), card=the_card(move.card))
    return Beat(view, _OWN_CAPTURE_MS if is_own else _OTHERS_CAPTURE_MS, marked, Prompt(addends, told))

"""The cut for the first deal. Its cards lie on the table already, so they only get their holders' names."""

from escoba._language import _
from escoba.engine.cards import Card, suit_of, value_of
from escoba.engine.view import View
from escoba.game.players import Players
from escoba.ui.table.selection import Prompt
from escoba.ui.words import card_name, in_a_sentence, suit_name


def cut_holders(view: View, players: Players) -> dict[Card, str]:
    return {view.opening[seat]: players.name(seat) for seat in range(view.players)}


def cut_prompt(view: View, players: Players) -> Prompt:
    headline = players.says([view.dealer], _("You deal"), _("{who} deals"))
    best = view.opening[view.dealer]
    level = [card for card in view.opening[: view.players] if value_of(card) == value_of(best)]
    if len(level) == 1:
        return Prompt(headline, _("The highest card in the cut deals."), "news")
    first, second = (in_a_sentence(suit_name(card)) for card in sorted(level, key=suit_of)[:2])
    detail = _("A tie in the cut: {first} beat {second}.").format(first=first, second=second)
    return Prompt(headline, detail, "news")


def cut_speech(view: View, players: Players) -> str:
    drawn = "; ".join(f"{name}, {card_name(card)}" for card, name in cut_holders(view, players).items())
    return _("The cut: {cards}.").format(cards=drawn)

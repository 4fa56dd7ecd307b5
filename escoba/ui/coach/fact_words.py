"""A fact as two sentences, one about each play. Each still has `{play}` where its play is to be named."""

from collections.abc import Callable
from typing import NamedTuple

from escoba._language import N_, _, ngettext, pgettext
from escoba.engine.cards import ALL_CARDS, CardSet, cards_in, total_of, value_of
from escoba.engine.moves import FIFTEEN
from escoba.engine.view import View
from escoba.game.coach.table_facts import Fact, Finding
from escoba.game.coach.weighing import is_open, left_by
from escoba.game.phrasing import listed, score_text
from escoba.ui.coach.amounts import NOUNS, RANKS
from escoba.ui.words import percent, the_card

_MOST_VALUES_NAMED = 3
# A higher risk is no recommendation, unless the worse play's is given too.
_MOST_RISK_PRAISED = 0.5
_RESULTS = {
    1: N_("{play} wins the match."),
    0: N_("{play} leaves the match undecided."),
    -1: N_("{play} loses the match."),
}


class Said(NamedTuple):
    worse: str
    better: str
    alone: str = ""  # of the better play, for when the other is not mentioned. Some facts cannot stand so
    is_praise: bool = False  # so the better play comes first


def _fill(text: str, **fields: object) -> str:
    return text.format(play="{play}", **fields)


def _praise(better: str, worse: str) -> Said:
    return Said(worse, better, better, is_praise=True)


def _names(cards: CardSet) -> str:
    return listed([the_card(card) for card in cards_in(cards)])


def _counted(cards: CardSet, goal: CardSet) -> str:
    """One card by its name, and more by their number."""
    return _names(cards) if cards.bit_count() == 1 else NOUNS[goal].some(cards.bit_count())


def _one_of(goal: CardSet) -> str:
    return _(NOUNS[goal].any_one) if goal in NOUNS else _names(goal)


def _any_of(cards: CardSet) -> str:
    """For all the unseen cards of some values."""
    *first, last = sorted({value_of(card) for card in cards_in(cards)})
    if len(first) >= _MOST_VALUES_NAMED:
        return _("{count} of the unseen cards").format(count=cards.bit_count())
    # Spanish says "u" before "ocho".
    either = pgettext("before o", "{first} or {last}") if last == 8 else _("{first} or {last}")
    values = either.format(first=", ".join(map(str, first)), last=last) if first else last
    return _("any {values}").format(values=values)


def _lower_risk(found: Finding) -> str:
    text = _("{play} cuts that risk to {risk}.") if found.cards else _("{play} runs no such risk.")
    return _fill(text, risk=percent(found.number))


def _fewer_cards(found: Finding) -> str:
    text = _("After {play}, only {count} would.") if found.cards else _("After {play}, none would.")
    return _fill(text, count=found.number)


def _sweeps(view: View, fact: Fact) -> Said:
    text = _("{play} sweeps the table with {card}.")
    return _praise(_fill(text, card=_names(fact.better.cards)), _("{play} does not."))


def _risks_sweep(view: View, fact: Fact) -> Said:
    total, (cards, risk) = total_of(left_by(view, fact.plays[0])), fact.worse
    if is_open(view):
        text = _("{play} leaves {total} on the table, and the rival can sweep it with {card}.")
        told = _fill(text, total=total, card=the_card(cards_in(cards)[0]))
    else:
        text = _("{play} leaves {total} on the table with {cards} unseen: the risk of a sweep is {risk}.")
        unseen = RANKS[FIFTEEN - total].some(cards.bit_count())
        told = _fill(text, total=total, cards=unseen, risk=percent(risk))
    if not fact.better.cards:
        return Said(told, _("{play} allows no sweep."), _("{play} allows no sweep."))
    alone = _fill(_("{play} cuts the risk of a sweep to {risk}."), risk=percent(fact.better.number))
    return Said(told, _lower_risk(fact.better), alone)


def _invites_sweep(view: View, fact: Fact) -> Said:
    if view.players == 2:
        text = _("After {play}, {count} of the unseen cards would make the rival give a sweep away.")
    else:
        text = _(
            "After {play}, {count} of the unseen cards would make the rival open a sweep for the partner."
        )
    alone = _("With {count} of the unseen cards, the rival would then open a sweep.")
    count = fact.better.number
    return Said(_fewer_cards(fact.worse), _fill(text, count=count), _fill(alone, count=count), is_praise=True)


def _passes_sweep(view: View, fact: Fact) -> Said:
    text = _("After {play}, {count} of the unseen cards would make one rival open a sweep for another.")
    return Said(_fill(text, count=fact.worse.number), _fewer_cards(fact.better))


def _takes(view: View, fact: Fact) -> Said:
    noun, fewer = NOUNS.get(fact.goal), fact.worse.cards.bit_count()
    if noun is None:
        other = _("{play} does not.")
    else:
        text = _("{play} takes only {cards}.") if fewer else _("{play} takes no {things}.")
        other = _fill(text, cards=noun.some(fewer), things=noun.many)
    return _praise(_fill(_("{play} takes {cards}."), cards=_counted(fact.better.cards, fact.goal)), other)


def _puts_down(view: View, fact: Fact) -> Said:
    card = _names(fact.worse.cards)
    told, alone = _("{play} puts {card} on the table."), _("{play} keeps {card} in hand.")
    return Said(_fill(told, card=card), _("{play} keeps that card in hand."), _fill(alone, card=card))


def _leaves(view: View, fact: Fact) -> Said:
    noun, fewer = NOUNS[fact.goal], fact.better.cards.bit_count()
    told = _fill(_("{play} leaves {cards} on the table."), cards=_counted(fact.worse.cards, fact.goal))
    text = (
        _("{play} leaves only {cards} on the table.")
        if fewer
        else _("{play} leaves no {things} on the table.")
    )
    other = _fill(text, cards=noun.some(fewer), things=noun.many)
    return Said(told, other, other)


def _exposes(view: View, fact: Fact) -> Said:
    lying, (cards, risk) = left_by(view, fact.plays[0]) & fact.goal, fact.worse
    text = _("{play} lets {takers} take {card}: the risk is {risk}.")
    # The two risks must be of the same thing.
    lying |= fact.better.cards and left_by(view, fact.plays[1]) & fact.goal
    card = _names(lying) if lying.bit_count() == 1 else _one_of(fact.goal)
    told = _fill(text, takers=_any_of(cards), card=card, risk=percent(risk))
    if fact.better.cards:
        alone = _("The risk of losing {card} from the table falls to {risk}.")
    else:
        alone = _("{play} avoids exposing {card}.")
    alone = _fill(alone, card=_one_of(fact.goal), risk=percent(fact.better.number))
    return Said(told, _lower_risk(fact.better), alone)


def _serves(view: View, fact: Fact) -> Said:
    (cards, risk), lower = fact.worse, percent(fact.better.number)
    if fact.goal == ALL_CARDS:
        takers = _any_of(cards)
        some, none = _("The rival's chance of a capture falls to {risk}."), _("{play} allows no capture.")
        alone = _fill(some if fact.better.cards else none, risk=lower)
    else:
        takers = ngettext("{cards}, still unseen", "any of {cards} still unseen", cards.bit_count())
        takers = takers.format(cards=_counted(cards, fact.goal))
        some = _("The risk that the rival captures with {card} falls to {risk}.")
        none = _("{play} stops the rival from capturing with {card}.")
        alone = _fill(some if fact.better.cards else none, card=_one_of(fact.goal), risk=lower)
    text = _("{play} lets the rival capture with {takers}: the risk is {risk}.")
    return Said(_fill(text, takers=takers, risk=percent(risk)), _lower_risk(fact.better), alone)


def _sets_up(view: View, fact: Fact) -> Said:
    kept, count = fact.better
    if count == 1 and kept & fact.goal:
        told = _fill(_("{play} keeps {card} and leaves it a capture."), card=_names(kept))
    else:
        cards = NOUNS[fact.goal].some(int(count)) if fact.goal in NOUNS else _names(fact.goal)
        told = _fill(_("{play} keeps {card}, which could then win {cards}."), card=_names(kept), cards=cards)
    return _praise(told, _("{play} sets up no such capture."))


def _saves_capture(view: View, fact: Fact) -> Said:
    told = _("{play} saves a capture with {card} for later, when it may win the leftovers.")
    alone, card = _("{play} saves {card} for the last capture."), _names(fact.better.cards)
    other = _("{play} keeps no capture ready.")
    return Said(other, _fill(told, card=card), _fill(alone, card=card), is_praise=True)


def _awaits(view: View, fact: Fact) -> Said:
    if fact.goal == ALL_CARDS:
        text, card = _("After {play}, {count} of the unseen cards would set up a capture if laid down."), ""
    else:
        text = _("After {play}, {count} of the unseen cards would set up taking {card} if laid down.")
        card = _one_of(fact.goal)
    return Said(_fewer_cards(fact.worse), _fill(text, count=fact.better.number, card=card), is_praise=True)


def _fewer_sweeps(found: Finding) -> str:
    return _("With {play} there are fewer such sweeps.") if found.cards else _("{play} does not.")


def _sweeps_later(view: View, fact: Fact) -> Said:
    told = _fill(_("{play} leads to sweeping with {cards}."), cards=_names(fact.better.cards))
    return _praise(told, _fewer_sweeps(fact.worse))


def _swept_later(view: View, fact: Fact) -> Said:
    told = _fill(_("{play} lets the rival sweep with {cards}."), cards=_names(fact.worse.cards))
    return Said(told, _fewer_sweeps(fact.better), "" if fact.better.cards else _("{play} allows no sweep."))


def _tally(text: str, fact: Fact, found: Finding, card: str = "") -> str:
    own = int(found.number)
    score = score_text((own, fact.goal.bit_count() - own))
    return _fill(text, score=score, things=NOUNS[fact.goal].many, card=card)


def _ends_with(view: View, fact: Fact) -> Said:
    lost = fact.worse.cards
    if fact.goal not in NOUNS:
        told, alone = _("{play} loses {card}."), _("{play} wins {card} in the end.")
        card = _names(lost)
        return Said(_fill(told, card=card), _("{play} wins that card."), _fill(alone, card=card))
    ends = _("{play} ends {score} in {things}.")
    text = _("{play} loses {card}, and ends {score} in {things}.") if lost.bit_count() == 1 else ends
    other = _tally(ends, fact, fact.better)
    return Said(_tally(text, fact, fact.worse, _names(lost)), other, other)


def _captures_last(view: View, fact: Fact) -> Said:
    told = _tally(_("{play} loses the last capture, and ends {score} in {things}."), fact, fact.worse)
    other = _tally(_("{play} wins the last capture, and ends {score} in {things}."), fact, fact.better)
    return Said(told, _tally(_("{play} ends {score}."), fact, fact.better), other)


def _match(view: View, fact: Fact) -> Said:
    told, other = (_(_RESULTS[int(found.number)]) for found in (fact.worse, fact.better))
    return Said(told, other, other)


_KINDS: dict[str, Callable[[View, Fact], Said]] = {
    "sweeps": _sweeps,
    "risks-sweep": _risks_sweep,
    "invites-sweep": _invites_sweep,
    "passes-sweep": _passes_sweep,
    "takes": _takes,
    "puts-down": _puts_down,
    "leaves": _leaves,
    "exposes": _exposes,
    "serves": _serves,
    "sets-up": _sets_up,
    "saves-capture": _saves_capture,
    "awaits": _awaits,
    "sweeps-later": _sweeps_later,
    "swept-later": _swept_later,
    "ends-with": _ends_with,
    "captures-last": _captures_last,
    "match": _match,
}


def said(view: View, fact: Fact) -> Said:
    words = _KINDS[fact.kind](view, fact)
    is_risky = fact.kind in ("risks-sweep", "exposes", "serves") and fact.better.number > _MOST_RISK_PRAISED
    return words._replace(alone="") if is_risky else words

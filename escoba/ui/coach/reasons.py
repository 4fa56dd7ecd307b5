"""Why the better play is better, in a player's words, from facts that the player could see.

A fact is given only if it tells the two plays apart.
"""

from escoba._language import N_, _
from escoba.bots.master.policy import sweepers
from escoba.engine.cards import ALL_CARDS, SEVEN_OF_COINS, SEVENS, CardSet, cards_in, holds, set_of, total_of
from escoba.engine.moves import FIFTEEN, Move, is_sweep
from escoba.engine.scoring import (
    CATEGORIES,
    MOST_CARDS,
    PRIME_POINTS,
    TEN_CARDS,
    CategoryRule,
    Countback,
    OneCard,
    Prime,
    Sweeps,
    UnderTen,
    WholeSet,
    categories_of,
    prime_points,
)
from escoba.engine.view import View
from escoba.game.grading import Verdict, verdict_on
from escoba.game.phrasing import listed, score_text
from escoba.game.weighing import Weighing
from escoba.ui.coach.amounts import NOUNS, RANKS
from escoba.ui.words import for_deck, the_card

# Sevens, sixes and aces.
_HIGH_FOR_SETENTA = set_of(card for card in cards_in(ALL_CARDS) if prime_points(card) >= PRIME_POINTS[1])
# A second category is mentioned if it costs at least this share of what the first does.
_SECOND_SHARE = 0.5
_BONUS_NAMES = {
    "all-coins": N_("the bonus for all the Coins"),
    "all-sevens": N_("the bonus for all the sevens"),
    "under-ten": N_("the bonus for keeping rivals under ten cards"),
}


def _left(view: View, move: Move) -> CardSet:
    return view.table ^ (move.taken or 1 << move.card)


def _won(move: Move) -> CardSet:
    return move.taken | 1 << move.card if move.taken else 0


def _puts_down(move: Move, cards: CardSet) -> bool:
    return not move.taken and holds(cards, move.card)


def _counts(view: View, cards: CardSet) -> tuple[int, list[int]]:
    """How many of them the player's side has captured, and how many each other side has."""
    counts = [(pile & cards).bit_count() for pile in view.piles]
    return counts.pop(view.side), counts


def _names(cards: CardSet) -> str:
    return listed([the_card(card) for card in cards_in(cards)])


def _kept_to_sweep(view: View, move: Move) -> CardSet:
    return (view.hand ^ 1 << move.card) & sweepers(total_of(_left(view, move)))


def _threats(view: View, move: Move) -> CardSet:
    """The unseen cards that would sweep what the move leaves."""
    return view.unseen & sweepers(total_of(_left(view, move)))


def _sweeps(view: View, played: Move, best: Move) -> str:
    if is_sweep(best, view.table) and not is_sweep(played, view.table):
        return _("There was a sweep to be had.")
    threats, fewer = _threats(view, played).bit_count(), _threats(view, best).bit_count()
    total, better_total = total_of(_left(view, played)), total_of(_left(view, best))
    if threats > fewer:
        risk = _("This left {total} on the table with {cards} unseen.")
        other = (
            _("The better play leaves {total}, which fewer cards can sweep.")
            if fewer
            else _("The better play allows no sweep.")
        )
        unseen = RANKS[FIFTEEN - total].some(threats)
        return f"{risk.format(total=total, cards=unseen)} {other.format(total=better_total)}"
    if (kept := _kept_to_sweep(view, best)) and not _kept_to_sweep(view, played):
        text = _("The better play leaves {total}, which {card} in hand could then sweep.")
        return text.format(total=better_total, card=the_card(cards_in(kept)[0]))
    return _("After the better play it is easier to sweep, or harder to be swept.")


def _seven_of_coins(view: View, played: Move, best: Move) -> str:
    if holds(_won(best), SEVEN_OF_COINS) and not holds(_won(played), SEVEN_OF_COINS):
        return _("The seven of Coins could have been made safe.")
    if played.card == SEVEN_OF_COINS and not played.taken:
        return _("This put the seven of Coins on the table, where others could take it.")
    if holds(view.hand, SEVEN_OF_COINS):
        return _("This made it harder to capture with the seven of Coins, which is still in hand.")
    return _("This gave the others a better chance at the seven of Coins.")


def _race(things: str, own: int, rival: int) -> str:
    if own != rival:
        return _("In {things} it is {score}.").format(things=things, score=score_text((own, rival)))
    text = _("It is {count} all in {things}.") if own else _("Nobody has any {things} yet.")
    return text.format(things=things, count=own)


def _majority(view: View, rule: CategoryRule, played: Move, best: Move) -> str:
    cards, (own, rivals) = rule.cards, _counts(view, rule.cards)
    more, fewer = ((_won(move) & cards).bit_count() for move in (best, played))
    if more > fewer:
        text = _("The better play takes {more}, and this took {fewer}.")
    elif (best.taken & cards).bit_count() > (played.taken & cards).bit_count():
        text = _("The better play takes just as many, but keeps one more in hand.")
    elif rule is not MOST_CARDS and _puts_down(played, cards) and not _puts_down(best, cards):
        text = _("This put {one} on the table.")
    elif not view.stock_size:
        text = _("The better play wins more of the last {things}, leftovers included.")
    else:
        text = _("The better play keeps more {things} within reach for later.")
    noun = NOUNS[rule.name]
    told = text.format(things=noun.many, one=_(noun.any_one), more=noun.some(more), fewer=noun.some(fewer))
    return f"{_race(noun.many, own, max(rivals))} {told}"


def _prime(view: View, rule: CategoryRule, played: Move, best: Move) -> str:
    ours, deciding = view.piles[view.side], 0
    for theirs in view.piles:
        deciding |= rule.deciding_cards(ours, theirs) & _HIGH_FOR_SETENTA
    if missed := _won(best) & ~_won(played) & deciding:
        return _("The better play takes {cards} for the setenta.").format(cards=_names(missed))
    if _puts_down(played, deciding) and not _puts_down(best, deciding):
        text = _("This put {card} on the table, and it counts for the setenta.")
        return text.format(card=the_card(played.card))
    return _("The better play leads to a stronger setenta.")


def _gain(move: Move, cards: CardSet) -> int:
    """How many of them it captures, or -1 if it puts one on the table."""
    return (_won(move) & cards).bit_count() - _puts_down(move, cards)


def _countback(view: View, rule: Countback, played: Move, best: Move) -> str:
    for cards in rule.ranks:
        gap = _gain(best, cards) - _gain(played, cards)
        if gap > 0 and cards == SEVENS:
            return _majority(view, CATEGORIES["sevens"], played, best)
        if gap > 0 and _won(best) & cards:
            text = _("The better play takes {cards}, to break a tie in sevens.")
            return text.format(cards=_names(_won(best) & cards))
        if gap > 0:
            text = _("This put {card} on the table, and it could break a tie in sevens.")
            return text.format(card=the_card(played.card))
        own, rivals = _counts(view, cards)
        left = cards.bit_count() - own - sum(rivals)
        # The next value counts only if this one can end level.
        if gap or abs(own - max(rivals)) > left:
            break
    return _("The better play leads to more sevens, or more of the cards that break a tie.")


def _bonus_chances(rule: CategoryRule, *, is_ours: bool, is_theirs: bool) -> str:
    """By whether the player's side, and any other, can still have the bonus."""
    if is_ours and is_theirs:
        text = _("After the better play it is easier to win {bonus}, or to deny it.")
    elif is_ours:
        text = _("After the better play it is easier to win {bonus}.")
    else:
        text = _("After the better play it is easier to deny the others {bonus}.")
    return text.format(bonus=_(_BONUS_NAMES[rule.name]))


def _whole_set(view: View, rule: WholeSet, played: Move, best: Move) -> str:
    own, rivals = _counts(view, rule.cards)
    is_ours, is_theirs = not any(rivals), not own and sum(map(bool, rivals)) < 2
    taken, bonus = _won(best) & rule.cards, _(_BONUS_NAMES[rule.name])
    if is_theirs and any(rivals) and taken and not _won(played) & rule.cards:
        text = _("The better play takes {cards}, so nobody can have {bonus}.")
        return text.format(cards=_names(taken), bonus=bonus)
    if is_ours and taken and _gain(best, rule.cards) > _gain(played, rule.cards):
        text = _("The better play takes {cards}, for {bonus}.")
        return text.format(cards=_names(taken), bonus=bonus)
    if (is_ours or is_theirs) and _puts_down(played, rule.cards) and not _puts_down(best, rule.cards):
        text = _("This put {card} on the table, and it counts for {bonus}.")
        return text.format(card=the_card(played.card), bonus=bonus)
    return _bonus_chances(rule, is_ours=is_ours, is_theirs=is_theirs)


def _under_ten(view: View, rule: UnderTen, played: Move, best: Move) -> str:
    own, rivals = _counts(view, rule.cards)
    reached = sum(count >= TEN_CARDS for count in rivals)
    is_theirs = own < TEN_CARDS and reached < 2
    if is_theirs and own + _won(played).bit_count() < TEN_CARDS <= own + _won(best).bit_count():
        text = _("The better play brings the pile to ten cards or more, which denies the others {bonus}.")
        return text.format(bonus=_(_BONUS_NAMES[rule.name]))
    return _bonus_chances(rule, is_ours=not reached, is_theirs=is_theirs)


def _told(view: View, rule: CategoryRule, played: Move, best: Move) -> str:
    match rule:
        case Sweeps():
            return _sweeps(view, played, best)
        case OneCard():
            return _seven_of_coins(view, played, best)
        case Prime():
            return _prime(view, rule, played, best)
        case Countback():
            return _countback(view, rule, played, best)
        case WholeSet():
            return _whole_set(view, rule, played, best)
        case UnderTen():
            return _under_ten(view, rule, played, best)
    return _majority(view, rule, played, best)


def reason(view: View, verdict: Verdict) -> str:
    if not verdict.loss:
        return _("The margin is no better, but the totals decide whether the match ends.")
    played, best = verdict.played, verdict.best
    rules = categories_of(view.rules)
    costs = {rule: better - own for rule, better, own in zip(rules, best.leads, played.leads, strict=True)}
    first, second = sorted(rules, key=lambda rule: -costs[rule])[:2]
    chosen = [first, second] if costs[second] >= _SECOND_SHARE * costs[first] else [first]
    return for_deck(" ".join(_told(view, rule, played.move, best.move) for rule in rules if rule in chosen))


def why(view: View, weighing: Weighing) -> str:
    """Why the best play of a weighing is best."""
    if not weighing.options[1:]:
        return _("There is no real choice here.")
    verdict = verdict_on(view, weighing, weighing.options[1].move)
    return reason(view, verdict) if verdict.is_fault else _("Another play is about as good.")

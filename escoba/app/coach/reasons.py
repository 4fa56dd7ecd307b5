"""Why the better play is better, in a player's words, from facts that the player could see."""

from escoba.app.coach.verdicts import Verdict
from escoba.app.words import card_name, listed
from escoba.bots.master.policy import sweepers
from escoba.bots.master.standings import COUNTED
from escoba.engine.cards import SEVEN_OF_COINS, CardSet, cards_in, holds, total_of, value_of
from escoba.engine.moves import FIFTEEN, Move, is_sweep
from escoba.engine.scoring import PRIME_POINTS, prime_points
from escoba.engine.seats import side_of
from escoba.engine.view import View

_NUMBERS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_RANKS = ("ace", "two", "three", "four", "five", "six", "seven", "Sota", "Caballo", "Rey")
_NOUNS = {"cards": "card", "coins": "Coin", "sevens": "seven"}
_PLURALS = {"six": "sixes", "Rey": "Reyes"}
# A second category is mentioned if it costs at least this share of what the first does.
_SECOND_SHARE = 0.5


def _some(number: int, noun: str) -> str:
    word = "no" if not number else _NUMBERS[number] if number < len(_NUMBERS) else number
    return f"{word} {noun if number == 1 else _PLURALS.get(noun, noun + 's')}"


def _left(view: View, move: Move) -> CardSet:
    return view.table ^ (move.taken or 1 << move.card)


def _won(move: Move) -> CardSet:
    return move.taken | 1 << move.card if move.taken else 0


def _threats(view: View, move: Move) -> CardSet:
    """The unseen cards that would sweep what the move leaves."""
    return view.unseen & sweepers(total_of(_left(view, move)))


def _sweeps(view: View, played: Move, best: Move) -> str:
    if is_sweep(best, view.table) and not is_sweep(played, view.table):
        return "There was a sweep to be had."
    threats, fewer = _threats(view, played).bit_count(), _threats(view, best).bit_count()
    total, better_total = total_of(_left(view, played)), total_of(_left(view, best))
    if threats > fewer:
        other = "allows no sweep" if not fewer else f"leaves {better_total}, which fewer cards can sweep"
        unseen = _some(threats, _RANKS[FIFTEEN - total - 1])
        return f"This left {total} on the table with {unseen} unseen. The better play {other}."
    if kept := (view.hand ^ 1 << best.card) & sweepers(better_total):
        sweeper = card_name(cards_in(kept)[0])
        return f"The better play leaves {better_total}, which the {sweeper} in hand could then sweep."
    if threats:
        return f"This left {total} on the table, and the plays so far made a sweep of it likely."
    return "The plays that follow the better one give more chance to sweep, or less to be swept."


def _seven_of_coins(view: View, played: Move, best: Move) -> str:
    if holds(_won(best), SEVEN_OF_COINS) and not holds(_won(played), SEVEN_OF_COINS):
        return "The seven of Coins could have been made safe."
    if played.card == SEVEN_OF_COINS and not played.taken:
        return "This put the seven of Coins on the table, where others could take it."
    if holds(view.hand, SEVEN_OF_COINS):
        return "This made it harder to bring the seven of Coins home from the hand."
    return "This gave the others a better chance at the seven of Coins."


def _majority(view: View, name: str, played: Move, best: Move) -> str:
    cards, noun, side = COUNTED[name], _NOUNS[name], side_of(view.seat, view.players)
    counts = [(pile & cards).bit_count() for pile in view.piles]
    race = f"the count of {noun}s at {counts.pop(side)} to {max(counts)}"
    more, fewer = ((_won(move) & cards).bit_count() for move in (best, played))
    if more > fewer:
        return f"With {race}, the better play takes {_some(more, noun)}, and this took {_some(fewer, noun)}."
    if name != "cards" and (best.taken & cards).bit_count() > (played.taken & cards).bit_count():
        return f"With {race}, the better play takes a {noun} from the table and keeps one in hand for later."
    if name != "cards" and not played.taken and holds(cards, played.card) and best.card != played.card:
        return f"With {race}, this put a {noun} on the table."
    if not view.stock_size:
        return f"With {race}, the better play wins more of the last {noun}s, leftovers included."
    return f"With {race}, the better play keeps more {noun}s within reach for the plays that follow."


def _prime(view: View, played: Move, best: Move) -> str:
    missed = [card for card in cards_in(_won(best) & ~_won(played)) if prime_points(card) >= PRIME_POINTS[1]]
    if missed:
        names = listed([f"the {card_name(card)}" for card in missed])
        return f"The better play takes {names} for the setenta."
    if not played.taken and value_of(played.card) in (7, 6, 1):
        return f"This put the {card_name(played.card)} on the table, and it counts for the setenta."
    return "The plays that follow the better one build a stronger setenta."


def reason(view: View, verdict: Verdict) -> str:
    if not verdict.loss:
        return "The margin is no better, but the totals decide whether the match ends."
    played, best = verdict.played, verdict.best
    names = [category.name for category in view.score()]
    costs = {name: better - own for name, better, own in zip(names, best.leads, played.leads, strict=True)}
    first, second, *_ = sorted(names, key=lambda name: -costs[name])

    def told(name: str) -> str:
        if name in _NOUNS:
            return _majority(view, name, played.move, best.move)
        tell = {"sweeps": _sweeps, "seven-of-coins": _seven_of_coins}.get(name, _prime)
        return tell(view, played.move, best.move)

    chosen = [first, second] if costs[second] >= _SECOND_SHARE * costs[first] else [first]
    return " ".join(told(name) for name in names if name in chosen)

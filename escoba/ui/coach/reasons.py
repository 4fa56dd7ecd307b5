"""Why one play is better than another, in two short sentences that rest on one fact."""

from escoba._language import N_, _
from escoba.bots.worth import move_worth
from escoba.engine.cards import SEVENS, cards_in, value_of
from escoba.engine.moves import Move, captures
from escoba.engine.view import View
from escoba.game.coach.facts import SOLVED_KINDS, telling_facts
from escoba.game.coach.grading import Verdict, verdict_on
from escoba.game.coach.habits import habit_of
from escoba.game.coach.table_facts import Fact
from escoba.game.coach.weighing import Option, Weighing
from escoba.game.phrasing import capitalised, listed
from escoba.ui.coach.amounts import NOUNS
from escoba.ui.coach.fact_words import Said, said
from escoba.ui.words import for_deck, the_card

# By category, where the cards named do not say it themselves.
_AT_STAKE = {
    **dict.fromkeys(("setenta", "setenta-points"), N_("the setenta")),
    "countback": N_("the tie-break in sevens"),
    "all-coins": N_("the bonus for all the Coins"),
    "all-sevens": N_("the bonus for all the sevens"),
    "under-ten": N_("the bonus for keeping rivals under ten cards"),
}
# By habit.
_SHORTFALLS = {
    "giving-sweeps": N_("This play makes a sweep easier for the rivals."),
    "missing-sweeps": N_("This play passes up a sweep, or a good chance of one."),
    "seven-of-coins": N_("This play loses ground in the fight for the seven of Coins."),
    "sevens": N_("This play loses ground in the sevens."),
    "coins": N_("This play loses ground in the Coins."),
    "cards": N_("This play loses ground in the number of cards."),
    "last-capture": N_("This play gives up the last capture, and the leftovers with it."),
}


def _spread() -> str:
    return _("No one card explains it: the edge is spread over many ways that the round could go.")


def _contrast(fact: Fact, words: Said, worse_name: str, better_name: str) -> str:
    first, second = words.worse.format(play=worse_name), words.better.format(play=better_name)
    if words.is_praise:
        first, second = second, first
    first = first[0].lower() + first[1:]
    prize = None if (fact.category, fact.goal) == ("countback", SEVENS) else _AT_STAKE.get(fact.category)
    if fact.kind in SOLVED_KINDS:
        first = _("If both play their best, {fact}").format(fact=first)
        if prize:
            second = _("{fact}, with {prize} at stake.").format(fact=second.removesuffix("."), prize=_(prize))
    elif prize:
        first = _("With {prize} at stake, {fact}").format(prize=_(prize), fact=first)
    return for_deck(f"{capitalised(first)} {capitalised(second)}")


def reason(view: View, verdict: Verdict) -> str:
    """Why a play falls short of the best."""
    if not verdict.is_fault:
        return _("No other play is clearly better.")
    for fact in telling_facts(view, verdict.played, verdict.best):
        return _contrast(fact, said(view, fact), _("this play"), _("the better play"))
    return _spread()


def shortfall(view: View, verdict: Verdict) -> str:
    """What is wrong with a fault, in words that do not give the better play away."""
    fact = next(telling_facts(view, verdict.played, verdict.best), None)
    # Where the better play is praised, what is said of the other seldom makes sense alone.
    if fact is None or (said(view, fact).is_praise and not (fact.kind == "takes" and fact.goal in NOUNS)):
        return for_deck(_(_SHORTFALLS[habit_of(view, verdict.played, verdict.best)]))
    told = said(view, fact).worse.format(play=_("this play"))
    if fact.kind in SOLVED_KINDS:
        told = _("If both play their best, {fact}").format(fact=told[0].lower() + told[1:])
    return for_deck(capitalised(told))


def _falls_short(view: View, weighing: Weighing, one: Option, other: Option) -> bool:
    return verdict_on(view, weighing._replace(options=(other, one)), one.move).is_fault


def _clearly_worse(view: View, weighing: Weighing, good: Option) -> list[Option]:
    """The greedy play first if it is one of them, since that is the one that tempts. Then from the best."""
    worse = [one for one in weighing.options if _falls_short(view, weighing, one, good)]
    richest = max(move_worth(one.move, view.table, view.rules) for one in weighing.options)
    return sorted(worse, key=lambda one: move_worth(one.move, view.table, view.rules) < richest)


def _values(move: Move) -> list[int]:
    return [value_of(move.card), *sorted(map(value_of, cards_in(move.taken)), reverse=True)]


def _named(view: View, move: Move) -> str:
    """In the fewest words that fit no other play."""
    card, values = the_card(move.card), _values(move)
    if not captures(move.card, view.table)[1:]:
        return _("playing {card}").format(card=card)
    if [other for other in view.legal_moves() if _values(other) == values] == [move]:
        return _("the capture {sum}").format(sum=" + ".join(map(str, values)))
    taken = listed([the_card(one) for one in cards_in(move.taken)])
    return _("capturing {cards} with {card}").format(cards=taken, card=card)


def _without_a_fact(weighing: Weighing, worse: list[Option]) -> str:
    if not weighing.options[1:]:
        return _("There is no real choice here.")
    return "" if worse else _("Another play is about as good.")


def why(view: View, weighing: Weighing) -> str:
    """Why the best play of a weighing is best, against one that is clearly worse."""
    best = weighing.options[0]
    worse = _clearly_worse(view, weighing, best)
    for other in worse:
        for fact in telling_facts(view, other, best):
            if fact.kind == "puts-down":
                # The usual words would name the card twice.
                text = _("The best play keeps {card} in hand, out of the rivals' reach.")
                return text.format(card=the_card(other.move.card))
            words = said(view, fact)
            # It stands under the best play's name, so it begins with that play if it can.
            if words.alone and not words.is_praise and fact.kind not in SOLVED_KINDS:
                words = Said(words.worse, words.alone, is_praise=True)
            return _contrast(fact, words, _named(view, other.move), _("the best play"))
    return _without_a_fact(weighing, worse) or _spread()


def why_suggested(view: View, weighing: Weighing, move: Move) -> str:
    """One sentence, short enough for the table, about a weighed play. It need not have come out best."""
    good = weighing.option_for(move)
    assert good is not None
    worse = _clearly_worse(view, weighing, good)
    for other in worse:
        for fact in telling_facts(view, other, good):
            if alone := said(view, fact).alone:
                return for_deck(capitalised(alone.format(play=_("this play"))))
    # Near the end of a match the master may give up points for safety, which a weighing doesn't see.
    is_outdone = _falls_short(view, weighing, good, weighing.options[0])
    plain = "" if is_outdone else _without_a_fact(weighing, worse)
    return plain or _("A master would play this, but no one card explains it.")

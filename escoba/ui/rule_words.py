"""The named rule sets and every option, in a player's words."""

from typing import NamedTuple

from escoba._language import N_, _
from escoba.engine.rules import Rules, options_of, parse_rules
from escoba.ui.describe import ONE_ROUND
from escoba.ui.nodes import Node, h
from escoba.ui.words import for_deck


class Answer(NamedTuple):
    label: str
    example: str


class OptionWords(NamedTuple):
    question: str
    answers: dict[str, Answer]  # by value


_SET_LINES = {
    "classic": N_("To 15. A point for the most sevens. In a tie, everyone tied gets the point."),
    "setenta": N_("To 21. The setenta in place of the sevens, and ties score nothing."),
    "bonus": N_("To 21. Extra points for all the Coins, all the sevens, or rivals under ten cards."),
    "argentina": N_("To 15, or 30 in tournaments. The setenta is added up, and an opening 30 is no sweep."),
    "brazil": N_("To 31. No point for sevens or setenta, and an extra one for all the Coins."),
    "italy": N_("To 11. The setenta is added up, and the dealer never sweeps the first cards."),
}
# By field of `Rules`.
OPTION_WORDS = {
    "fourth": OptionWords(
        N_("Besides cards, Coins and the seven of Coins, a point for"),
        {
            "sevens": Answer(N_("The most sevens"), N_("Three sevens beat one.")),
            "setenta": Answer(
                N_("The best setenta, card by card"),
                N_("Take your best card in each suit: 7-7-7-2 beats 7-7-6-6."),
            ),
            "setenta-points": Answer(
                N_("The best setenta, adding its points"),
                N_("7-7-6-6 is worth 78, and beats 7-7-7-2, which is worth 75."),
            ),
            "countback": Answer(
                N_("The most sevens, then sixes"),
                N_("With two sevens each, the sixes decide; then the aces, then the fives."),
            ),
            "none": Answer(N_("Nothing else"), N_("Three sevens against one earn no point.")),
        },
    ),
    "ties": OptionWords(
        N_("When a point is tied"),
        {
            "all": Answer(N_("Everyone tied scores it"), N_("With 20 cards each, both score.")),
            "none": Answer(N_("Nobody scores it"), N_("With 20 cards each, neither scores.")),
        },
    ),
    "opening": OptionWords(
        N_("The first four cards on the table"),
        {
            "total": Answer(
                N_("The dealer sweeps 15 or 30"), N_("1, 2, 4 and 8 are one sweep. 4, 7, 9 and 10 are two.")
            ),
            "pairs": Answer(
                N_("The dealer sweeps 15, or two fifteens"),
                N_("5, 10, 7 and 8 are two sweeps. 4, 7, 9 and 10 stay on the table."),
            ),
            "fifteen": Answer(
                N_("The dealer sweeps only 15"), N_("1, 2, 4 and 8 are a sweep. Any 30 stays on the table.")
            ),
            "none": Answer(N_("They always stay"), N_("Even 1, 2, 4 and 8, which make 15.")),
        },
    ),
    "bonuses": OptionWords(
        N_("An extra point for"),
        {
            "all-coins": Answer(
                N_("All ten Coins"), N_("With the most Coins and the seven of Coins, that makes 3 points.")
            ),
            "all-sevens": Answer(
                N_("All four sevens"), N_("Four sevens to none earns it. Three to one does not.")
            ),
            "under-ten": Answer(
                N_("Leaving every rival under ten cards"), N_("31 cards to 9 earns it. 30 to 10 does not.")
            ),
        },
    ),
    "partners": OptionWords(
        N_("With four players"),
        {
            "pairs": Answer(N_("In pairs"), N_("You and the player opposite share one pile and one score.")),
            "alone": Answer(N_("Each for themselves"), N_("Four piles, four scores and one winner.")),
        },
    ),
}


def set_line(name: str) -> str:
    """How a named set differs."""
    return for_deck(_(_SET_LINES[name]))


def options_for(players: int) -> list[str]:
    return [name for name in OPTION_WORDS if name != "partners" or players == 4]


def answers_of(rules: Rules, option: str) -> tuple[str, ...]:
    """The keys of the option's answers that hold under these rules."""
    if option == "partners":
        return ("pairs" if rules.partners else "alone",)
    return rules.bonuses if option == "bonuses" else (getattr(rules, option),)


def rules_summary(rules: Rules, players: int) -> Node:
    """Every option that bears on so many players, with its answer."""
    length = (_("Length"), _("One round")) if rules.target == ONE_ROUND else (_("Play to"), str(rules.target))
    rows = [h("div", h("dt", length[0]), h("dd", length[1]))]
    for option in options_for(players):
        question, answers = OPTION_WORDS[option]
        if labels := [h("dd", for_deck(_(answers[value].label))) for value in answers_of(rules, option)]:
            rows.append(h("div", h("dt", for_deck(_(question))), *labels))
    return h("dl.rules-summary", *rows)


def with_answer(rules: Rules, option: str, answer: str) -> Rules:
    """A bonus is switched on or off. Any other answer takes the place of the present one."""
    given: dict[str, object] = {"partners": answer == "pairs", "bonuses": list({*rules.bonuses} ^ {answer})}
    return parse_rules(options_of(rules) | {option: given.get(option, answer)})

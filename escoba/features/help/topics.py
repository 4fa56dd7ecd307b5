"""The rules in force, in a player's words. Cards and plays are in notation."""

from typing import NamedTuple

from escoba._language import N_, _
from escoba.engine.rules import Rules
from escoba.engine.scoring import categories_of
from escoba.ui.categories import CATEGORY_WORDS
from escoba.ui.describe import ONE_ROUND


class Example(NamedTuple):
    table: str
    play: str
    caption: str


class Point(NamedTuple):
    """A way to score, and some cards that stand for it."""

    text: str
    cards: str


class Cards(NamedTuple):
    cards: str


class Details(NamedTuple):
    """Jargon, which stays folded until it is asked for."""

    text: str


Part = str | Example | Point | Cards | Details


class Topic(NamedTuple):
    title: str
    parts: list[Part]


FIRST_SUM = "7o+3e+5c"
CAPTURE = Example(
    "9e 4o 5b 10c", "6c+4o+5b", N_("Your 6 takes the 4 and the 5. It could take the 9 instead.")
)
SWEEP = Example("2e 6o", "7b+6o+2e", N_("Your 7 takes both cards and leaves the table empty: a sweep."))

_TIES = {
    "all": N_("On a tie, all who tie score the point."),
    "none": N_("On a tie, nobody scores the point."),
}
_OPENING = {
    "total": N_("If the first four table cards total 15 or 30, the dealer takes them for one or two sweeps."),
    "pairs": N_(
        "If the first four table cards total 15, or split into two fifteens, the dealer takes them for"
        " one or two sweeps."
    ),
    "fifteen": N_(
        "If the first four table cards total 15, the dealer takes them for a sweep. If they total 30, they"
        " stay."
    ),
    "none": N_("The first four table cards always stay, even if they total 15."),
}
_SEATING = {
    "two": N_("The players take turns to deal a round, and the other one plays first."),
    "alone": N_(
        "Each player scores alone. Play and the deal pass to the right, and the player after the"
        " dealer goes first."
    ),
    "pairs": N_(
        "Partners sit opposite and share one pile, but do not see each other's hands. Play and the"
        " deal pass to the right."
    ),
}


def _capturing() -> Topic:
    parts: list[Part] = [
        _(
            "On your turn, play one card. If it makes exactly 15 with cards on the table, you must take"
            " them, along with your own. That is a capture. If there are several ways, you choose. If"
            " there is none, your card stays on the table."
        ),
        CAPTURE._replace(caption=_(CAPTURE.caption)),
        _("You may play a card that cannot capture even while you hold one that can."),
    ]
    return Topic(_("How to capture"), parts)


def _values() -> Topic:
    parts: list[Part] = [
        _("The cards from 1 to 7 count their number. The Sota counts 8, the Caballo 9 and the Rey 10."),
        Cards("8o 9c 10e"),
        _("A traditional deck numbers those three 10, 11 and 12, but they still count 8, 9 and 10."),
        _(
            "In the French-suited deck, diamonds are the Coins. The Jack counts 8, the Queen 9 and the"
            " King 10."
        ),
    ]
    return Topic(_("What the cards count"), parts)


def _sweeping(rules: Rules) -> Topic:
    parts: list[Part] = [
        _("If you take every card on the table, that is a sweep, or escoba."),
        SWEEP._replace(caption=_(SWEEP.caption)),
        _(_OPENING[rules.opening]),
    ]
    return Topic(_("How to sweep"), parts)


def _dealing(rules: Rules, players: int) -> Topic:
    parts: list[Part] = [
        _(
            "A match begins with a cut: each player is given one of the table's first cards, and the highest"
            " deals. Between equal cards Coins win, then Cups, then Swords."
        ),
        _(
            "Each player gets three cards, and four go face up on the table. When the hands run out, each"
            " player gets three more."
        ),
        _(
            "After the round's last play, whoever captured last takes the leftovers: the cards still on"
            " the table. That is not a sweep."
        ),
        _(_SEATING["two" if players == 2 else "pairs" if players == 4 and rules.partners else "alone"]),
    ]
    return Topic(_("How a round goes"), parts)


def _scoring(rules: Rules) -> Topic:
    categories = (CATEGORY_WORDS[rule.name] for rule in categories_of(rules))
    ending = (
        _("One round decides the match.")
        if rules.target == ONE_ROUND
        else _("At the end of a round, whoever is ahead wins if they have {target} points or more.")
    )
    parts: list[Part] = [
        *(Point(_(words.explanation), words.example) for words in categories),
        _(_TIES[rules.ties]),
        ending.format(target=rules.target) + " " + _("If the totals are level, play goes on."),
    ]
    return Topic(_("Points and winning"), parts)


def rules_help(rules: Rules, players: int = 2) -> list[Topic]:
    return [_capturing(), _values(), _sweeping(rules), _dealing(rules, players), _scoring(rules)]


def studies_help() -> Topic:
    parts: list[Part] = [
        _(
            "The round is nearly over, and both hands are face up. The target says how the round must end"
            " for you, counting all its points. The computer always finds its best reply."
        ),
        _("Any play is right if you can still reach the target after it."),
        _(
            "Each study has two hints. A hint marks a right play, and you play it. You don't get a used"
            " hint back."
        ),
    ]
    return Topic(_("How studies work"), parts)


def computer_help() -> Topic:
    text = _(
        "In a match it sees its own hand and the cards that have been face up, never your hand or the stock."
    )
    regulars = _(
        "The computer plays the patio's eight regulars, from Nico up to Rosa. Beat one to climb a"
        " rung. Each has three stars, and fifteen stars open the championship. If you would rather they kept"
        " quiet, go to Settings."
    )
    return Topic(_("What the computer sees"), [regulars, text])


def fair_play_help() -> dict[str, list[str]]:
    """Lines by heading."""
    return {
        _("What you can check"): [
            _(
                "The deck is shuffled and sealed before each round, and no card is moved after that. To see"
                " its seal, tap the scoreboard at the table."
            ),
            _(
                "The computer never sees your cards. It knows only its own hand and the cards that have been"
                " face up."
            ),
        ],
        _("What it does not prove"): [
            _("How the cards were shuffled. That is at random, but a seal shows only that none has moved."),
            _("That no person peeked. The deck is saved in this browser, and an exported file shows it."),
        ],
    }


def fair_play_details() -> list[str]:
    return [
        _(
            "Before each round you can note the deck's fingerprint, under Details in the seal. Afterwards you"
            " get the deck and a random text, the salt. No other deck gives that fingerprint, so no card was"
            " moved once the round had begun."
        ),
        _(
            "A fingerprint proves nothing unless you noted it in advance, since a file can be rewritten as a"
            " whole."
        ),
        _(
            "Export a match, and the command escoba replay works out each of the computer's plays again, from"
            " only what it could see."
        ),
        _("Plays by another version of the computer, or made before an import, are reported as unchecked."),
    ]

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


Part = str | Example | Point | Cards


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
    "two": N_("The deal changes sides after each round, and the other player leads."),
    "alone": N_(
        "Each player scores alone. Play and the deal go anticlockwise, and the player after the dealer leads."
    ),
    "pairs": N_(
        "Partners sit opposite and pool their captures, but do not see each other's hands. Play and the"
        " deal go anticlockwise."
    ),
}


def _capturing() -> Topic:
    parts: list[Part] = [
        _(
            "Play one card a turn. If it makes exactly 15 with cards on the table, it must capture, and you"
            " choose which cards. Otherwise it stays on the table."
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
        _("A capture that empties the table is a sweep (escoba)."),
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
        _("After the round's last play, whoever captured last takes the leftovers. That is not a sweep."),
        _(_SEATING["two" if players == 2 else "pairs" if players == 4 and rules.partners else "alone"]),
    ]
    return Topic(_("How a round goes"), parts)


def _scoring(rules: Rules) -> Topic:
    categories = (CATEGORY_WORDS[rule.name] for rule in categories_of(rules))
    ending = (
        _("One round decides the match.")
        if rules.target == ONE_ROUND
        else _("The match ends after a round in which the leader has {target} points or more.")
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
            "The stock is empty and both hands are face up. Reach the target: your points for the whole"
            " round, less the computer's. It answers with its best defence."
        ),
        _("Any play that keeps the target is right."),
        _("Each study has two hints. A hint selects a right play, and you play it. Spent hints stay spent."),
    ]
    return Topic(_("How studies work"), parts)


def computer_help() -> Topic:
    text = _(
        "In a match it sees its own hand and the cards that have been face up, never your hand or the stock."
    )
    regulars = _(
        "The computer plays the patio's eight regulars, from Nico up to Rosa. Beat one to climb a rung."
        " Settings can silence them."
    )
    return Topic(_("What the computer sees"), [regulars, text])


def fair_play_help() -> dict[str, list[str]]:
    """Lines by heading."""
    return {
        _("What you can check"): [
            _(
                "Before each round you see the deck's fingerprint. Afterwards you get the deck and a random"
                " text, the salt. No other deck gives that fingerprint, so no card was moved once the round"
                " had begun."
            ),
            _(
                "The computer is given its own hand and the cards that have been face up, and nothing else."
                " Export a match, and the command escoba replay works out each of its plays again from that"
                " alone."
            ),
        ],
        _("What it does not prove"): [
            _("That the shuffle was random. A fingerprint shows only that the deck was fixed beforehand."),
            _(
                "Anything about a fingerprint that you did not note in advance: a file can be rewritten as a"
                " whole."
            ),
            _(
                "The plays of another version of the computer, or those made before an import. They are"
                " reported as unchecked."
            ),
            _("That no person peeked. The deck is stored on this device, and an export shows it."),
        ],
    }

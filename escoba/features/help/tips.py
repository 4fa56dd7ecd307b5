"""Strategy tips, each with a position for two players. Cards and plays are in notation."""

from typing import NamedTuple

from escoba._language import N_
from escoba.engine.rules import Rules


class Option(NamedTuple):
    play: str
    outcome: str


class Tip(NamedTuple):
    title: str
    advice: str
    hand: str
    table: str
    better: Option
    worse: Option
    other_hand: str = ""  # shown only where counting the cards would tell it


PAIRS = ("5o 10c", "6e 9b", "7c 8e")

TIPS = {
    "pairs": Tip(
        N_("The pairs that make 15"),
        N_(
            "Only three pairs make 15: a 5 with a 10, a 6 with a 9, and a 7 with an 8. Look for them first."
            " A card below 5 needs at least two cards from the table."
        ),
        hand="6c 2e",
        table="9b 10e 8c",
        better=Option("6c+9b", N_("The pair wins you two cards.")),
        worse=Option("2e", N_("You win nothing, and the 9 stays there for your opponent.")),
    ),
    "coins": Tip(
        N_("Coins and sevens"),
        N_(
            "Every card counts towards the most cards, but Coins and sevens count towards other points too."
            " The seven of Coins is both, and a point by itself. Take it even if another play takes more"
            " cards."
        ),
        hand="8e 4c",
        table="7o 1b 10e 9c",
        better=Option("8e+7o", N_("Two cards, and a sure point.")),
        worse=Option("4c+1b+10e", N_("Three cards, but any 8 can now take the seven of Coins.")),
    ),
    "safe-total": Tip(
        N_("Don't leave a total of 5 to 14"),
        N_(
            "Before you play, add up what will stay on the table. If it comes to between 5 and 14, one card"
            " can sweep it. No card can sweep a total under 5 or over 14."
        ),
        hand="6b 5c",
        table="10b 9e 5e",
        better=Option("6b+9e", N_("This leaves 15, which nobody can sweep.")),
        worse=Option("5c+10b", N_("This leaves 14, and any ace sweeps it.")),
    ),
    "own-sweep": Tip(
        N_("Set up your own sweep"),
        N_(
            "Leave a total of 4 or less, and your opponent cannot capture. They have to add a card, and it"
            " may be just the one that you need for a sweep."
        ),
        hand="5c 3e 2b",
        table="10b 4c",
        better=Option("5c+10b", N_("This leaves 4. If they add an 8, your 3 sweeps; if a 9, your 2 does.")),
        worse=Option("3e", N_("This leaves 17, and your opponent is free to capture.")),
    ),
    "next-deal": Tip(
        N_("What you leave for the next deal"),
        N_(
            "When you play the last card before a deal, your opponent plays next, with three new cards to"
            " choose from. Leave a table that few cards can capture from. Equal high cards are good for that."
        ),
        hand="5c",
        table="10b 10e 6e 4c",
        better=Option("5c+4c+6e", N_("This leaves two 10s. Only a 5 can capture.")),
        worse=Option("5c+10b", N_("This leaves 10, 6 and 4. An ace, a 5 or a 9 can capture.")),
    ),
    "last-capture": Tip(
        N_("Plan the last capture"),
        N_(
            "Whoever captures last in a round also takes what is left on the table. In the last hand, the"
            " cards that you have not seen are your opponent's. If they cannot spoil your capture, save it"
            " for the end."
        ),
        hand="5c 3e",
        table="10b 9c 7o",
        other_hand="6b",
        better=Option(
            "3e", N_("Their 6 takes the 9. Your 5 captures last, and the seven of Coins is yours.")
        ),
        worse=Option("5c+10b", N_("Their 6 takes the 9 and captures last, so the seven of Coins is theirs.")),
    ),
}
_COINS_ALONE = TIPS["coins"]._replace(
    title=N_("Coins first"),
    advice=N_(
        "Every card counts towards the most cards, but Coins count towards another point too. The seven of"
        " Coins is also a point by itself. Take it even if another play takes more cards."
    ),
)
BONUS_ADVICE = {
    "all-coins": N_("One Coin in your pile is enough to keep a rival from having all ten."),
    "all-sevens": N_(
        "While all the captured sevens are yours, go for the rest. If a rival has them, take one."
    ),
    "under-ten": N_("When a round goes badly, reach ten cards. Then no rival earns the extra point."),
}


def tips_for(rules: Rules) -> dict[str, Tip]:
    return TIPS | {"coins": _COINS_ALONE} if rules.fourth == "none" else TIPS

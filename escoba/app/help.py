"""The rules in force, in a player's words."""

from escoba.engine.rules import Rules

_FOURTH = {
    "sevens": "1 for the most sevens.",
    "setenta": "1 for the best setenta: your best card in each suit, ranked 7, 6, 1, 5, 4, 3, 2, then the"
    " courts. Setentas are compared card by card, best first. You need all four suits.",
    "setenta-points": "1 for the best setenta: your best card in each suit, added up as 7 = 21, 6 = 18,"
    " 1 = 16, 5 = 15, 4 = 14, 3 = 13, 2 = 12 and a court = 10. You need all four suits.",
}
_TIES = {"all": "On a tie, all who tie score the point.", "none": "On a tie, nobody scores the point."}
_OPENING = {
    "total": "If the first four table cards total 15 or 30, the dealer takes them for one or two sweeps.",
    "pairs": "If the first four table cards total 15, or split into two fifteens, the dealer takes them for"
    " one or two sweeps.",
}
STUDIES_HELP = {
    "Studies": [
        "The stock is empty and both hands are face up. Reach the target: your points for the whole round,"
        " less the computer's. It answers with its best defence.",
        "Any play that keeps the target is right.",
        "Each study has two hints. A hint selects a right play, and you play it. Spent hints stay spent.",
    ]
}


FAIR_PLAY_HELP = {
    "What you can check": [
        "Before each round you see the deck's fingerprint. Afterwards you get the deck and a random text, the"
        " salt. No other deck gives that fingerprint, so no card was moved once the round had begun.",
        "The computer is given its own hand and the cards that have been face up, and nothing else. Export a"
        " match, and the command escoba replay works out each of its plays again from that alone.",
    ],
    "What it does not prove": [
        "That the shuffle was random. A fingerprint shows only that the deck was fixed beforehand.",
        "Anything about a fingerprint that you did not note in advance: a file can be rewritten as a whole.",
        "The plays of another version of the computer, or those made before an import. They are reported as"
        " unchecked.",
        "That no person peeked. The deck is stored on this device, and an export shows it.",
    ],
}
_SEATING = {
    2: "The deal changes sides after each round, and the other player leads.",
    3: "Each player scores alone. Play and the deal go anticlockwise, and the player after the dealer leads.",
    4: "Partners sit opposite and pool their captures, but do not see each other's hands. Play and the"
    " deal go anticlockwise.",
}


def rules_help(rules: Rules, players: int = 2) -> dict[str, list[str]]:
    """Lines by heading."""
    return {
        "Playing": [
            "Play one card a turn. If it makes exactly 15 with cards on the table, it must capture, and you"
            " choose which cards. Otherwise it stays on the table.",
            "You may play a card that cannot capture even while you hold one that can.",
            "The Sota counts 8, the Caballo 9 and the Rey 10.",
            "A capture that empties the table is a sweep (escoba).",
            _OPENING[rules.opening],
            "When the hands run out, each player gets three more cards. After the last play, whoever captured"
            " last takes the leftovers. That is not a sweep.",
        ],
        "Points for a round": [
            "1 for each sweep.",
            "1 for the seven of Coins.",
            "1 for the most cards.",
            "1 for the most Coins.",
            _FOURTH[rules.fourth],
            _TIES[rules.ties],
        ],
        "Winning": [
            f"The match ends after a round in which the leader has {rules.target} points or more."
            " If the totals are level, play goes on.",
            _SEATING[players],
        ],
    }

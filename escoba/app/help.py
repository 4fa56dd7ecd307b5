"""The rules in force, in a player's words."""

from escoba.engine.rules import Rules

_FOURTH = {
    "sevens": "1 for the most sevens.",
    "setenta": "1 for the best setenta: your best card in each suit, ranked 7, 6, 1, 5, 4, 3, 2, then the"
    " courts. Setentas are compared card by card, best first. You need all four suits.",
    "setenta-points": "1 for the best setenta: your best card in each suit, added up as 7 = 21, 6 = 18,"
    " 1 = 16, 5 = 15, 4 = 14, 3 = 13, 2 = 12 and a court = 10. You need all four suits.",
}
_TIES = {"all": "On a tie, both sides score the point.", "none": "On a tie, nobody scores the point."}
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


def rules_help(rules: Rules) -> dict[str, list[str]]:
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
            "The deal changes sides after each round, and the other player leads.",
        ],
    }

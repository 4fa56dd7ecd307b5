"""Help, and what fair play means."""

from escoba.app.help import FAIR_PLAY_HELP, STUDIES_HELP, rules_help
from escoba.engine.rules import Rules
from ui.nodes import Node, h

_KEYS = {
    "Arrows": "Move between cards and buttons",
    "Enter": "Select",
    "Space or P": "Play card",
    "]": "Next capture",
    "U": "Undo",
    "H": "Hint, or suggested play",
    "C": "Next round, or next study",
    "Escape": "Pause, or close",
}


def _sections(lines_by_heading: dict[str, list[str]]) -> list[Node]:
    return [
        part
        for heading, lines in lines_by_heading.items()
        for part in (h("h3", heading), h("ul", *(h("li", line) for line in lines)))
    ]


def help_title(rules: Rules) -> str:
    return f"Help: {rules.base.capitalize()} rules"


def help_contents(rules: Rules, players: int, *, in_study: bool) -> list[Node]:
    keys = (part for key, use in _KEYS.items() for part in (h("dt", key), h("dd", use)))
    return [
        h("p", "Tap a card in your hand, then the table cards that make 15 with it, then Play card."),
        *_sections((STUDIES_HELP if in_study else {}) | rules_help(rules, players)),
        h("h3", "The computer"),
        h(
            "p",
            "In a match it sees its own hand and the cards that have been face up, never your hand or the"
            " stock.",
        ),
        h("h3", "Keys"),
        h("dl.keys", *keys),
        h("p", h("a", "Licences of the software that this game uses", href="licences.txt", target="_blank")),
    ]


def fair_play_contents() -> list[Node]:
    return _sections(FAIR_PLAY_HELP)

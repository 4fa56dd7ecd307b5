"""Help's pictures: sums, positions and points, in real cards."""

from escoba._language import _, pgettext
from escoba.engine.cards import value_of
from escoba.engine.notation import parse_cards
from escoba.features.help.tips import PAIRS, Option, Tip
from escoba.features.help.topics import Cards, Details, Example, Part, Point
from escoba.ui.cards import small_card
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import details
from escoba.ui.words import suit_name


def _cards(codes: str) -> Node:
    return h("div.help-cards", *map(small_card, parse_cards(codes.split())))


def play_picture(play: str) -> Node:
    """A capture as its sum, or a card that stays on the table."""
    played, *taken = cards = parse_cards(play.split("+"))
    if not taken:
        return h("div.help-cards", small_card(played), h("span.help-stays", _("stays on the table")))
    # A sign is kept with its card, so that no line ends with one.
    terms = (h("span.help-term", "+", small_card(card)) for card in taken)
    total = h("span.help-term", f"= {sum(map(value_of, cards))}")
    return h("div.help-cards", small_card(played), *terms, total)


def _position(table: str, hand: str, other_hand: str = "") -> Node:
    places = {
        pgettext("help", "Their hand"): other_hand,
        pgettext("help", "Table"): table,
        pgettext("help", "Your hand"): hand,
    }
    rows = (h("div", h("dt", name), h("dd", _cards(codes))) for name, codes in places.items() if codes)
    return h("dl.help-position", *rows)


def _play(label: str, verdict: str | None, play: str, outcome: str) -> Node:
    return h(
        "div.help-play", h("p.help-label", label), play_picture(play), h("p", outcome), data_verdict=verdict
    )


def _option(label: str, verdict: str, option: Option) -> Node:
    return _play(label, verdict, option.play, _(option.outcome))


def pairs_picture() -> Node:
    """Hidden from screen readers, as the advice beside it names each pair."""
    pairs = (h("div", _cards(pair), h("span.help-term", "= 15")) for pair in PAIRS)
    return h("div.help-pairs", *pairs, aria_hidden="true")


def suits_picture() -> Node:
    aces = parse_cards(["1o", "1c", "1e", "1b"])
    suits = (h("li", h("div", small_card(ace), aria_hidden="true"), suit_name(ace)) for ace in aces)
    return h("ul.help-suits", *suits)


def tip_figure(tip: Tip) -> Node:
    return h(
        "div.help-figure",
        _position(tip.table, tip.hand, tip.other_hand),
        _option(pgettext("help", "Better play"), "better", tip.better),
        _option(pgettext("help", "Worse play"), "worse", tip.worse),
    )


def part_node(part: Part) -> Node:
    match part:
        case Example(table, play, caption):
            position = _position(table, hand=play.partition("+")[0])
            return h("div.help-figure", position, _play(pgettext("help", "Your play"), None, play, caption))
        case Point(text, cards):
            # The text says it all, so a screen reader is spared these cards.
            return h("div.help-point", h("p", text), h("div", _cards(cards), aria_hidden="true"))
        case Cards(cards):
            return _cards(cards)
        case Details(text):
            return details(h("p", text))
        case _:
            return h("p", part)

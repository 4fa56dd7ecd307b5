"""A lesson as it is shown above the table: its words, and a picture that follows the play."""

from escoba._language import _
from escoba.engine.cards import cards_in, value_of
from escoba.engine.notation import parse_cards, parse_move
from escoba.engine.view import View
from escoba.features.tutorial.lessons import LESSONS, Lesson, Script
from escoba.game.players import COMPUTER, DUEL, PLAYER
from escoba.ui.cards import card_back, small_card
from escoba.ui.categories import CATEGORY_WORDS, measure_text
from escoba.ui.nodes import Node, h, remembered
from escoba.ui.table.seats import held_cards
from escoba.ui.words import court_name, deck_in_use, for_deck

_COURTS = parse_cards(["8c", "9b", "10e"])


def _text(lesson: Lesson) -> str:
    text = for_deck(_(lesson.text))
    if lesson.topic == "courts" and deck_in_use() == "traditional":
        return " ".join((text, _("Go by the small number.")))
    return text


def _tally(lesson: Lesson, view: View) -> list[tuple[str, str]]:
    """What each side has so far, as the score sheet will put it. One card needs no counting."""
    return [
        (DUEL.side_name(side), measure_text(category, side, view.piles[side]))
        for category in view.score()
        if category.name == lesson.topic != "seven-of-coins"
        for side in DUEL.sides
    ]


def _figure(lesson: Lesson, view: View) -> list[Node]:
    if lesson.topic == "courts":
        return [h("span.term", small_card(card), h("b", court_name(card))) for card in _COURTS]
    if tally := _tally(lesson, view):
        example = parse_cards(CATEGORY_WORDS[lesson.topic].example.split())
        emblem = {"cards": card_back(), "sweeps": h("span.brush")}.get(lesson.topic) or small_card(example[0])
        counts = (h("span.so-far", name, " ", h("b", count)) for name, count in tally)
        return [h("span", emblem, aria_hidden="true"), *counts]
    move = parse_move(lesson.play)
    if not move.taken:
        return []
    taken = cards_in(move.taken)
    terms = (part for card in taken for part in (h("b", "+"), small_card(card)))
    return [small_card(move.card), *terms, h("b", f"= {sum(map(value_of, (move.card, *taken)))}")]


def _page(step: int, view: View) -> Node:
    lesson = LESSONS[step]
    count = _("{step} of {steps}").format(step=step + 1, steps=len(LESSONS))
    figure = _figure(lesson, view)
    return h(
        "div.lesson-page",
        h("h2", for_deck(_(lesson.title))),
        h("small", count),
        h("p", _text(lesson)),
        h("div.lesson-figure", *figure) if figure else None,
        held_cards(view, DUEL, COMPUTER),
    )


def _outline(node: Node) -> Node:
    """It takes the same room, but has no text or picture for anything to find."""
    tag, _key, classes = node.identity
    if node.text:
        return h("span", data_words=node.text)
    if classes in ("small-card", "back"):
        return h("span.card-room")
    return h(f"{tag}.{classes}" if classes else tag, *map(_outline, node.children))


@remembered(1)
def _outlines() -> Node:
    """Of every lesson at its fullest. The panel is as tall as the tallest, in any language and font."""
    script = Script()
    dealt = script.view(COMPUTER).hand_sizes
    for move in (move for lesson in LESSONS for move in (lesson.play, lesson.reply)):
        script.submit(parse_move(move))
    view = script.view(PLAYER)._replace(hand_sizes=dealt)
    return h(
        "div.outlines", *(_outline(_page(step, view)) for step in range(len(LESSONS))), aria_hidden="true"
    )


@remembered(1)
def lesson_panel(step: int, view: View) -> Node:
    return h("section.last-play.lesson", _page(step, view), _outlines(), data_topic=LESSONS[step].topic)


def lesson_speech(lesson: Lesson, view: View) -> str:
    tally = ", ".join(f"{name} {count}" for name, count in _tally(lesson, view))
    parts = f"{for_deck(_(lesson.title))}.", _text(lesson), tally and f"{tally}."
    return " ".join(filter(None, (*parts, for_deck(_(lesson.instruction)), _("Then tap Play card."))))

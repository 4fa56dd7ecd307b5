"""What Help shares with the rules pages, which the build writes: titled sections of text and figures."""

from typing import NamedTuple

from escoba._language import _
from escoba.engine.rules import Rules
from escoba.features.help.figures import pairs_picture, part_node, suits_picture, tip_figure
from escoba.features.help.tips import BONUS_ADVICE, Tip, tips_for
from escoba.features.help.topics import Topic
from escoba.ui.nodes import Node, h

# By language, from the game's own page.
RULES_PATHS = {"es": "reglas/", "en": "rules/"}


class Section(NamedTuple):
    title: str
    contents: list[Node]


class Chapter(NamedTuple):
    title: str
    note: str
    sections: list[Section]


def topic_section(topic: Topic) -> Section:
    return Section(topic.title, [part_node(part) for part in topic.parts])


def goal_section() -> Section:
    goal = _(
        "You win cards by making 15 with one from your hand and one or more from the table. After each round,"
        " the cards that you have won earn points, and points win the match."
    )
    deck = _(
        "Escoba is for two, three or four people. You need a Spanish deck, or any other with 40 cards in four"
        " suits."
    )
    return Section(_("The goal"), [h("p", goal), h("p", deck), suits_picture()])


def _tip(name: str, tip: Tip) -> Section:
    pairs = [pairs_picture()] if name == "pairs" else []
    return Section(_(tip.title), [h("p", _(tip.advice)), *pairs, tip_figure(tip)])


def strategy_chapter(rules: Rules) -> Chapter:
    tips = [_tip(name, tip) for name, tip in tips_for(rules).items()]
    if rules.bonuses:
        tips.append(Section(_("The extra points"), [h("p", _(BONUS_ADVICE[name])) for name in rules.bonuses]))
    note = _("The examples are for two players. Numbers are what the cards count.")
    return Chapter(_("Strategy tips"), note, tips)

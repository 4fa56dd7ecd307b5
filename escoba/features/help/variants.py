"""Help on the other ways to play, in the words of the rules' own picker."""

from collections.abc import Iterable

from escoba._language import _
from escoba.engine.rules import RULE_SETS
from escoba.features.help.sections import Chapter, Section
from escoba.ui.describe import rules_name
from escoba.ui.nodes import Node, h
from escoba.ui.rule_words import OPTION_WORDS, OptionWords, set_line
from escoba.ui.words import for_deck


def _terms(terms: Iterable[tuple[str, str]]) -> Node:
    return h("dl.help-terms", *(h("div", h("dt", term), h("dd", meaning)) for term, meaning in terms))


def _option(words: OptionWords) -> list[Node]:
    answers = ((for_deck(_(label)), for_deck(_(example))) for label, example in words.answers.values())
    return [h("p.help-label", for_deck(_(words.question))), _terms(answers)]


def variants_chapter() -> Chapter:
    sets = _terms((rules_name(name), set_line(name)) for name in RULE_SETS)
    options = [h("div.help-option", *_option(words)) for words in OPTION_WORDS.values()]
    note = _(
        "Every family plays a little differently. In the game's Settings you can choose any of these ways, or"
        " mix them."
    )
    sections = [Section(_("From place to place"), [sets]), Section(_("From home to home"), options)]
    return Chapter(_("Regional variants"), note, sections)

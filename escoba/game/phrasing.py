"""Names and scores, joined as a sentence needs them."""

import re
from collections.abc import Iterable, Sequence
from unicodedata import bidirectional

from escoba._language import _, pgettext


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def isolated(name: str) -> str:
    """Fenced off if it runs from right to left, or it would turn round the names and figures beside it."""
    is_reversed = any(bidirectional(letter) in ("R", "AL", "AN") for letter in name)
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}" if is_reversed else name


def _opens_with_i(text: str) -> bool:
    """Spanish joins with "e" before that sound: "Ana e Inés", but "Ana y Hierro"."""
    return re.match("h?[ií](?![aeouáéóú])|y[^aeiouáéíóú]", text.lower()) is not None


def listed(items: Sequence[str]) -> str:
    *first, last = items
    text = pgettext("before i", "{first} and {last}") if _opens_with_i(last) else _("{first} and {last}")
    return text.format(first=", ".join(first), last=last) if first else last


def team_text(names: Sequence[str]) -> str:
    first, last = names[0], names[-1]
    text = pgettext("before i", "{first} & {last}") if _opens_with_i(last) else _("{first} & {last}")
    return text.format(first=first, last=last) if names[1:] else first


def score_text(scores: Iterable[object]) -> str:
    texts = [str(score) for score in scores]
    between = pgettext("between three scores", " to ") if texts[2:] else pgettext("between scores", " to ")
    return between.join(texts)

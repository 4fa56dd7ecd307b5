"""The build writes some texts itself, in Spanish and in English."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

from escoba._language import language, use_language
from escoba.cli.site.translations import catalogue
from escoba.ui.words import deck_in_use, use_deck

_catalogue = cache(catalogue)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """With the deck that a newcomer has, whatever the caller was using."""
    before, deck = language(), deck_in_use()
    use_language(code, _catalogue(code))
    use_deck("large")
    try:
        yield
    finally:
        use_language(before, _catalogue(before))
        use_deck(deck)


def in_each_language(text: Callable[[], str]) -> dict[str, str]:
    """By language, Spanish first."""
    texts = {}
    for code in ("es", "en"):
        with speaking(code):
            texts[code] = text()
    return texts

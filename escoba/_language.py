"""The language that texts come out in. English is the source, and needs no catalogue."""

from collections.abc import Mapping

LANGUAGES = {"es": "Español", "en": "English"}
CONTEXT_END = "\x04"

_code = "en"
_catalogue: Mapping[str, str] = {}


def use_language(code: str, catalogue: Mapping[str, str]) -> None:
    global _code, _catalogue
    _code, _catalogue = code, catalogue


def language() -> str:
    return _code


def _(text: str) -> str:
    return _catalogue.get(text, text)


def pgettext(context: str, text: str) -> str:
    return _catalogue.get(context + CONTEXT_END + text, text)


def ngettext(one: str, many: str, number: int) -> str:
    """Both languages use the singular for 1 alone."""
    return _(one if number == 1 else many)


def N_(text: str) -> str:  # noqa: N802
    """Marks a constant for the catalogue. `_` translates it where it is shown."""
    return text

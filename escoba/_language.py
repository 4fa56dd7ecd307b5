"""The language that texts come out in. English is the source, and needs no catalogue."""

from collections.abc import Mapping
from typing import NamedTuple

# A code with a region has a catalogue of overrides, on top of its base language's.
LANGUAGES = {"es": "Español", "es-AR": "Español rioplatense", "en": "English"}
CONTEXT_END = "\x04"
# Plurals are filed apart, since English may have one form where Spanish has two: "falta 1", "faltan 2".
PLURAL = "plural" + CONTEXT_END

_code = "en"
_catalogue: Mapping[str, str] = {}


def use_language(code: str, catalogue: Mapping[str, str]) -> None:
    global _code, _catalogue
    _code, _catalogue = code, catalogue


def language() -> str:
    return _code


def base_language() -> str:
    return _code.partition("-")[0]


def catalogue_codes(code: str) -> list[str]:
    """The catalogues that make up a language. A later one overrides an earlier."""
    return [] if code == "en" else sorted({code.partition("-")[0], code})


def _(text: str) -> str:
    return _catalogue.get(text, text)


def pgettext(context: str, text: str) -> str:
    return _catalogue.get(context + CONTEXT_END + text, text)


def ngettext(one: str, many: str, number: int) -> str:
    """Both languages use the singular for 1 alone."""
    return _(one) if number == 1 else _catalogue.get(PLURAL + many, many)


def N_(text: str) -> str:  # noqa: N802
    """Marks a constant for the catalogue. `_` translates it where it is shown."""
    return text


class Phrase(NamedTuple):
    """A text that may outlast a change of language. `str` gives it in the current one."""

    text: str
    fields: tuple[tuple[str, object], ...] = ()

    def __str__(self) -> str:
        return _(self.text).format_map(dict(self.fields))


def lazy(text: str, /, **fields: object) -> Phrase:
    return Phrase(text, tuple(fields.items()))

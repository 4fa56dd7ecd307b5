"""What the engine raises for input that it cannot accept."""

import json

from escoba._language import Phrase, lazy

_LONGEST_QUOTE = 40
# What code that expects one shape raises when it is given another.
SHAPE_ERRORS = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError)


class EscobaError(ValueError):
    """Bad input. The message names the cause and can be shown to a player."""

    @property
    def wording(self) -> str | Phrase:
        """The message, to keep in place of the error: it follows a change of language."""
        return self.args[0] if isinstance(self.args[0], Phrase) else str(self)


class MalformedError(EscobaError):
    """Text or data that is not in the expected form."""


class IllegalError(EscobaError):
    """A well-formed play or deal that the rules forbid."""


class NewerFormatError(EscobaError):
    """Data written by a later release."""


class WorkLimitError(EscobaError):
    """A position with more lines than a search will try."""


def as_damage(error: Exception) -> EscobaError:
    if isinstance(error, EscobaError) and error.args:
        return error
    return MalformedError(lazy("a part is missing or has the wrong form"))


def quote(value: object) -> str | Phrase:
    """A short, printable rendering of someone else's value, for a message."""
    if isinstance(value, list | dict):
        return lazy("a list") if isinstance(value, list) else lazy("an object")
    text = json.dumps(value, ensure_ascii=False)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "…"
    return "".join(letter if letter.isprintable() else "?" for letter in text)

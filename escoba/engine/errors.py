"""What the engine raises for input that it cannot accept."""

import json

_LONGEST_QUOTE = 40


class EscobaError(ValueError):
    """Bad input. The message names the cause and can be shown to a player."""


class MalformedError(EscobaError):
    """Text or data that is not in the expected form."""


class IllegalError(EscobaError):
    """A well-formed play or deal that the rules forbid."""


class NewerFormatError(EscobaError):
    """Data written by a later release."""


def quote(value: object) -> str:
    """A short, printable rendering of someone else's value, for a message."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = json.dumps(value, ensure_ascii=False)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "…"
    return "".join(letter if letter.isprintable() else "?" for letter in text)

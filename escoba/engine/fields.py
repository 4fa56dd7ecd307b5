"""Reading JSON that comes from outside, with errors that name the cause."""

import json
import re
from collections.abc import Collection, Mapping
from datetime import date
from typing import TypeAlias

from escoba._language import N_, Phrase, lazy
from escoba.engine.errors import MalformedError, NewerFormatError, quote

Json: TypeAlias = dict[str, object]

MEGABYTE = 1 << 20
# The browser's interpreter does not survive a stack overflow in the JSON parser.
DEEPEST_NESTING = 50
_ALL_BUT_BRACKETS = re.compile(r'(?:[^"\[\]{}]+|"[^"\\]*(?:\\.[^"\\]*)*"?){1,1000}', re.DOTALL)
# In the words of Python's parser.
_JSON_FAULTS = (
    N_("Expecting value"),
    N_("Expecting ',' delimiter"),
    N_("Expecting ':' delimiter"),
    N_("Expecting property name enclosed in double quotes"),
    N_("Extra data"),
    N_("Unterminated string"),
    N_("Invalid control character"),
    N_("Invalid \\escape"),
    N_("Invalid \\uXXXX escape"),
    N_("Illegal trailing comma before end of object"),
    N_("Illegal trailing comma before end of array"),
)


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise MalformedError(lazy("it is larger than the limit of {limit} MB", limit=limit // MEGABYTE))


def decoded(data: bytes, limit: int) -> str:
    check_size(len(data), limit)
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        pass
    try:
        # What older Windows editors write; only names and notes can differ from UTF-8.
        return data.decode("cp1252")
    except UnicodeDecodeError:
        raise MalformedError(lazy("it is not a text file")) from None


def _check_nesting(text: str, deepest: int) -> None:
    depth = 0
    for bracket in _ALL_BUT_BRACKETS.sub("", text):
        depth += 1 if bracket in "[{" else -1
        if depth > deepest:
            raise MalformedError(lazy("it is nested too deeply"))


def parse_json(data: str | bytes, limit: int, deepest: int = DEEPEST_NESTING) -> object:
    check_size(len(data), limit)
    text = (data if isinstance(data, str) else decoded(data, limit)).lstrip("\ufeff")
    if not text.strip():
        raise MalformedError(lazy("it is empty"))
    _check_nesting(text, deepest)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise MalformedError(
            lazy(
                "it is not valid JSON ({cause} at line {line}, column {column})",
                cause=Phrase(cause) if cause in _JSON_FAULTS else cause,
                line=error.lineno,
                column=error.colno,
            )
        ) from None
    except ValueError:
        raise MalformedError(lazy("it holds a number that is too long")) from None


def as_object(value: object, name: str | Phrase) -> Json:
    if not isinstance(value, dict):
        raise MalformedError(lazy("{name} must be a JSON object, not {value}", name=name, value=quote(value)))
    return value


def as_list(value: object, name: str | Phrase) -> list[object]:
    if not isinstance(value, list):
        raise MalformedError(lazy("{name} must be a list, not {value}", name=name, value=quote(value)))
    return value


def as_integer(value: object, name: str | Phrase, lowest: int, highest: int) -> int:
    if type(value) is not int or not lowest <= value <= highest:
        raise MalformedError(
            lazy(
                "{name} must be a whole number from {lowest} to {highest}, not {value}",
                name=name,
                lowest=lowest,
                highest=highest,
                value=quote(value),
            )
        )
    return value


def as_choice(value: object, name: str | Phrase, choices: Collection[str]) -> str:
    choice = value.strip().lower() if isinstance(value, str) else ""
    if choice not in choices:
        raise MalformedError(
            lazy(
                "{name} must be one of {choices}, not {value}",
                name=name,
                choices=", ".join(choices),
                value=quote(value),
            )
        )
    return choice


def parse_day(text: object) -> date:
    try:
        return date.fromisoformat(str(text))
    except ValueError:
        raise MalformedError(
            lazy("a date must look like 2026-12-25, not {value}", value=quote(text))
        ) from None


def required(data: Mapping[str, object], key: str) -> object:
    if key not in data:
        raise MalformedError(lazy('"{key}" is missing', key=key))
    return data[key]


def check_format(data: Mapping[str, object], current: int) -> int:
    version = required(data, "format")
    if type(version) is int and version > current:
        raise NewerFormatError(
            lazy(
                "it has format {value}, from a newer version of Escoba; this one reads format {current}",
                value=quote(version),
                current=current,
            )
        )
    return as_integer(version, "format", 1, current)


def to_text(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))

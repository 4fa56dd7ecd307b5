"""Codes that travel in links and messages. Each knows its own length, so text around it does no harm."""

import re
from base64 import b32decode, b32encode
from collections.abc import Sequence
from hashlib import sha256
from itertools import islice
from typing import NamedTuple

from escoba._language import lazy
from escoba.engine.errors import MalformedError, NewerFormatError

ROUTE = "join/"
VERSION = 4
# Letters and digits only, in either case: messengers give dashes and underscores meanings of their own.
_HEAD = re.compile(f"esc[1-{VERSION}](?=([a-z])([a-z2-7]*))")
# What was surely meant as a code, as "Francesc 25 dic" was not.
_MEANT = re.compile(r"(?:(?<=join/)|(?<=join%2f)|\b(?=\w{24}))esc([0-9]{1,3})[a-z]")
# What mail programs and messengers put into a long word.
_BREAKS = re.compile(r"[\s>\-\u00ad\u200b-\u200f\u2060\ufeff]|%20|%0a|%0d")
_LONGEST_TEXT = 100_000
_MOST_TRIED = 10  # each try may decode all the rest of the text
_CHECK_SIZE = 4


def damaged() -> MalformedError:
    return MalformedError(
        lazy("That link or code is cut off or damaged. Ask for it again, and copy all of it.")
    )


class Code(NamedTuple):
    kind: str  # a letter
    fields: tuple[bytes, ...]

    @property
    def text(self) -> str:
        body = _sized([_sized(self.fields)])
        letters = b32encode(body + _check(self.kind, body)).decode().rstrip("=").lower()
        return f"esc{VERSION}{self.kind}{letters}"

    def link(self, address: str) -> str:
        return f"{address}#{ROUTE}{self.text}"


def _sized(fields: Sequence[bytes]) -> bytes:
    return b"".join(len(field).to_bytes(2, "big") + field for field in fields)


def _check(kind: str, body: bytes) -> bytes:
    return sha256(kind.encode() + body).digest()[:_CHECK_SIZE]


def _fields(data: bytes) -> tuple[bytes, ...]:
    fields, start = [], 0
    while start < len(data):
        end = start + 2 + int.from_bytes(data[start : start + 2], "big")
        fields.append(data[start + 2 : end])
        start = end
    return tuple(fields)


def _whole_code(kind: str, letters: str) -> Code | None:
    data = b32decode(letters + "a" * (-len(letters) % 8), casefold=True)
    end = 2 + int.from_bytes(data[:2], "big")
    is_whole = data[end : end + _CHECK_SIZE] == _check(kind, data[:end])
    return Code(kind, _fields(data[2:end])) if is_whole else None


def parse_code(text: str) -> Code:
    """Finds the first whole code in a link, or in a message, which may also hold a shortened one."""
    text = text[:_LONGEST_TEXT].lower()
    tidy = _BREAKS.sub("", text)
    for found in islice(_HEAD.finditer(tidy), _MOST_TRIED):
        if code := _whole_code(found[1], found[2]):
            return code
    versions = [int(version) for version in _MEANT.findall(text)]
    if any(version > VERSION for version in versions):
        raise NewerFormatError(
            lazy("That link comes from a newer version of Escoba. Update, then open it again.")
        )
    if versions or "#j" in tidy or re.search(rf"\besc[1-{VERSION}]", text):
        raise damaged()
    raise MalformedError(lazy("There is no Escoba code in that. Paste the link or code that you were sent."))

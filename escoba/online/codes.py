"""Codes that travel in links and messages. Each knows its own length, so text around it does no harm."""

import re
from base64 import b32decode, b32encode
from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from escoba._language import lazy
from escoba.engine.errors import MalformedError, NewerFormatError

ROUTE = "join/"
_VERSION = 1
# Letters and digits only, in either case: messengers give dashes and underscores meanings of their own.
_CODE = re.compile(r"esc([0-9]{1,3})([a-z])([a-z2-7]*)")
# What mail programs and messengers put into a long word.
_BREAKS = re.compile(r"[\s>\-\u00ad\u200b-\u200f\u2060\ufeff]|%20|%0a|%0d")
_LONGEST_TEXT = 100_000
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
        return f"esc{_VERSION}{self.kind}{letters}"

    def link(self, address: str) -> str:
        return f"{address}#{ROUTE}{self.text}"


def _sized(fields: Iterable[bytes]) -> bytes:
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


def parse_code(text: str) -> Code:
    """Finds the code in a link, or in a whole message."""
    tidy = _BREAKS.sub("", text[:_LONGEST_TEXT].lower())
    found = _CODE.search(tidy, max(tidy.find(ROUTE), 0))
    if found is None and "#j" in tidy:
        raise damaged()
    if found is None:
        raise MalformedError(
            lazy("There is no Escoba code in that. Paste the link or code that you were sent.")
        )
    version, kind, letters = found.groups()
    if int(version) > _VERSION:
        raise NewerFormatError(
            lazy("That link comes from a newer version of Escoba. Update, then open it again.")
        )
    data = b32decode(letters + "a" * (-len(letters) % 8), casefold=True)
    end = 2 + int.from_bytes(data[:2], "big")
    if data[end : end + _CHECK_SIZE] != _check(kind, data[:end]):
        raise damaged()
    return Code(kind, _fields(data[2:end]))

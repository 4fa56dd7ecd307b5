"""Who sent a result, going by what a chat put before it."""

import re
from typing import NamedTuple

from escoba.game.deal_day import senders_name

DASHES = "\\-\u2010-\u2015\u2212"
_STAMP = r"\[[^\[\]\n]{0,30}\d[:.]\d\d[^\[\]\n]{0,20}\]"
_NAME = r"([^:\[\]\n]{1,60})"
# What a chat puts before a message. The last one before a result names its sender.
_PREFIXES = re.compile(
    # Telegram on a computer: "Ana, [29/12/2026 10:03]".
    rf"^{_NAME}, {_STAMP}:?"
    # The same where lines were joined, so that there is no telling where the name begins.
    rf"|, {_STAMP}"
    # WhatsApp: "[12/29/26, 10:03] Ana:", and in an exported chat "29/12/26, 10:03 - Ana:".
    rf"|{_STAMP} ?{_NAME}:"
    rf"|\d[/.-]\d{{1,4}},? \d\d?[:.]\d\d[^\n{DASHES}]{{0,12}} [{DASHES}] {_NAME}:"
    # Telegram names a forwarded message's author after its sender.
    rf"|\[(?:Forwarded from|(?:Mensaje r|R)eenviado (?:de|desde)):? {_NAME}\]",
    re.MULTILINE,
)
_REPLY = re.compile(r"\[(?:In reply to|En respuesta a|Respuesta a) [^\[\]\n]*\]", re.IGNORECASE)
# Telegram on a phone has only "Ana:", which cannot be told from a typed "Hoy:".
_LABEL = re.compile(rf"^{_NAME}:(?:$|[ _~]*\Z)", re.MULTILINE)
# Signs that a message carries someone else's result: a forward, a quotation, "el de Ana" or "Ana's".
_SOMEONE_ELSES = re.compile(
    r"\[|>\s*\Z|forward|reenv[ií]|\b(?:de mi|de parte de|from my)\b|\b(?:de|from|for) (?-i:[A-ZÁÉÍÓÚ])"
    r"|\b(?:el|resultado) de (?!hoy|ayer)|\b(?!(?:here|it|that|today|yesterday|let)\b)\w+['\u2019]s\b",
    re.IGNORECASE,
)
# Words that come before a result, and are in nobody's name.
_CHATTER = re.compile(
    r"\b(?:m[ií][oa]|yo|hoy|ayer|mira[dn]?|toma|aqu[ií]|ac[aá]|ah[ií]|hola|buen[oa]s|resultado|(?:j[ae]){2,}"
    r"|mine|me|today|yesterday|look|here|hi|hello|result|score|forwarded|reenviado)\b",
    re.IGNORECASE,
)
_MOST_WORDS = 4


class Sender(NamedTuple):
    name: str = ""
    is_sure: bool = False  # the chat itself gave it, and nothing suggests that the result is another's
    is_label: bool = False  # it stood before a colon, so it is a name if a friend is known by it


def _tidy(text: str) -> str:
    # WhatsApp marks a stranger's name with a tilde, and Telegram on a Mac each name with a bracket.
    return senders_name(text.lstrip(" ~>"))


def _could_be_name(text: str) -> bool:
    words = sum(any(map(str.isalpha, word)) for word in text.split())
    is_number = text.lstrip("> ").startswith("+")
    return (is_number or 0 < words <= _MOST_WORDS) and not _CHATTER.search(text) and ":" not in text


def sender_of(before: str) -> Sender:
    """`before` is the text since the previous result."""
    prefixes = list(_PREFIXES.finditer(before))
    said = _REPLY.sub("", before[prefixes[-1].end() :] if prefixes else before).strip()
    labels = [label for label in _LABEL.finditer(said) if _could_be_name(label[1])]
    if _SOMEONE_ELSES.search(said[labels[-1].start() :] if labels and not prefixes else said):
        return Sender()
    if labels:
        is_only_claim = not prefixes and "\n" not in said[labels[-1].end() :].strip()
        return Sender(_tidy(labels[-1][1]), is_label=is_only_claim)
    if prefixes:
        name = _tidy(next(filter(None, prefixes[-1].groups()), ""))
        return Sender(name, is_sure=bool(name))
    # A selection made with the mouse has the name on a bare line, and perhaps the time after it.
    lines = [line for line in said.splitlines() if any(map(str.isalpha, line))]
    return Sender(_tidy(lines[-1])) if lines and _could_be_name(lines[-1]) else Sender()

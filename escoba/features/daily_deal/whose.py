"""Whose row a pasted result belongs in. Whatever is in doubt is left for the player to say."""

import re
from typing import NamedTuple
from unicodedata import combining, normalize

from escoba.game.deal_day import OWN, DealDay, Origin, Result, friends_name, is_same_name


class Verdict(NamedTuple):
    outcome: str  # "added", "known", "second", "own" or "ask"
    name: str  # of its row; or with "ask", a suggestion


def _words(name: str) -> set[str]:
    plain = "".join(letter for letter in normalize("NFKD", name).casefold() if not combining(letter))
    return set(re.findall(r"\w+", plain)) or {plain}


def _is_short_for(short: str, full: str) -> bool:
    """As María is for María López."""
    return bool(short and full) and _words(short) <= _words(full)


def _is_among(name: str, names: list[str]) -> bool:
    return bool(name) and any(is_same_name(name, other) for other in names)


class _Row:
    """A row of the standings, and how a message with this sender and signature compares with its messages."""

    def __init__(self, kept: DealDay, name: str, sender: str, signed: str) -> None:
        origins = [origin for origin in kept.origins if origin.name == name]
        senders = [origin.sender for origin in origins if origin.sender]
        signatures = [origin.signed for origin in origins if origin.signed]
        names = [name, *senders, *signatures]
        self.name = name
        self.has_sender, self.has_signature = _is_among(sender, senders), _is_among(signed, signatures)
        self.has_other_sender = bool(sender and senders and not self.has_sender)
        self.has_other_signature = bool(signed and signatures and not self.has_signature)
        self.shares_a_name = _is_among(sender, names) or _is_among(signed, names)

    @property
    def differs(self) -> bool:
        return self.has_other_sender or self.has_other_signature


def whose(kept: DealDay, result: Result, sender: str, *, is_from_player: bool) -> Verdict:
    """`result` has the name that it was signed with, if any, and `sender` is the chat's for who sent it."""
    signed = result.name
    # A signature that is not the sender's name may be a nickname, or the message may have been passed on.
    is_senders = bool(sender) and (not signed or _is_short_for(signed, sender))
    name = friends_name(sender) if is_senders else signed
    rows = [(_Row(kept, one.name, sender, signed), one[1:] == result[1:]) for one in kept.friends]
    for row, has_same_figures in rows:
        if has_same_figures and Origin(row.name, sender, signed) in kept.origins:
            return Verdict("known", row.name)
    ask = Verdict("ask", "" if kept.friend(name) else name)
    if kept.own_result(signed) == result:
        return Verdict("own", OWN) if is_from_player else ask
    alike = [row for row, has_same_figures in rows if has_same_figures and not row.differs]
    if len(named := [row for row in alike if row.shares_a_name]) == 1:
        return Verdict("known", named[0].name)
    if alike or not name:
        return ask
    related = [row for row, _has_same_figures in rows if row.shares_a_name]
    if repeated := [row for row in related if row.has_sender and row.has_signature]:
        return Verdict("second", repeated[0].name)
    is_namesake = is_senders and all(row.has_other_sender for row in related)
    return ask if kept.friend(name) or (related and not is_namesake) else Verdict("added", name)

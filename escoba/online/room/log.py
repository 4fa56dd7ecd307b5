"""The stored messages that a device holds, less those that later ones repeat."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from escoba.online.nostr.events import Event
from escoba.online.room.messages import Claim, Line, Pledge, Stored, format_message
from escoba.online.room.sealed_messages import Ledger, Sheet

# These keep a flood from filling the device's storage. An honest device needs about half of either limit on
# an author, and two versions of one message are evidence enough.
_MOST_ENTRIES, _MOST_CHARACTERS, _MOST_VERSIONS = 100, 120_000, 3
_Kind = TypeVar("_Kind", bound=Stored)


class LogEntry(NamedTuple):
    event: Event
    message: Stored
    shown: "LogEntry | None" = None  # what an exhibit holds

    @property
    def author(self) -> str:
        return self.event.pubkey


def _outdates(new: Stored, old: Stored) -> bool:
    """Never for lines: only the match can tell whether the longer one is legal."""
    if isinstance(new, Claim) and isinstance(old, Claim):
        return (new.at, format_message(new)) > (old.at, format_message(old))
    if isinstance(new, Pledge) and isinstance(old, Pledge):
        return all(part == earlier or not earlier for part, earlier in zip(new, old, strict=True))
    if isinstance(new, Ledger) and isinstance(old, Ledger):
        return len(new.rounds) > len(old.rounds)
    return isinstance(new, Sheet) and isinstance(old, Sheet) and new.extends(old)


def reach(message: Stored) -> tuple[int, int]:
    """The match and the round that it is about."""
    return getattr(message, "match", 0), getattr(message, "round", 0)


def _subject(message: Stored) -> tuple[object, ...]:
    return message.slot, reach(message), getattr(message, "after", "")


class Log:
    def __init__(self, own_key: str) -> None:
        self._own_key = own_key
        self._hold([])

    def _hold(self, entries: list[LogEntry]) -> None:
        """It is read some hundred times for each change, so the usual questions are answered here."""
        self.entries = entries
        self._said: dict[type, list[Any]] = {}
        self._newest: dict[tuple[str, str], Event] = {}
        for event, message, _shown in entries:
            self._said.setdefault(type(message), []).append((event.pubkey, message))
            address = event.address
            if address not in self._newest or event.replaces(self._newest[address]):
                self._newest[address] = event
        for shown in (entry.shown for entry in entries if entry.shown):
            alike = self._said.setdefault(type(shown.message), [])
            if (shown.author, shown.message) not in alike:
                alike.append((shown.author, shown.message))

    def add(self, entry: LogEntry) -> bool:
        """False if it brings nothing new."""
        message, subject = entry.message, _subject(entry.message)
        theirs = [old for old in self.entries if old.author == entry.author]
        rivals = [
            old for old in theirs if type(old.message) is type(message) and _subject(old.message) == subject
        ]
        spent = []
        for old in rivals:
            if old.message == message:
                if not entry.event.replaces(old.event):
                    return False
                spent.append(old)
            elif _outdates(old.message, message):
                return False
            elif _outdates(message, old.message):
                spent.append(old)
        kept = [old for old in theirs if old not in spent]
        is_flood = (
            len(kept) >= _MOST_ENTRIES
            or (len(rivals) - len(spent) >= _MOST_VERSIONS and not isinstance(message, Line))
            or sum(len(old.event.content) for old in kept) >= _MOST_CHARACTERS
        )
        if is_flood and entry.author != self._own_key:
            return False
        # In the place of what it outdates, so that whatever was said first stays first.
        entries = [entry if old in spent[:1] else old for old in self.entries if old not in spent[1:]]
        self._hold(entries if spent else [*entries, entry])
        return True

    def keep(self, is_wanted: Callable[[LogEntry], bool]) -> None:
        if len(wanted := list(filter(is_wanted, self.entries))) < len(self.entries):
            self._hold(wanted)

    def said(self, kind: type[_Kind]) -> list[tuple[str, _Kind]]:
        """Each with its author. Those in exhibits count too."""
        return self._said.get(kind, [])

    def pledges(self, author: str, match: int) -> list[Pledge]:
        return [pledge for key, pledge in self.said(Pledge) if key == author and pledge.match == match]

    def event_of(self, author: str, message: Stored, *, or_shown: bool = False) -> Event | None:
        held = (*self.entries, *(entry.shown for entry in self.entries if entry.shown and or_shown))
        theirs = (entry for entry in held if entry.author == author)
        is_same = (
            entry for entry in theirs if type(entry.message) is type(message) and entry.message == message
        )
        return next((entry.event for entry in is_same), None)

    def newest_events(self) -> list[Event]:
        """What each relay should hold."""
        return list(self._newest.values())

    def holds(self, event: Event) -> bool:
        return any(entry.event == event for entry in self.entries)

"""The stored messages that a device holds, less those that later ones repeat."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from escoba.online.nostr.events import Event
from escoba.online.room.messages import Claim, Line, Lineup, Pledge, Stored, format_message
from escoba.online.room.sealed_messages import Pass, Sheet

# Four people and two matches to 99 need about half. It keeps a flood from filling the device's storage.
_MOST_ENTRIES = 400
_Kind = TypeVar("_Kind", Claim, Lineup, Pledge, Line, Pass, Sheet)


class LogEntry(NamedTuple):
    event: Event
    message: Stored

    @property
    def author(self) -> str:
        return self.event.pubkey


def _outdates(new: Stored, old: Stored) -> bool:
    """Never for lines: only the match can tell whether the longer one is legal."""
    if isinstance(new, Claim) and isinstance(old, Claim):
        return (new.at, format_message(new)) > (old.at, format_message(old))
    if isinstance(new, Pledge) and isinstance(old, Pledge):
        return all(part == earlier or not earlier for part, earlier in zip(new, old, strict=True))
    return isinstance(new, Sheet) and isinstance(old, Sheet) and new.extends(old)


class Log:
    def __init__(self, own_key: str) -> None:
        self._own_key = own_key
        self._hold([])

    def _hold(self, entries: list[LogEntry]) -> None:
        """It is read some hundred times for each change, so the usual questions are answered here."""
        self.entries = entries
        self._said: dict[type, list[Any]] = {}
        self._newest: dict[tuple[str, str], Event] = {}
        for event, message in entries:
            self._said.setdefault(type(message), []).append((event.pubkey, message))
            address = event.address
            if address not in self._newest or event.replaces(self._newest[address]):
                self._newest[address] = event

    def add(self, entry: LogEntry) -> bool:
        """False if it brings nothing new."""
        message = entry.message
        rivals = [
            old for old in self.entries if (old.author, old.message.slot) == (entry.author, message.slot)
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
        if len(self.entries) - len(spent) >= _MOST_ENTRIES and entry.author != self._own_key:
            return False
        self._hold([*(old for old in self.entries if old not in spent), entry])
        return True

    def keep(self, is_wanted: Callable[[LogEntry], bool]) -> None:
        if len(wanted := list(filter(is_wanted, self.entries))) < len(self.entries):
            self._hold(wanted)

    def said(self, kind: type[_Kind]) -> list[tuple[str, _Kind]]:
        """Each with its author."""
        return self._said.get(kind, [])

    def pledges(self, author: str, match: int) -> list[Pledge]:
        return [pledge for key, pledge in self.said(Pledge) if key == author and pledge.match == match]

    def own_event(self, message: Stored) -> Event | None:
        own = (entry for entry in self.entries if entry.author == self._own_key)
        return next((entry.event for entry in own if entry.message == message), None)

    def newest_events(self) -> list[Event]:
        """What each relay should hold."""
        return list(self._newest.values())

    def holds(self, event: Event) -> bool:
        return any(entry.event == event for entry in self.entries)

"""The scorekeeper's matches, and which of them is on show."""

from typing import Any

from escoba.engine.errors import EscobaError
from escoba.game.scorekeeping.scorepad import Result, Scorepad, result_of
from escoba.storage.copies import Copies, Pointer


class Scorepads(Copies[Scorepad]):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        # The tally is counted after every round, and hundreds of matches are slow to add up.
        self._results: dict[str, tuple[Scorepad, Result]] = {}
        self._sound: Scorepad | None = None

    def identity(self, value: Scorepad) -> tuple[str, str]:
        return value.date, value.id

    def results(self) -> list[Result]:
        pads = self.every()
        for key, pad in pads.items():
            if key not in self._results or self._results[key][0] is not pad:
                self._results[key] = pad, result_of(pad)
        return [self._results[key][1] for key in pads]

    def current_key(self) -> str | None:
        # Reading moves the pointer, if this tab's rounds must go beside another's.
        self.find(self._pointer.get().key)
        key = self._pointer.get().key
        loose = (name for name in self.names() if (pad := self.find(name)) and not pad.tournament)
        return key if self._is_sound(key) else next(filter(self._is_sound, loose), None)

    def key_of(self, date: str, identity: str) -> str | None:
        """Of that match. If there are two copies, of the one that was worked on more."""
        first = self.first_key(date, identity)
        keys = (
            self._store.keys_under(first) if self.has(first) else []
        )  # most have none, and a search is slow
        copies = {key: pad for key in keys if (pad := self.find(key))}
        return next(filter(self._is_sound, sorted(copies, key=lambda key: -copies[key].revision)), None)

    def open(self, key: str) -> None:
        """A blank one is not worth keeping once it is put away."""
        before = self._pointer.get().key
        self._pointer.put(Pointer(key))
        if before != key and (pad := self.find(before)) and pad.is_blank:
            self.remove(before)

    def _is_sound(self, key: str) -> bool:
        try:
            if (pad := self.find(key)) and pad is not self._sound:
                self._sound = pad.checked_against_the_deck()
        except EscobaError as error:
            self.set_aside(error, key)
            return False
        return pad is not None

    def _is_worth_keeping(self, pad: Scorepad) -> bool:
        return not pad.is_blank

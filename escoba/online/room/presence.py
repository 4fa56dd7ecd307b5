"""Who is connected, and what they have just said. Only this device's clock is trusted."""

from escoba._language import N_

HELLO, HERE, AWAY = "hello", "here", "away"
REACTIONS = {
    "hi": N_("Hello!"),
    "well-played": N_("Well played!"),
    "lucky": N_("What luck!"),
    "oops": N_("Oops!"),
    "wait": N_("One moment"),
    "thanks": N_("Thanks for the game"),
}
# This much silence is taken for absence, so the heartbeat must be quicker.
_SILENCE = 50
HEARTBEAT = 40
_SHOWN_FOR = 6


class Presence:
    def __init__(self) -> None:
        self._heard: dict[str, int] = {}
        self._away: set[str] = set()
        self._reactions: dict[str, tuple[str, int]] = {}

    def hear(self, key: str, word: str, now: int) -> None:
        self._heard[key] = now - _SILENCE if word == AWAY else now
        self._away = self._away | {key} if word == AWAY else self._away - {key}
        if word in REACTIONS:
            self._reactions.pop(key, None)  # so that the latest comes last
            self._reactions[key] = word, now

    def hear_play(self, key: str, now: int) -> None:
        """A game also takes its part from other screens, so this does not undo a goodbye."""
        if key not in self._away:
            self._heard[key] = now

    def connected(self, now: int) -> set[str]:
        return {key for key, heard in self._heard.items() if 0 <= now - heard < _SILENCE}

    def reactions(self, now: int) -> dict[str, str]:
        """Each person's latest, for a few seconds."""
        return {key: word for key, (word, heard) in self._reactions.items() if 0 <= now - heard < _SHOWN_FOR}

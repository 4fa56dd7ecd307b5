"""The table as the player sees it. Every action gives a new table; one that doesn't apply gives the same."""

from dataclasses import dataclass, field, replace
from typing import Generic, Protocol, Self, TypeVar

from escoba.app.beats import Beat, opening_beats, play_beats
from escoba.app.game import COMPUTER, PLAYER
from escoba.app.selection import Prompt, Selection, next_capture, no_capture_reason, prompt, refusal
from escoba.engine.cards import Card
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.notation import parse_card
from escoba.engine.view import View

_THINKING_MS = 550
# The tab that the player is using should be the one to make and show the computer's reply.
FOLLOWER_THINKING_MS = 5000
TABLE_ACTIONS = ("card", "advance", "play", "next-capture", "undo", "next-round")


class Playable(Protocol):
    """A match against the computer, or an attempt at a study."""

    @property
    def match(self) -> Match: ...
    @property
    def is_finished(self) -> bool: ...
    @property
    def has_begun(self) -> bool: ...
    def play(self, move: Move) -> Self: ...
    def computer_move(self) -> Move: ...
    def undone(self) -> Self: ...
    def next_round(self) -> Self: ...


_Played = TypeVar("_Played", bound=Playable, covariant=True)
_Laid = TypeVar("_Laid", bound=Playable)


@dataclass(frozen=True)
class Table(Generic[_Played]):
    game: _Played
    beats: tuple[Beat, ...] = ()
    selection: Selection = field(default_factory=Selection)
    refusal: str = ""
    note: Prompt | None = None  # shown in place of the usual prompt, until the player does something
    thinking_ms: int = _THINKING_MS

    @property
    def phase(self) -> str:
        match = self.game.match
        if self.beats or match.to_play == COMPUTER:
            return "waiting"
        if match.to_play == PLAYER:
            return "your-turn"
        return "match-over" if self.game.is_finished else "round-over"

    @property
    def view(self) -> View:
        return self.beats[0].view if self.beats else self.game.match.view(PLAYER)

    @property
    def prompt(self) -> Prompt:
        if self.beats:
            return self.beats[0].prompt
        if self.phase != "your-turn":
            return Prompt("", "The computer is thinking…")
        usual = prompt(self.selection, self.view)
        return Prompt(usual.headline, self.refusal, "refused") if self.refusal else self.note or usual

    @property
    def wait_ms(self) -> int | None:
        """How long until `advanced` is due, or None when the table waits for the player."""
        if self.phase != "waiting":
            return None
        return self.beats[0].duration_ms if self.beats else self.thinking_ms

    def acted(self, action: str, value: str) -> "Table[_Played]":
        match action:
            case "card":
                return self.with_toggled(parse_card(value))
            case "advance":
                return self.advanced()
            case "play":
                return self.played()
            case "next-capture":
                return self.with_next_capture()
            case "undo":
                return self.undone()
            case "next-round":
                return self.with_next_round()
        return self

    def advanced(self) -> "Table[_Played]":
        if self.beats:
            return replace(self, beats=self.beats[1:])
        return self._after(self.game.computer_move()) if self.phase == "waiting" else self

    def with_toggled(self, card: Card) -> "Table[_Played]":
        if self.phase != "your-turn":
            return self
        return Table(self.game, selection=self.selection.toggled(card, self.view))

    def with_next_capture(self) -> "Table[_Played]":
        if self.phase != "your-turn":
            return self
        selection = next_capture(self.selection, self.view)
        if selection is None:
            return replace(self, refusal=no_capture_reason(self.selection), note=None)
        return Table(self.game, selection=selection)

    def played(self) -> "Table[_Played]":
        if self.phase != "your-turn":
            return self
        if reason := refusal(self.selection, self.view):
            return replace(self, refusal=reason, note=None)
        assert self.selection.move is not None
        return self._after(self.selection.move)

    def undone(self) -> "Table[_Played]":
        return Table(self.game.undone()) if self.game.has_begun else self

    def with_next_round(self) -> "Table[_Played]":
        return laid(self.game.next_round()) if self.phase == "round-over" else self

    def _after(self, move: Move) -> "Table[_Played]":
        game = self.game.play(move)
        return Table(game, play_beats(self.game.match, game.match))


def laid(game: _Laid) -> Table[_Laid]:
    """The table for a game that has just been dealt or opened."""
    return Table(game, () if game.match.round.moves else opening_beats(game.match))

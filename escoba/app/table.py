"""The table as the player sees it. Every action gives a new table; one that doesn't apply gives the same."""

from dataclasses import dataclass, field, replace

from escoba.app.beats import Beat, opening_beats, play_beats
from escoba.app.game import COMPUTER, PLAYER, Game
from escoba.app.selection import Prompt, Selection, next_capture, no_capture_reason, prompt, refusal
from escoba.engine.cards import Card
from escoba.engine.moves import Move
from escoba.engine.view import View

_THINKING_MS = 550


@dataclass(frozen=True)
class Table:
    game: Game
    beats: tuple[Beat, ...] = ()
    selection: Selection = field(default_factory=Selection)
    refusal: str = ""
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
        return Prompt(usual.headline, self.refusal, "refused") if self.refusal else usual

    @property
    def wait_ms(self) -> int | None:
        """How long until `advanced` is due, or None when the table waits for the player."""
        if self.phase != "waiting":
            return None
        return self.beats[0].duration_ms if self.beats else self.thinking_ms

    def advanced(self) -> "Table":
        if self.beats:
            return replace(self, beats=self.beats[1:])
        return self._after(self.game.computer_move()) if self.phase == "waiting" else self

    def with_toggled(self, card: Card) -> "Table":
        if self.phase != "your-turn":
            return self
        return Table(self.game, selection=self.selection.toggled(card, self.view))

    def with_next_capture(self) -> "Table":
        if self.phase != "your-turn":
            return self
        selection = next_capture(self.selection, self.view)
        if selection is None:
            return replace(self, refusal=no_capture_reason(self.selection))
        return Table(self.game, selection=selection)

    def played(self) -> "Table":
        if self.phase != "your-turn":
            return self
        if reason := refusal(self.selection, self.view):
            return replace(self, refusal=reason)
        assert self.selection.move is not None
        return self._after(self.selection.move)

    def undone(self) -> "Table":
        return Table(self.game.undone()) if self.game.has_begun else self

    def with_next_round(self) -> "Table":
        return laid(self.game.next_round()) if self.phase == "round-over" else self

    def _after(self, move: Move) -> "Table":
        game = self.game.play(move)
        return Table(game, play_beats(self.game.match, game.match))


def laid(game: Game) -> Table:
    """The table for a game that has just been dealt or opened."""
    return Table(game, () if game.match.round.moves else opening_beats(game.match))

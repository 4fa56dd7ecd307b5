"""The table as the player sees it. Every action gives a new table; one that doesn't apply gives the same."""

from dataclasses import dataclass, field, replace
from typing import Generic, Protocol, Self, TypeVar

from escoba._language import _
from escoba.app.thought import Thought
from escoba.bots.search import Search
from escoba.engine.cards import Card, holds
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.notation import parse_card
from escoba.engine.view import View
from escoba.game.players import Players
from escoba.ui.table import gestures
from escoba.ui.table.moments import Moment, opening_moments, play_moments
from escoba.ui.table.selection import Prompt, Selection, next_capture, no_capture_reason, prompt, refusal

_THINKING_MS = 550
# The tab that the player is using should be the one to make and show the computer's reply.
FOLLOWER_THINKING_MS = 5000
TABLE_ACTIONS = ("card", "drop", "advance", "play", "next-capture", "undo", "next-round", "uncover")


class Playable(Protocol):
    """A match, or an attempt at a study."""

    @property
    def match(self) -> Match: ...
    @property
    def players(self) -> Players: ...
    @property
    def is_finished(self) -> bool: ...
    @property
    def has_begun(self) -> bool: ...
    def play(self, move: Move) -> Self: ...
    def think(self) -> Search[Move]: ...
    def undone(self) -> Self: ...
    def next_round(self) -> Self: ...


_Played = TypeVar("_Played", bound=Playable, covariant=True)
_Laid = TypeVar("_Laid", bound=Playable)


@dataclass(frozen=True)
class Table(Generic[_Played]):
    game: _Played
    moments: tuple[Moment, ...] = ()
    selection: Selection = field(default_factory=Selection)
    refusal: str = ""
    note: Prompt | None = None  # shown in place of the usual prompt, until the player does something
    thinking_ms: int = _THINKING_MS
    is_uncovered: bool = False  # the owner of the hand has asked to see it
    # A computer's play or a suggestion, part thought out. Any other table drops it, and so stops it.
    thought: Thought | None = None

    @property
    def is_covered(self) -> bool:
        """Whether the table waits for the next of several people to take the device."""
        players = self.game.players
        return (
            players.is_shared
            and not (self.moments or self.is_uncovered)
            and self.game.match.to_play in players.people
        )

    @property
    def phase(self) -> str:
        seat = self.game.match.to_play
        if (seat is None or self.game.is_finished) and not self.moments:
            return "match-over" if self.game.is_finished else "round-over"
        is_ready = seat in self.game.players.people and not (self.moments or self.is_covered)
        return "your-turn" if is_ready else "waiting"

    @property
    def view(self) -> View:
        match, players = self.game.match, self.game.players
        view = self.moments[0].view if self.moments else match.view(players.viewer(match))
        return view._replace(hand=0) if players.is_shared and not self.is_uncovered else view

    @property
    def prompt(self) -> Prompt:
        if self.moments:
            return self.moments[0].prompt
        seat = self.game.match.to_play
        if self.is_covered and seat is not None:
            headline = _("Pass to {name}").format(name=self.game.players.name(seat))
            return Prompt(headline, _("The hand stays hidden until then."))
        if self.phase != "your-turn":
            thinking = _("{who} is thinking…")
            return Prompt("", "" if seat is None else thinking.format(who=self.game.players.subject(seat)))
        if self.thought:
            return Prompt(_("Suggestion"), _("Working it out…"))
        usual = prompt(self.selection, self.view)
        return Prompt(usual.headline, self.refusal, "refused") if self.refusal else self.note or usual

    @property
    def wait_ms(self) -> int | None:
        """How long until `advanced` is due, or None when the table waits for a person."""
        if self.thought:
            return 0
        if self.phase != "waiting" or self.is_covered:
            return None
        if self.moments:
            return self.moments[0].duration_ms
        # Online, the room brings every other seat's play.
        return None if self.game.players.is_online else self.thinking_ms

    def acted(self, action: str, value: str, *, auto_select: bool = False) -> "Table[_Played]":
        match action:
            case "card":
                return self.with_toggled(parse_card(value), auto_select=auto_select)
            case "drop":
                card, *onto = map(parse_card, value.split("+"))
                return self.with_dropped(card, onto[0] if onto else None)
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
            case "uncover" if self.is_covered:
                return Table(self.game, is_uncovered=True)
        return self

    def advanced(self) -> "Table[_Played]":
        if self.moments:
            return replace(self, moments=self.moments[1:])
        if self.wait_ms is None:
            return self
        thought = self.thought or Thought(self.game.think())
        if thought.move is None:
            return replace(self, thought=thought)
        return self.after(thought.move) if self.phase == "waiting" else self._suggesting(thought.move)

    def seeking_suggestion(self) -> "Table[_Played]":
        return replace(self._selecting(Selection()), thought=Thought(self.game.think()))

    def with_toggled(self, card: Card, *, auto_select: bool = False) -> "Table[_Played]":
        # A tap during the last of the show ends it, and counts.
        table = replace(self, moments=()) if self.moments else self
        if table.phase != "your-turn":
            return self
        toggled = gestures.toggled_with_capture if auto_select else Selection.toggled
        return table._selecting(toggled(table.selection, card, table.view))

    def with_dropped(self, card: Card, onto: Card | None) -> "Table[_Played]":
        if self.phase != "your-turn" or not holds(self.view.hand, card):
            return self
        selection, is_clear = gestures.dropped(self.selection, card, onto, self.view)
        return self._selecting(selection).played() if is_clear else self._selecting(selection)

    def with_next_capture(self) -> "Table[_Played]":
        if self.phase != "your-turn":
            return self
        selection = next_capture(self.selection, self.view)
        if selection is None:
            return replace(self, refusal=no_capture_reason(self.selection), note=None, thought=None)
        return self._selecting(selection)

    def played(self) -> "Table[_Played]":
        if self.phase != "your-turn":
            return self
        if reason := refusal(self.selection, self.view):
            return replace(self, refusal=reason, note=None, thought=None)
        assert self.selection.move is not None
        return self.after(self.selection.move)

    def undone(self) -> "Table[_Played]":
        return Table(self.game.undone()) if self.game.has_begun and not self.game.players.is_online else self

    def with_next_round(self) -> "Table[_Played]":
        return laid(self.game.next_round()) if self.phase == "round-over" else self

    def without_words(self) -> "Table[_Played]":
        """Drops what was worded before a change of language or deck."""
        table = replace(self, moments=(), refusal="", note=None)
        # A hint keeps a note, so that asking again does not spend another.
        return replace(table, note=table.prompt) if self.note and self.note.tone == "ready" else table

    def _selecting(self, selection: Selection) -> "Table[_Played]":
        return Table(self.game, selection=selection, is_uncovered=self.is_uncovered)

    def _suggesting(self, move: Move) -> "Table[_Played]":
        table = self._selecting(Selection.of(move))
        advice = _("Master would make this capture.") if move.taken else _("Master would leave this card.")
        return replace(table, note=Prompt(table.prompt.headline, advice, "ready"))

    def after(self, move: Move) -> "Table[_Played]":
        game = self.game.play(move)
        return Table(game, play_moments(self.game.match, game.match, game.players))


def laid(game: _Laid) -> Table[_Laid]:
    """The table for a game that has just been dealt or opened."""
    return Table(game, () if game.match.round.moves else opening_moments(game.match, game.players))

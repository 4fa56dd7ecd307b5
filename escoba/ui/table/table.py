"""The table: it takes the player's taps, asks its source for every other play, and paces the show."""

from collections.abc import Callable

from escoba._language import _
from escoba.bots.search import Search, Task
from escoba.engine.cards import holds
from escoba.engine.errors import IllegalError
from escoba.engine.moves import Move
from escoba.engine.notation import parse_card
from escoba.engine.view import View
from escoba.storage.preferences import Preferences
from escoba.ui.table import gestures
from escoba.ui.table.moments import opening_moments, play_moments
from escoba.ui.table.scene import Note, Scene, remark
from escoba.ui.table.selection import Prompt, Selection, next_capture, no_capture_reason, refusal
from escoba.ui.table.source import MoveSource, Step
from escoba.ui.timing import Due, Timer

# The tab that the player is using should be the one to make and show the computer's reply.
_FOLLOWERS_PAUSE_MS = 5000
_CUT_MS = 2900


def _working_it_out(_scene: Scene) -> Prompt:
    return Prompt(_("Suggestion"), _("Working it out…"))


class Table:
    """An action that does not apply just now changes nothing."""

    scene: Scene
    _thinking: Task[None] | None

    def __init__(self, source: MoveSource) -> None:
        self._source = source
        self.deal()

    def lay(self) -> None:
        """Shows where the source stands, after something other than a play has changed it."""
        players = self._source.players
        view = self._view(players.people[0])
        if players.is_shared:
            view = self._view(players.viewer(view))
        self._show(Scene(view, players, self._source.is_finished))

    def deal(self) -> None:
        """As `lay`, for a round that has just been dealt or opened."""
        self.lay()
        self._show(self.scene._replace(moments=opening_moments(self.scene.position, self.scene.players)))

    def show_cut(self) -> None:
        """For a match that has just been dealt by the winner of a cut."""
        self._show(self.scene._replace(shows_cut=True))

    def end_cut(self) -> None:
        if self.scene.shows_cut:
            self._show(self.scene._replace(shows_cut=False))

    def follow_other_tab(self) -> None:
        self.lay()
        self._least_pause_ms = _FOLLOWERS_PAUSE_MS

    def due(self) -> Due:
        scene = self.scene
        if self._thinking:
            return self._thinking
        if scene.shows_cut:
            return Timer(_CUT_MS, self._end_moment, scene)
        if scene.moments:
            return Timer(scene.moments[0].duration_ms, self._end_moment, scene)
        step = self._source.next_step()
        return step and Timer(max(step.pause_ms, self._least_pause_ms), self._take_step, scene)

    def card(self, code: str, preferences: Preferences) -> None:
        self.end_cut()
        # A tap during the last of the show ends it, and counts.
        scene = self.scene._replace(moments=())
        if scene.phase == "your-turn":
            toggled = gestures.toggled_with_capture if preferences.auto_select else Selection.toggled
            self._select(toggled(scene.selection, parse_card(code), scene.position))

    def drop(self, codes: str) -> None:
        """A hand card, or that and the table card that it was let go over."""
        scene, (card, *onto) = self.scene, map(parse_card, codes.split("+"))
        if scene.phase == "your-turn" and holds(scene.position.hand, card):
            selection, is_clear = gestures.dropped(
                scene.selection, card, onto[0] if onto else None, scene.position
            )
            self._select(selection)
            if is_clear:
                self.play()

    def next_capture(self) -> None:
        scene = self.scene
        if scene.phase != "your-turn":
            return
        if selection := next_capture(scene.selection, scene.position):
            self._select(selection)
        else:
            self.note(remark(lambda: no_capture_reason(scene.selection), "refused"))

    def play(self) -> None:
        scene, move = self.scene, self.scene.selection.move
        # A step on the player's own turn is their play from another tab.
        if scene.phase != "your-turn" or self._source.next_step():
            return
        if move is None or refusal(scene.selection, scene.position):
            self.note(remark(lambda: refusal(scene.selection, scene.position) or "", "refused"))
            return
        try:
            self._submit(move)
        except IllegalError as error:
            self._select(Selection(), remark(error.wording.__str__, "refused"))

    def uncover(self) -> None:
        self.end_cut()
        if self.scene.is_covered:
            self._show(self.scene._replace(position=self._source.view(self.scene.position.seat)))

    def cover(self) -> None:
        """The selection goes too, since the prompt would name the card."""
        scene = self.scene
        if scene.owner is not None:
            self._show(Scene(scene.position._replace(hand=0), scene.players))

    def note(self, note: Note) -> None:
        self._select(self.scene.selection, note)

    def advise(self, move: Move, advice: Callable[[], str]) -> None:
        """Selects a play, and leaves it to the player to make."""
        self._select(Selection.of(move), remark(advice, "ready"))

    def work_out(self, suggestion: Search[None]) -> None:
        """Runs until it ends, or until the player does anything else."""
        self._select(Selection(), _working_it_out)
        self._thinking = Task(suggestion)

    def _show(self, scene: Scene) -> None:
        self.scene, self._least_pause_ms = scene, 0
        self._thinking = None

    def _view(self, seat: int) -> View:
        view = self._source.view(seat)
        return view._replace(hand=0) if self._source.players.is_shared else view

    def _select(self, selection: Selection, note: Note | None = None) -> None:
        self._show(self.scene._replace(moments=(), selection=selection, note=note, shows_cut=False))

    def _end_moment(self) -> bool:
        if self.scene.shows_cut:
            self.end_cut()
        else:
            self._show(self.scene._replace(moments=self.scene.moments[1:]))
        return True

    def _take_step(self) -> bool:
        def played(step: Step) -> Search[None]:
            self._submit((yield from step.think()))

        step = self._source.next_step()
        assert step is not None
        self._thinking = Task(played(step))
        # The simple levels are done at once.
        return self._thinking.advance()

    def _submit(self, move: Move) -> None:
        scene = self.scene
        self._source.submit(move)
        # A source that learns more in saving the play, such as of a resignation, lays the table itself.
        if self.scene is scene:
            players, seat = scene.players, scene.position.seat
            before = scene.position._replace(hand=0) if players.is_shared else scene.position
            self.lay()
            after = self.scene.position if self.scene.position.seat == seat else self._view(seat)
            self._show(self.scene._replace(moments=play_moments(before, after, players)))

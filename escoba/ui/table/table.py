"""The table: it takes the player's taps, asks its source for every other play, and paces the show."""

from collections.abc import Callable

from escoba._language import _
from escoba.engine.cards import Card, holds
from escoba.engine.errors import IllegalError
from escoba.engine.moves import Move
from escoba.engine.notation import parse_card
from escoba.engine.seats import HAND_SIZE
from escoba.engine.view import View
from escoba.slices import Search, Task
from escoba.storage.preferences import Preferences
from escoba.ui.table import gestures, quick_play
from escoba.ui.table.moments import last_hand_news, opening_moments, play_moments
from escoba.ui.table.pacing import LAST_CARD_MS, UNSEEN_LAST_CARD_MS, pacing_for
from escoba.ui.table.scene import Note, Scene, remark
from escoba.ui.table.selection import Prompt, Selection, next_capture, no_capture_reason, refusal
from escoba.ui.table.source import MoveSource, Step
from escoba.ui.timing import Due, Timer

# The tab that the player is using should be the one to make and show the computer's reply.
_FOLLOWERS_PAUSE_MS = 5000
_CUT_MS = 2500


def _working_it_out(_scene: Scene) -> Prompt:
    return Prompt(_("Hint"), _("Working it out…"))


def _last_hand(_scene: Scene) -> Prompt:
    return last_hand_news()


def _last_card(_scene: Scene) -> Prompt:
    return Prompt(_("Your turn"), _("Your last card plays itself."))


class Table:
    """An action that does not apply just now changes nothing."""

    _scene: Scene
    _thinking: Task[None] | None
    _last_card_ms: int | None  # before it plays itself. None while it must wait for the player

    def __init__(
        self,
        source: MoveSource,
        preferences: Callable[[], Preferences] = Preferences,
        may_play_last_card: Callable[[], bool] = lambda: True,
    ) -> None:
        """The two questions are asked afresh each time, since settings change in the middle of a match."""
        self._source, self._preferences, self._may_play_last_card = source, preferences, may_play_last_card
        self._after_cut: Scene | None = None
        self.deal()

    @property
    def scene(self) -> Scene:
        scene, preferences = self._scene, self._preferences()
        own_sums, is_quick = preferences.own_sums, preferences.quick_play and not preferences.own_sums
        if (scene.is_quick, scene.own_sums) != (is_quick, own_sums):
            self._scene = scene._replace(is_quick=is_quick, own_sums=own_sums, note=None)
        return self._scene

    def lay(self) -> None:
        """Shows where the source stands, after something other than a play has changed it."""
        players = self._source.players
        view = self._view(players.people[0])
        if players.is_shared:
            view = self._view(players.viewer(view))
        self._show(Scene(view, players, self._source.is_finished))
        # Or an Undo would be played straight back.
        self._last_card_ms = None

    def deal(self) -> None:
        """As `lay`, for a round that has just been dealt or opened."""
        self.lay()
        self._show(self.scene._replace(moments=opening_moments(self.scene.position, self.scene.players)))
        self._last_card_ms = UNSEEN_LAST_CARD_MS

    def take_up_hand(self) -> None:
        """For sealed cards, which may be opened a moment after they are dealt."""
        position = self.scene.position
        if not position.hand and (hand := self._view(position.seat).hand):
            self._scene = self.scene._replace(position=position._replace(hand=hand))

    def take_up_result(self) -> None:
        """For an online match, whose result may be confirmed a moment after its last play."""
        if self._source.is_finished and not self.scene.is_finished:
            self._scene = self.scene._replace(is_finished=True)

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
        if step := self._source.next_step():
            # After a whole cut the deal has long since landed, and the table has been seen.
            pause_ms = 0 if scene is self._after_cut else step.pause_ms
            return Timer(max(pause_ms, self._least_pause_ms), self._take_step, scene)
        if self._last_card_ms and scene.phase == "your-turn" and self._unasked_play():
            return Timer(self._last_card_ms, self._play_last_card, scene)
        return None

    def after_tap(self, card: Card, preferences: Preferences) -> tuple[Selection, bool]:
        """What a tap on a card would select during the player's turn, and whether it would play that."""
        scene = self.scene
        if scene.is_quick:
            return quick_play.tapped(scene.selection, card, scene.position)
        return self._picked(card, preferences), False

    def can_play(self, selection: Selection) -> bool:
        """As far as the rules go. The source may still refuse."""
        return not (refusal(selection, self.scene.position) or self._source.next_step())

    def card(self, code: str, preferences: Preferences) -> None:
        # During a show the table is not yet as it will be, so a tap only selects.
        if self.scene.phase != "your-turn":
            self.pick(code, preferences)
            return
        selection, is_clear = self.after_tap(parse_card(code), preferences)
        self._select(selection)
        if is_clear:
            self.play()

    def pick(self, code: str, preferences: Preferences) -> None:
        """Selects a card or puts it back, and never plays."""
        self.end_cut()
        # A tap during the last of the show ends it, and counts.
        if self.scene._replace(moments=()).phase == "your-turn":
            self._select(self._picked(parse_card(code), preferences))

    def drop(self, codes: str) -> None:
        """A hand card, or that and the table card that it was let go over."""
        scene, (card, *onto) = self.scene, map(parse_card, codes.split("+"))
        if scene.phase == "your-turn" and holds(scene.position.hand, card):
            if scene.own_sums:
                selection, is_clear = scene.selection._replace(card=card), True
            else:
                under = onto[0] if onto else None
                selection, is_clear = gestures.dropped(scene.selection, card, under, scene.position)
            self._select(selection)
            if is_clear:
                self.play()

    def next_capture(self) -> None:
        scene = self.scene
        if scene.phase != "your-turn":
            return
        self._last_card_ms = None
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
            self.note(remark(lambda: scene.refusal, "refused"))
            return
        try:
            self._submit(move)
        except IllegalError as error:
            self._last_card_ms = None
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
        self._last_card_ms = None
        self._select(self.scene.selection, note)

    def advise(self, move: Move, advice: Callable[[], str], tone: str = "ready") -> None:
        """Selects a play, and leaves it to the player to make."""
        self._select(Selection.of(move), remark(advice, tone))

    def work_out(self, suggestion: Search[None]) -> None:
        """Runs until it ends, or until the player does anything else."""
        self._last_card_ms = None
        self._select(Selection(), _working_it_out)
        self._thinking = Task(suggestion)

    def _show(self, scene: Scene) -> None:
        self._scene, self._least_pause_ms = scene, 0
        self._thinking = None

    def _view(self, seat: int) -> View:
        view = self._source.view(seat)
        return view._replace(hand=0) if self._source.players.is_shared else view

    def _picked(self, card: Card, preferences: Preferences) -> Selection:
        scene = self.scene
        is_half_made = scene.selection.taken and refusal(scene.selection, scene.position)
        is_helped = preferences.auto_select or (scene.is_quick and not is_half_made)
        toggled = gestures.toggled_with_capture if is_helped and not scene.own_sums else Selection.toggled
        return toggled(scene.selection, card, scene.position)

    def _select(self, selection: Selection, note: Note | None = None) -> None:
        self._show(self.scene._replace(moments=(), selection=selection, note=note, shows_cut=False))

    def _end_moment(self) -> bool:
        if self.scene.shows_cut:
            self.end_cut()
            self._after_cut = self.scene
        else:
            self._show(self.scene._replace(moments=self.scene.moments[1:]))
        return True

    def _unasked_play(self) -> Move | None:
        """That of a last card which has no choice, and which the selection does not contradict."""
        scene = self.scene
        view = scene.position
        # On a shared phone the next person's cover would then appear under a finger that meant that card.
        if scene.players.is_shared or not (scene.is_quick and view.hand.bit_count() == 1):
            return None
        if not self._may_play_last_card():
            return None
        return quick_play.sure_move(Selection(), view) and quick_play.sure_move(scene.selection, view)

    def _play_last_card(self) -> bool:
        move = self._unasked_play()
        assert move is not None
        self._select(Selection.of(move))
        self.play()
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
            moments = play_moments(before, after, players, pacing_for(players, is_quick=scene.is_quick))
            # A play that was not taken up must not be tried again and again.
            if after.moves != before.moves:
                self._last_card_ms = LAST_CARD_MS
            self._show(self.scene._replace(moments=moments, note=self._turns_note()))

    def _turns_note(self) -> Note | None:
        """News for the player's coming turn, which costs no wait."""
        view = self.scene.position
        if view.to_play != view.seat:
            return None
        if not view.stock_size and view.hand_sizes[view.seat] == HAND_SIZE:
            return _last_hand
        return _last_card if self._last_card_ms and self._unasked_play() else None

"""The screen that puzzles and the drill share: a position at the table, one play, and the answer."""

from abc import abstractmethod

from escoba._language import _, ngettext
from escoba.app.match.seat_portraits import seat_portraits
from escoba.app.match.table_screen import Parts, TableScreen
from escoba.app.screen import link
from escoba.engine.cards import cards_in, value_of
from escoba.features.puzzles.answer import answer_sheet, explanation, headline
from escoba.features.puzzles.counting import CountingDialog
from escoba.features.puzzles.exercise import Exercise
from escoba.game.coach.weighing import is_open
from escoba.game.setups.setup import setup_of
from escoba.online.position_link import position_route
from escoba.ui.actions import Action, on
from escoba.ui.cards import card_back, small_card
from escoba.ui.categories import last_capture_text
from escoba.ui.describe import rules_text
from escoba.ui.icons import icon_button
from escoba.ui.nodes import Node, h
from escoba.ui.table.play_area import play_area, turn_buttons
from escoba.ui.table.scene import Scene
from escoba.ui.table.seats import other_seats, report_line
from escoba.ui.table.selection import Prompt
from escoba.ui.table.standing import standing
from escoba.ui.table.table import Table
from escoba.ui.table.tally import tally
from escoba.ui.timing import Due
from escoba.ui.widgets import button
from escoba.ui.words import card_name


def _task(exercise: Exercise) -> Prompt:
    view = exercise.position
    if exercise.needs_counting:
        return Prompt(_("Last hand"), _("First work out the other hand."))
    if view.players > 2:
        detail = rules_text(view.rules)
    elif view.stock_size:
        stock = ngettext(
            "{count} card is left in the stock.", "{count} cards are left in the stock.", view.stock_size
        )
        detail = stock.format(count=view.stock_size)
    else:
        detail = last_capture_text(view, exercise.players)
    return Prompt(_("Find the best play"), detail)


def _known_cards(exercise: Exercise) -> list[int]:
    """Those of the other hand, once they have been counted."""
    is_known = is_open(exercise.position) and not exercise.needs_counting
    return sorted(cards_in(exercise.position.unseen), key=value_of) if is_known else []


def _other_hand(exercise: Exercise) -> Node:
    view = exercise.position
    backs = [card_back() for _card in range(view.hand_sizes[1 - view.seat])]
    cards = h("div", *([*map(small_card, _known_cards(exercise))] or backs))
    hand = h("div.open-hand", h("small", _("The other hand")), cards)
    return h("section.last-play", report_line(view, exercise.players), hand)


def _is_untouched(scene: Scene) -> bool:
    return not (scene.selection.cards or scene.note)


class SolvingScreen(TableScreen):
    exercise: Exercise | None = None

    @abstractmethod
    def ask(self) -> None:
        """Sets the next exercise, or None."""

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def standing(self) -> str:
        """The line under the title."""

    @abstractmethod
    def outcome(self) -> tuple[str, str]:
        """After the play: what it changed, and a line about the position."""

    @abstractmethod
    def without_exercise(self) -> list[Node | None]:
        """What the page says when there is nothing to ask."""

    @property
    def table(self) -> Table | None:
        return self.exercise.table if self.exercise and not self.exercise.move else None

    @property
    def scene(self) -> Scene | None:
        return self.exercise.scene if self.exercise else None

    @property
    def state(self) -> str:
        return "your-turn" if self.table else "round-over" if self.exercise else "menu"

    def due(self) -> Due:
        return self.exercise.due() if self.exercise else None

    def shortcuts(self, value: str) -> list[Action]:
        """A tap on a card does nothing once the play is made."""
        late_taps = [Action("card", value, lambda: None, ())] if self.state == "round-over" else []
        return super().shortcuts(value) or late_taps

    def advice(self) -> str:
        exercise = self.exercise
        if exercise is None or (exercise.move and not exercise.verdict):
            return ""
        if exercise.move:
            return f"{headline(exercise)} {explanation(exercise)} {self.outcome()[0]}"
        if known := _known_cards(exercise):
            return f"{_('The other hand:')} {', '.join(map(card_name, known))}."
        return ". ".join(_task(exercise)[:2])

    def next_round(self) -> None:
        self.ask()

    def count(self) -> None:
        assert self.exercise is not None
        self.context.show(CountingDialog(self.context, self.exercise))

    def view(self) -> Node:
        exercise = self.exercise
        if exercise is None:
            header = h("header", button(_("Back"), on(self.context.back)), h("h1", self.title()))
            paper = h("section.paper", *self.without_exercise())
            return h("main.sheet-screen.interlude", header, h("div.scroller", paper))
        is_duel = exercise.position.players == 2
        self.look = ".answered" if exercise.move else ".solving.study" if is_duel else ".solving"
        return super().view()

    @property
    def shows_unseen(self) -> bool:
        return self.exercise is not None and not is_open(self.exercise.position)

    @property
    def _asked(self) -> Exercise:
        assert self.exercise is not None
        return self.exercise

    def scoreboard(self, scene: Scene) -> Parts:
        exercise, title = self._asked, self.title()
        view, players = exercise.position, exercise.players
        if view.players > 2:
            faces = seat_portraits(self.context, players)
            return h("h1.unseen", title), standing(view, players, (), faces, title)
        if exercise.move:
            return h("h1.unseen", title), h("div.study-standing", tally(view, players))
        head = h("h1", title), h("p.target", self.standing()), tally(view, players)
        return [h("section.study-standing", *head, data_playing=True)]

    def cloth(self, scene: Scene) -> Parts:
        exercise = self._asked
        view, players = exercise.position, exercise.players
        if exercise.move:
            outcome = ("", "") if exercise.is_right is None else self.outcome()
            return *play_area(scene), answer_sheet(
                exercise, *outcome, link(self.context, position_route(setup_of(view)))
            )
        if view.players == 2:
            across = _other_hand(exercise)
        else:
            faces = seat_portraits(self.context, players)
            across = other_seats(view, players, faces, view.seat, with_talk=False)
        return across, *play_area(scene, prompt=_task(exercise) if _is_untouched(scene) else None)

    def controls(self, scene: Scene) -> Parts:
        exercise = self._asked
        if exercise.move:
            waits = exercise.is_right is None
            onward = button(_("Next"), on(self.next_round), look="primary", data_first=True, disabled=waits)
            # The answer has taken the scoreboard's room.
            return icon_button(_("Score"), on(self.score)), onward
        counts_first = exercise.needs_counting and _is_untouched(scene)
        count = button(_("Count the cards"), on(self.count), look="primary" if counts_first else "")
        usual = turn_buttons(exercise.table, stands_out=not counts_first)
        return count if exercise.needs_counting else None, *usual

    def corner(self) -> Node:
        return icon_button(_("Exit"), on(self.context.back), "menu")

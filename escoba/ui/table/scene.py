"""What the table shows at one instant. It holds no translated text: `prompt` words it when it is drawn."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from escoba._language import _
from escoba.engine.view import View
from escoba.game.players import Players
from escoba.ui.table.cut import cut_prompt
from escoba.ui.table.moments import Moment
from escoba.ui.table.quick_play import quick_prompt
from escoba.ui.table.selection import Prompt, Selection, prompt, prompt_without_sums, refusal

Note: TypeAlias = Callable[["Scene"], Prompt]


class Scene(NamedTuple):
    position: View  # where the round stands. It has no hand while that is covered
    players: Players
    is_finished: bool = False
    moments: tuple[Moment, ...] = ()  # still to be shown, before the position
    selection: Selection = Selection()
    note: Note | None = None  # in place of the usual prompt, until the player does something
    shows_cut: bool = False  # unlike a moment, it leaves a person free to play
    is_quick: bool = False  # plays are made without Play card
    own_sums: bool = False  # the player does the adding up

    @property
    def view(self) -> View:
        return self.moments[0].view if self.moments else self.position

    @property
    def is_covered(self) -> bool:
        """Whether the table waits for the next of several people to take the device."""
        position = self.position
        return not (position.hand or self.moments) and position.to_play in self.players.people

    @property
    def owner(self) -> int | None:
        """Whose hand lies uncovered, where several people share the device."""
        return self.position.seat if self.position.hand and self.players.is_shared else None

    @property
    def is_over(self) -> bool:
        return not self.moments and (self.is_finished or self.position.to_play is None)

    @property
    def phase(self) -> str:
        if self.is_over:
            return "match-over" if self.is_finished else "round-over"
        position = self.position
        can_play = position.hand and position.to_play == position.seat and not self.moments
        return "your-turn" if can_play else "waiting"

    @property
    def prompt(self) -> Prompt:
        if self.shows_cut:
            return cut_prompt(self.position, self.players)
        if self.moments:
            return self.moments[0].words()
        seat = self.position.to_play
        if self.is_covered and seat is not None:
            headline = _("Pass to {name}").format(name=self.players.name(seat))
            return Prompt(headline, _("The button at the top shows their cards."))
        if self.phase != "your-turn":
            thinking = _("{who} is thinking…")
            return Prompt("", "" if seat is None else thinking.format(who=self.players.subject(seat)))
        usual = prompt_without_sums if self.own_sums else quick_prompt if self.is_quick else prompt
        return self.note(self) if self.note else usual(self.selection, self.position)

    @property
    def refusal(self) -> str:
        """Why the selection cannot be played."""
        if self.own_sums and self.selection.move and self.selection.taken:
            return _("That is not 15. Count again.")
        return refusal(self.selection, self.position) or ""


def remark(detail: Callable[[], str], tone: str) -> Note:
    """A note that keeps the usual headline."""

    def note(scene: Scene) -> Prompt:
        usual = prompt_without_sums if scene.own_sums else prompt
        return Prompt(usual(scene.selection, scene.position).headline, detail(), tone)

    return note

"""What the table of every match shows, whether it is played here or in a room."""

from abc import abstractmethod

from escoba._language import _
from escoba.app.match.seat_portraits import seat_portraits
from escoba.app.match.source import MatchSource
from escoba.app.match.table_screen import Parts, Result, TableScreen
from escoba.app.screen import Context, link
from escoba.game.game import Game
from escoba.ui.nodes import Node, h
from escoba.ui.table.names import Presence
from escoba.ui.table.play_area import cover, play_area
from escoba.ui.table.scene import Scene
from escoba.ui.table.seats import Phrase, other_seats
from escoba.ui.table.selection import Prompt
from escoba.ui.table.standing import standing
from escoba.ui.widgets import button


class MatchTable(TableScreen):
    @property
    @abstractmethod
    def source(self) -> MatchSource: ...

    @property
    def portraits(self) -> tuple[str, ...]:
        """By seat."""
        return seat_portraits(self.context, self.source.players)

    @property
    def presence(self) -> Presence:
        return ()

    def caption(self) -> str:
        """It hangs from the scoreboard."""
        if self.context.errand:
            return self.context.errand.text
        return _("Practice") if self.source.game.practice else ""

    def prompt(self) -> Prompt | None:
        """In place of the table's own."""
        return None

    def phrase(self) -> Phrase | None:
        return None

    def tip(self) -> Node | None:
        return None

    def after_match(self) -> Parts:
        """The buttons that a match's result leaves to Score & cards."""
        return ()

    def scoreboard(self, scene: Scene) -> Parts:
        view, players, portraits = scene.view, scene.players, self.portraits
        if scene.is_over:
            board = standing(view, players, self.presence, portraits)
        else:
            board = standing(view, players, (), portraits, self.caption(), is_sealed=not self.source.is_retry)
        return h("h1.unseen", "Escoba"), board

    def cloth(self, scene: Scene) -> Parts:
        view, table = scene.view, self.table
        assert table is not None
        has_played = scene.moments and view.moves
        active = view.seat_of_play(len(view.moves) - 1) if has_played else scene.position.to_play
        seats = other_seats(
            view,
            scene.players,
            self.portraits,
            active,
            self.presence,
            self.phrase(),
            with_talk=self.context.saves.preferences.table_talk,
            tip=self.tip(),
        )
        return seats, *play_area(scene, prompt=self.prompt()), *cover(table)

    def result(self, scene: Scene) -> Result:
        from escoba.app.match.round_result import round_result  # only when used, to cost start-up nothing

        return round_result(self.source)

    def score_parts(self, scene: Scene) -> tuple[Parts, Parts, Parts]:
        from escoba.app.match.round_result import score_parts

        more = self.after_match() if scene.phase == "match-over" else ()
        return score_parts(self.context, self.source, scene, more)


def review_button(context: Context, game: Game, key: str | None) -> Node:
    """Of the whole match once it is over, and until then of the last finished round."""
    rounds = len(game.match.points)
    route = f"review/{key}" if game.is_finished else f"review/{key}/{rounds}"
    return button(_("Review"), link(context, route), disabled=not (key and rounds))

"""The current match. Every change to it is saved at once."""

from typing import TYPE_CHECKING

from escoba._language import _
from escoba.app.match.new_match import new_deal
from escoba.app.match.screen import MatchScreen
from escoba.app.match.source import LocalMatch
from escoba.app.match.table import review_button
from escoba.app.match.table_screen import Parts
from escoba.app.screen import Context, Question, Screen, date_now
from escoba.engine.cut import cut_cards, winner_of_cut
from escoba.engine.rules import for_table
from escoba.game.game import Game, drawn_game, plays_in
from escoba.game.ladder.championship import HOLDER, series_under_way
from escoba.game.ladder.stars import FULL_WIN, stars_for
from escoba.game.players import against
from escoba.game.summary import summary_of
from escoba.storage import tips
from escoba.ui.actions import on
from escoba.ui.nodes import Node
from escoba.ui.table.scene import remark
from escoba.ui.timing import Due
from escoba.ui.widgets import button, main_button

if TYPE_CHECKING:
    from escoba.features.play.tip_giver import TipGiver


class SavedMatch(LocalMatch):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(game)
        self._context = context

    @property
    def key(self) -> str | None:
        return self._context.saves.matches.current_key

    def change(self, game: Game) -> None:
        super().change(game)
        if game is not self._context.saves.matches.current:
            self._context.saves.matches.change(game)


class PlayScreen(MatchScreen):
    route = "play"

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context, SavedMatch(context, game))
        self._tips: TipGiver | None = None

    def enter(self) -> None:
        saves, players = self.context.saves, self.source.players
        self._tips = None
        if (key := self.source.key) and len(stars_for(summary_of(self.source.game))) == FULL_WIN:
            saves.matches.to_judge.add(key)  # its result waits for the coach, even after a reload
        if tips.begin_or_end(saves) and not (players.is_shared or players.is_online):
            from escoba.features.play.tip_giver import TipGiver  # only for a newcomer

            self._tips = TipGiver(saves, self.table)

    def due(self) -> Due:
        return (self._tips and self._tips.due()) or super().due()

    @property
    def shows_idle_work(self) -> bool:
        return self.state == "match-over"

    def caption(self) -> str:
        game = self.source.game
        # Only a match against Rosa need read them.
        finals = self.context.saves.ladder.honours.finals if game.players.seats[-1].level == HOLDER else {}
        if (usual := super().caption()) or game.date not in finals:
            return usual
        won, lost, _date = series_under_way(finals)
        return _("Championship: {won}\N{EN DASH}{lost}").format(won=won, lost=lost)

    def tip(self) -> Node | None:
        return self._tips.view() if self._tips else None

    def advice(self) -> str:
        return self._tips.speech() if self._tips else ""

    def refresh(self) -> bool:
        before, current = self.source.game, self.context.saves.matches.current
        if current is before or current == before:
            return False
        if current is None:
            self.context.replace("")
        else:
            self.source.change(current)
            self.table.deal()
            self.enter()
        return True

    def view(self) -> Node:
        if self.state != "match-over":
            return super().view()
        from escoba.app.result.local import local_result  # only when used, to cost start-up nothing

        return local_result(self)

    def after_match(self) -> Parts:
        from escoba.app.result.local import again_button

        again = again_button(self.context, self.source.game, is_main=False)
        return self.undo_button(), self._restart_button(), again

    def ways_on(self) -> Parts:
        review = review_button(self.context, self.source.game, self.source.key)
        if self.source.game.is_out_of_rounds:
            return [review, main_button(_("New deal"), on(new_deal, self.context))]
        return [review, main_button(_("Next round"), on(self.next_round))]

    def pause_buttons(self) -> Parts:
        return self._restart_button(), button(_("New deal"), on(new_deal, self.context))

    def _restart_button(self) -> Node | None:
        return None if self.source.players.is_online else button(_("Restart"), on(self.restart))

    def undo(self) -> None:
        context, game = self.context, self.source.game
        if game.is_finished:
            context.close_dialogs()
            context.saves.matches.try_again(game.undone(), date_now(context))  # the result stands
            self.refresh()
            self.table.note(remark(lambda: _("Just practice. The result stands."), "plain"))
        else:
            super().undo()

    def next_round(self) -> None:
        if self.state == "round-over" and not self.source.game.is_out_of_rounds:
            self.source.change(self.source.game.next_round())
            self.table.deal()

    def restart(self) -> None:
        question = RestartQuestion(self.context, self.source.game)
        if self.source.game.is_under_way:
            self.context.show(question)
        else:
            question.confirm_restart()


class RestartQuestion(Question):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self._game = game

    def view(self) -> list[Node]:
        text = _("You start again with the same cards, and the match counts as practice.")
        if self._game.match.points:
            text += " " + _("The rounds that you have played stay in History.")
        return self.ask(_("Restart this match?"), text, _("Restart"), on(self.confirm_restart))

    def confirm_restart(self) -> None:
        matches, game = self.context.saves.matches, self._game
        if game.match.points or game.is_finished:
            if not game.is_finished:
                matches.change(game.as_practice("restart"))  # the second try may show its later cards
            matches.try_again(game.restarted(), date_now(self.context))
        else:
            matches.change(game.restarted())
        self.context.go("play")


def _has_just_been_cut(game: Game) -> bool:
    """Practice tells of a restart or an import, and a rival of Same deals. Those keep the dealer they had."""
    match = game.match
    if plays_in(match) or game.practice or game.rival:
        return False
    return match.round.dealer == winner_of_cut(cut_cards(match.round.deck, match.players))


def open(context: Context, _path: str) -> Screen:
    saves, game = context.saves, context.saves.matches.current
    # After a reload the shell has already painted the table, with no cut.
    is_reload = context.is_starting and game is not None
    if game is None:
        rules, players = for_table(saves.options.rules, 2), against(saves.options.level, 2)
        saves.matches.start(game := drawn_game(rules, players, context.device.seed(), date_now(context)))
    screen = PlayScreen(context, saves.matches.current or game)
    if not is_reload and _has_just_been_cut(screen.source.game):
        screen.table.show_cut()
    return screen

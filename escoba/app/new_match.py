"""Putting a match on the table."""

from escoba._language import _
from escoba.app.screen import Context, Question, date_now
from escoba.game.game import Game, drawn_game
from escoba.storage import dealing
from escoba.ui.actions import on
from escoba.ui.nodes import Node


def start(context: Context, game: Game) -> None:
    dealing.start(context.saves, game)
    context.go("play")


def deal(context: Context) -> None:
    """With the remembered players and rules."""
    options = context.saves.options
    start(context, drawn_game(options.table_rules, options.players, context.device.seed(), date_now(context)))


def new_deal(context: Context) -> None:
    current = context.saves.current
    if current and current.is_under_way:
        context.show(NewDealQuestion(context))
    else:
        deal(context)


def open_match(context: Context, key: str) -> None:
    context.saves.open(key)
    context.go("play" if context.saves.current else "")


class NewDealQuestion(Question):
    def view(self) -> list[Node]:
        text = _("A match is under way. It will be kept in History, where you can resume it.")
        return self.ask(_("Start a new match?"), text, _("New deal"), on(self.confirm_new_deal))

    def confirm_new_deal(self) -> None:
        deal(self.context)

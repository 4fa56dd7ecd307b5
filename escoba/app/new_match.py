"""Putting a match on the table."""

from collections.abc import Callable

from escoba._language import _
from escoba.app.screen import Context, Question, date_now
from escoba.engine.rules import for_table
from escoba.game.game import Game, drawn_game
from escoba.game.players import Players, Seat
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


def challenge(context: Context, level: str, target: int | None = None) -> None:
    """Two players, by the remembered rules. It changes nothing that is remembered."""
    options = context.saves.options
    rules = for_table(options.rules, 2)._replace(target=target or options.rules.target)
    own = Seat() if options.players.is_shared else options.players.seats[options.players.people[0]]
    start(context, drawn_game(rules, Players((own, Seat(level))), context.device.seed(), date_now(context)))


def after_asking(context: Context, dealing_it: Callable[[], None]) -> None:
    """It asks only if a match is under way."""
    current = context.saves.current
    if current and current.is_under_way:
        context.show(NewDealQuestion(context, dealing_it))
    else:
        dealing_it()


def new_deal(context: Context) -> None:
    after_asking(context, lambda: deal(context))


def open_match(context: Context, key: str) -> None:
    context.saves.open(key)
    context.go("play" if context.saves.current else "")


class NewDealQuestion(Question):
    def __init__(self, context: Context, dealing_it: Callable[[], None]) -> None:
        super().__init__(context)
        self._deal = dealing_it

    def view(self) -> list[Node]:
        text = _("A match is under way. It will be kept in History, where you can resume it.")
        return self.ask(_("Start a new match?"), text, _("New deal"), on(self.confirm_new_deal))

    def confirm_new_deal(self) -> None:
        self._deal()

"""Putting a match on the table."""

from collections.abc import Callable

from escoba._language import _
from escoba.app.screen import Context, Question, date_now
from escoba.engine.rules import for_table
from escoba.game.game import Game, drawn_game
from escoba.game.players import Players, Seat
from escoba.game.regulars import REGULARS
from escoba.storage.match_options import MatchOptions
from escoba.storage.saves import Saves
from escoba.ui.actions import on
from escoba.ui.nodes import Node
from escoba.ui.widgets import button


def start(context: Context, game: Game) -> None:
    context.saves.matches.start(game)
    context.go("play")


def _deal_to(context: Context, players: Players, target: int | None) -> None:
    rules = for_table(context.saves.options.rules, len(players.seats))
    rules = rules._replace(target=target or rules.target)
    start(context, drawn_game(rules, players, context.device.seed(), date_now(context)))


def deal(context: Context, target: int | None = None) -> None:
    """With the remembered players and rules. A target is for this match alone."""
    _deal_to(context, context.saves.options.players, target)


def challenge(context: Context, level: str, target: int | None = None) -> None:
    """Two players, by the remembered rules. It changes nothing that is remembered."""
    usual = context.saves.options.players
    own = Seat() if usual.is_shared else usual.seats[usual.people[0]]
    _deal_to(context, Players((own, Seat(level))), target)


def _levels(players: Players) -> list[str | None]:
    return [seat.level for seat in players.seats]


def next_regular(saves: Saves) -> str:
    """The level that the ladder leads with. Once all are beaten, the strongest."""
    return saves.results.next_level or list(REGULARS)[-1]


def next_on_the_ladder(saves: Saves) -> str | None:
    """Whom a table's New deal brings. Nobody, if players were chosen, or the usual ones played last."""
    usual = _levels(saves.options.players)
    if usual != _levels(MatchOptions().players) or (
        saves.matches.current and _levels(saves.matches.current.players) == usual
    ):
        return None
    return saves.results.next_level


def after_asking(context: Context, dealing_it: Callable[[], None]) -> None:
    """It asks only if a match is under way."""
    current = context.saves.matches.current
    if current and current.is_under_way:
        context.show(NewDealQuestion(context, dealing_it))
    else:
        dealing_it()


def new_deal(context: Context) -> None:
    level = next_on_the_ladder(context.saves)
    after_asking(context, lambda: challenge(context, level) if level else deal(context))


def play_next_regular(context: Context) -> None:
    level = next_regular(context.saves)
    after_asking(context, lambda: challenge(context, level))


def open_match(context: Context, key: str) -> None:
    context.saves.matches.open(key)
    context.go("play" if context.saves.matches.current else "")


class NewDealQuestion(Question):
    def __init__(self, context: Context, dealing_it: Callable[[], None]) -> None:
        super().__init__(context)
        self._deal = dealing_it

    def view(self) -> list[Node]:
        text = _("A match is under way. It will be kept in History, where you can resume it.")
        other = button(_("Choose other players or rules"), on(self.context.go, "new"))
        return self.ask(_("Start a new match?"), text, _("New deal"), on(self.confirm_new_deal), other)

    def confirm_new_deal(self) -> None:
        self._deal()

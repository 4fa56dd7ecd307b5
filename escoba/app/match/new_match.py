"""Putting a match on the table."""

from collections.abc import Callable

from escoba._language import _
from escoba.app.screen import Context, Question, date_now
from escoba.engine.rules import Rules, for_table
from escoba.game.game import Game, drawn_game
from escoba.game.ladder.championship import DEALT, HOLDER
from escoba.game.ladder.next_match import NextMatch
from escoba.game.ladder.pairs import Pair
from escoba.game.ladder.stars import ANY_WIN, at_full_length, rival_of
from escoba.game.players import Players, Seat
from escoba.storage.match_options import MatchOptions
from escoba.storage.saves import Saves
from escoba.ui.actions import on
from escoba.ui.nodes import Node
from escoba.ui.widgets import button


def start(context: Context, game: Game) -> None:
    context.saves.matches.start(game)
    context.go("play")


def _dealt(context: Context, players: Players, target: int | None) -> Game:
    rules = for_table(
        context.saves.options.rules._replace(partners=not players.has_four_sides), len(players.seats)
    )
    rules = rules._replace(target=target or rules.target)
    return drawn_game(rules, players, context.device.seed(), date_now(context))


def deal(context: Context, target: int | None = None) -> None:
    """With the remembered players and rules. A target is for this match alone."""
    start(context, _dealt(context, context.saves.options.players, target))


def _facing(saves: Saves, *levels: str) -> Players:
    usual = saves.options.players
    return Players((Seat() if usual.is_shared else usual.seats[usual.people[0]], *map(Seat, levels)))


def challenge(context: Context, level: str, target: int | None = None) -> None:
    """Two players, by the remembered rules. It changes nothing that is remembered."""
    start(context, _dealt(context, _facing(context.saves, level), target))


def challenge_pair(context: Context, partner: str, rivals: Pair, target: int) -> None:
    start(context, _dealt(context, _facing(context.saves, rivals[0], partner, rivals[1]), target))


def full_rules(saves: Saves) -> Rules:
    """The remembered ones, made long enough for every star."""
    return at_full_length(saves.options.rules)


def play_final(context: Context) -> None:
    """The championship's next match. One that was left unfinished comes first."""
    saves = context.saves
    saves.ladder.record()
    stored, finals = saves.matches.by_date(), saves.ladder.honours.finals
    for key in (key for date in sorted(finals) if finals[date] == DEALT for key in stored.get(date, [])):
        if (left := saves.matches.summary(key)) and left.winner is None and rival_of(left) == HOLDER:
            open_match(context, key)
            return

    def deal_it() -> None:
        game = _dealt(context, _facing(saves, HOLDER), full_rules(saves).target)
        saves.ladder.enter_final(game.date)
        start(context, game)

    after_asking(context, deal_it)


def rules_for(saves: Saves, offered: NextMatch) -> Rules:
    return full_rules(saves) if offered.is_final or offered.star > ANY_WIN else saves.options.rules


def _levels(players: Players) -> list[str | None]:
    return [seat.level for seat in players.seats]


def next_on_the_ladder(saves: Saves) -> str | None:
    """Whom a table's New deal brings. Nobody, if players were chosen, or the usual ones played last."""
    usual = _levels(saves.options.players)
    if usual != _levels(MatchOptions().players) or (
        saves.matches.current and _levels(saves.matches.current.players) == usual
    ):
        return None
    return saves.ladder.next_match.level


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
    """The match that the ladder leads with."""
    if context.saves.ladder.due():
        context.saves.ladder.record()  # or a tap just after an update or an import would get an earlier rung
    offered = context.saves.ladder.next_match
    if offered.is_final:
        play_final(context)
    else:
        after_asking(
            context, lambda: challenge(context, offered.level, rules_for(context.saves, offered).target)
        )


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

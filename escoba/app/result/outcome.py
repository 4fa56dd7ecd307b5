"""How a finished match went for the people at this device, and the words for it."""

from typing import Literal, TypeAlias

from escoba._language import _
from escoba.game.game import Game

# A walkover is a match that someone else gave up, which is nothing to cheer.
Outcome: TypeAlias = Literal["won", "lost", "walkover"]


def winners(game: Game) -> list[int]:
    assert game.winner is not None
    return game.players.members(game.winner)


def outcome(game: Game) -> Outcome:
    if set(winners(game)).isdisjoint(game.players.people):
        return "lost"
    return "won" if game.resigned is None else "walkover"


def headline(game: Game) -> str:
    says, seats = game.players.says, winners(game)
    if outcome(game) == "won":
        return says(seats, _("You win!"), _("{who} wins!"), _("You and {partner} win!"), _("{who} win!"))
    return says(
        seats,
        _("You win the match"),
        _("{who} wins the match"),
        _("You and {partner} win the match"),
        _("{who} win the match"),
    )


def kind_word(game: Game) -> str:
    """After a loss."""
    totals = game.match.totals
    if max(totals) - totals[game.players.sides[0]] <= 2:
        return _("That was close.")
    return _("There is always another match.")

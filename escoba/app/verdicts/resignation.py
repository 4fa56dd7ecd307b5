"""Who wins a match that someone has resigned."""

from escoba._language import _
from escoba.game.game import Game


def winner_text(game: Game) -> str:
    assert game.winner is not None
    return game.players.says(
        game.players.members(game.winner),
        _("You win the match."),
        _("{who} wins the match."),
        _("You and {partner} win the match."),
        _("{who} win the match."),
    )

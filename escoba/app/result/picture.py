"""The picture of a win, to share. This says what is on it, and web/shell/result_picture.js draws it."""

from collections.abc import Sequence

from escoba._language import _
from escoba.app import sending
from escoba.app.result.outcome import winners
from escoba.app.result.scoreboard import partings
from escoba.app.screen import Context
from escoba.engine.fields import Json
from escoba.game.game import Game
from escoba.game.phrasing import team_text
from escoba.ui.describe import rules_text


def _contents(game: Game, portraits: Sequence[str]) -> Json:
    """It is for other people to read, so the player is "I" and not "you"."""
    players, reactions = game.players, partings(game)

    def name(seats: list[int]) -> str:
        first, *partners = names = [players.name(seat) for seat in seats]
        if first != _("You"):
            return team_text(names)
        return _("{partner} & me").format(partner=partners[0]) if partners else _("Me")

    def column(side: int) -> Json:
        seats = players.members(side)
        return {
            "name": name(seats),
            "faces": [{"portrait": portraits[seat], "mood": reactions[seat].mood} for seat in seats],
            "total": game.match.totals[side],
            "hasWon": side == game.winner,
        }

    rules = rules_text(game.match.rules)
    return {
        "title": players.says(winners(game), _("I won!"), _("{who} wins!"), _("We won!"), _("{who} win!")),
        "sides": [column(side) for side in players.sides],
        "note": _("{rules} · Practice").format(rules=rules) if game.practice else rules,
    }


def share_picture(context: Context, game: Game, portraits: tuple[str, ...]) -> None:
    sending.share_picture(
        context, f"escoba-{context.device.local_day(game.date)}.png", _contents(game, portraits)
    )

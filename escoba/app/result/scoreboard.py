"""The final score: each side's faces, name and total, and a regular's parting word."""

from collections.abc import Mapping, Sequence

from escoba._language import _
from escoba.game.game import Game
from escoba.ui.categories import category_title
from escoba.ui.nodes import Node, h
from escoba.ui.portraits import portrait
from escoba.ui.regulars.reactions import Reaction, parting
from escoba.ui.table.names import presence_mark


def partings(game: Game) -> list[Reaction]:
    """By seat."""
    players, winner = game.players, game.winner
    assert winner is not None
    return [parting(players, seat, winner, game.match.totals) for seat in range(len(players.seats))]


def _earned(game: Game, side: int) -> Node | None:
    """A match of one round has shown no score sheet, so its result says where each point came from."""
    if len(game.match.points) != 1 or game.resigned is not None:
        return None
    earned = (line for line in game.match.view(0).score() if line.points[side])
    lines = (
        h("span", category_title(line.name), " ", h("b", f"+{line.points[side]}"), " ") for line in earned
    )
    return h("p.final-points", *lines)


def scoreboard(game: Game, portraits: Sequence[str], presence: Mapping[int, bool]) -> Node:
    players, reactions = game.players, partings(game)

    def column(side: int) -> Node:
        seats = players.members(side)
        faces = (portrait(portraits[seat], reactions[seat].mood) for seat in seats)
        known = [presence[seat] for seat in seats if seat in presence]
        return h(
            "li",
            h("div.final-faces", *faces),
            # After the names, since the first may be the player's own.
            h("p.final-name", players.side_name(side), " ", presence_mark(all(known) if known else None)),
            h("b.final-total", str(game.match.totals[side])),
            _earned(game, side),
            data_winner=side == game.winner,
        )

    sides = players.sides
    return h("ul.final-score", *map(column, sides), aria_label=_("Final score"), data_sides=len(sides))


def parting_word(game: Game) -> Node | None:
    """Only one speaks: a rival rather than a partner, and the winner before the other rivals."""
    players, reactions = game.players, partings(game)
    talkers = [seat for seat, reaction in enumerate(reactions) if reaction.line]
    if not talkers:
        return None
    own = players.sides[0]
    seat = min(talkers, key=lambda one: (players.side_of(one) == own, players.side_of(one) != game.winner))
    across = (players.sides.index(players.side_of(seat)) + 0.5) / len(players.sides)
    name = h("b", players.name(seat), ": ")
    return h("p.parting", name, reactions[seat].line, style=f"--speaker: {across:.0%}")

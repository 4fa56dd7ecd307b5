"""Same deals: the link to send, and the two results side by side."""

from escoba._language import _
from escoba.app.screen import Context, Dialog
from escoba.app.sending import SharingDialog
from escoba.game.game import Game, Rival
from escoba.online.same_deals import deals_code, rival_name, totals_of, verdict
from escoba.ui.nodes import Node, h


def comparison(game: Game, rival: Rival) -> list[Node | None]:
    both, players = (game.match.points, rival.points), game.players

    def row(title: str, scores: list[tuple[int, ...] | None]) -> Node:
        cells = (h("td", players.in_order(score) if score else "\N{EM DASH}") for score in scores)
        return h("tr", h("th", title, scope="row"), *cells)

    rounds = (
        row(str(index + 1), [points[index] if index < len(points) else None for points in both])
        for index in range(max(map(len, both)))
    )
    heads = (h("th", title, scope="col") for title in (_("Round"), _("You"), rival_name(rival)))
    total = row(_("Total"), [totals_of(points) for points in both])
    practice = _("{name}'s match counted as practice.").format(name=rival_name(rival))
    return [
        h("p", h("strong", verdict(game, rival))),
        h("table.sheet.both", h("thead", h("tr", *heads)), h("tbody", *rounds), h("tfoot", total)),
        h("small", practice) if rival.is_practice else None,
        h("small", _("Your match counted as practice.")) if game.practice else None,
    ]


class SameDealsDialog(SharingDialog):
    def __init__(self, context: Context, key: str) -> None:
        super().__init__(context)
        self._key = key

    def view(self) -> list[Node]:
        game = self.context.saves.load(self._key)
        if game is None or not game.is_finished:
            return self.frame(_("Same deals"), [h("p", _("This match is no longer on this device."))])
        address = deals_code(game).link(self.context.device.address)
        text = (
            _("Send your result back, and your friend sees this comparison too.")
            if game.rival
            else _(
                "With this link a friend plays the same deals against the same computer,"
                " and compares results."
            )
        )
        body = [
            *(comparison(game, game.rival) if game.rival else []),
            h("p", text),
            h("code.room-code", address),
        ]
        return self.offer(_("Same deals"), body, address)


def open(context: Context, path: str) -> Dialog:
    return SameDealsDialog(context, path.partition("/")[2])

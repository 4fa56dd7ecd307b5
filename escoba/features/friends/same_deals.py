"""Same deals: the link to send, and the two results side by side."""

from escoba._language import _
from escoba.app.screen import Context, Dialog
from escoba.app.sending import SharingDialog
from escoba.features.friends.fields import NameField
from escoba.features.friends.parts import complaint
from escoba.game.game import Game, Rival
from escoba.game.names import tidy_name
from escoba.online.same_deals import deals_code, result_of, results_of_friends, rival_name, totals_of, verdict
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, main_button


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
        self._key, self._name = key, NameField(context)
        if game := context.saves.matches.find(key):
            self._name.text = result_of(game).name or self._name.text

    def send(self, address: str) -> None:
        """A result that goes back needs a name, since its challenge may have gone to many."""
        game = self.context.saves.matches.find(self._key)
        is_nameless_challenge = not (tidy_name(self._name.text) or (game and game.rival))
        if is_nameless_challenge or self._name.keep():
            self.sender.send(address)

    def view(self) -> list[Node]:
        game = self.context.saves.matches.find(self._key)
        if game is None or not game.is_finished:
            return self.frame(_("Same deals"), [h("p", _("This match is no longer saved here."))])
        address = deals_code(game, self._name.text).link(self.context.device.address)
        text = (
            _("Send your result back, and your friend sees this comparison too.")
            if game.rival
            else _(
                "Send this link to a friend. They get the same cards against the same computer, and you"
                " see who did better."
            )
        )
        send = on(self.send, address)
        comparisons = [part for rival in results_of_friends(game) for part in comparison(game, rival)]
        sending = [
            h("p", text),
            self._name.view(_("Your name"), send, data_cut=True),
            complaint(self.context),
            h("code.room-code", address) if self.sender.outcome == "failed" else None,
            self.sender.view(),
        ]
        # Whoever came to answer a challenge has just read its verdict.
        body = [*sending, *comparisons] if game.rival else [*comparisons, *sending]
        close = button(_("Close"), on(self.close))
        return self.frame(_("Same deals"), body, close, main_button(_("Share or copy"), send))


def open(context: Context, path: str) -> Dialog:
    return SameDealsDialog(context, path.partition("/")[2])

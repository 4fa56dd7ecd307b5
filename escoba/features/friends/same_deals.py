"""Same deals: the link to send, the challenge that it opens, and the two results side by side."""

from typing import TYPE_CHECKING

from escoba._language import _
from escoba.game.game import Game, Rival
from escoba.online.same_deals import deals_code, rival_name, totals_of, verdict
from escoba.storage.saves import Saves
from escoba.ui.describe import table_text
from escoba.ui.dialog_parts import frame, share_outcome
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button

if TYPE_CHECKING:
    from escoba.features.friends.routes import Challenge


def _comparison(game: Game, rival: Rival) -> list[Node | None]:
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


def same_deals_dialog(game: Game | None, address: str, outcome: str) -> list[Node]:
    if game is None or not game.is_finished:
        return frame(_("Same deals"), [h("p", _("This match is no longer on this device."))])
    link = deals_code(game).link(address)
    text = (
        _("Send your result back, and your friend sees this comparison too.")
        if game.rival
        else _(
            "With this link a friend plays the same deals against the same computer, and compares results."
        )
    )
    body = [
        *(_comparison(game, game.rival) if game.rival else []),
        h("p", text),
        h("code.room-code", link),
        share_outcome(outcome),
    ]
    send = button(_("Share or copy"), "send-share", link, look="primary", data_first=True)
    return frame(_("Same deals"), body, button(_("Close"), "close"), send)


def challenge_parts(challenge: "Challenge", saves: Saves) -> tuple[list[Node | None], Node | None]:
    """The screen's papers, and its way on."""
    game, key = challenge.game, challenge.own_key
    own, rival = saves.load(key) if key else None, game.rival
    assert rival is not None
    changed = _("The computer has changed between your two versions of the game, so it may play differently.")
    note = None if challenge.has_same_bots else h("small", changed)
    if own and own.is_finished and own.match.players == game.match.players:
        return [
            h("section.paper", h("h2", _("You have both played these deals")), *_comparison(own, rival), note)
        ], None
    result = _("{name} finished {score}. Can you do better with the same cards?")
    paper = h(
        "section.paper",
        h("h2", _("A challenge")),
        h("p", result.format(name=rival_name(rival), score=game.players.in_order(totals_of(rival.points)))),
        h("p", f"{table_text(game.match.rules, game.players)}."),
        note,
        h("small", _("The match under way stays in History."))
        if saves.current and saves.current.is_under_way and not own
        else None,
    )
    label, action = (_("Resume"), "open-match") if own else (_("Play these deals"), "play-deals")
    return [paper], button(label, action, key if own else None, look="primary", data_first=True)

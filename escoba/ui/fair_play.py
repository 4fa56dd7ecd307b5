"""A round's fingerprint, and afterwards the deck and salt that it was made from."""

from escoba._language import _
from escoba.engine.seeds import fingerprint, round_salt, salted_deck
from escoba.game.game import Game
from escoba.ui.cards import small_card
from escoba.ui.nodes import Node, h


def round_fingerprint(game: Game, index: int) -> str:
    return fingerprint(round_salt(game.seed, index), game.deck(index))


def short_fingerprint(game: Game, index: int) -> str:
    digits = round_fingerprint(game, index)
    return f"{digits[:4]} {digits[4:8]} {digits[8:12]}"


def _sealed(game: Game, index: int) -> list[Node]:
    return [
        h("h3", _("Fingerprint of round {number}").format(number=index + 1)),
        h("code.fingerprint", round_fingerprint(game, index)),
    ]


def proof_contents(game: Game, index: int, *, is_over: bool) -> list[Node]:
    parts = _sealed(game, index)
    if is_over:
        deck = game.deck(index)
        parts += [
            h("h3", _("The deck, top card first")),
            h("div.card-row", *map(small_card, deck)),
            h("h3", _("The salt, then the deck")),
            h("code.salted-deck", salted_deck(round_salt(game.seed, index), deck)),
            h("small", _("Any SHA-256 calculator turns that text into the fingerprint.")),
        ]
    else:
        text = _("The deck's order is already fixed. When the round ends you can see the deck, and check it.")
        parts.append(h("p", text))
    if is_over and index + 1 == len(game.match.rounds) and not game.is_finished:
        parts += _sealed(game, index + 1)
    return parts

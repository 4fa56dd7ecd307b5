"""That a round's deck was fixed beforehand. Its fingerprint and salt, which prove it, are behind Details."""

from escoba._language import _
from escoba.engine.seeds import fingerprint, round_salt, salted_deck
from escoba.game.game import Game
from escoba.ui.cards import small_card
from escoba.ui.nodes import Node, h
from escoba.ui.privacy import SEALED_HANDS
from escoba.ui.widgets import details


def round_fingerprint(game: Game, index: int) -> str:
    return fingerprint(round_salt(game.seed, index), game.deck(index))


def _sealed(game: Game, index: int, *, is_over: bool = False) -> list[Node | None]:
    advice = _("Note it now, and you can check it against the deck when that round ends.")
    return [
        h("h3", _("Fingerprint of round {number}").format(number=index + 1)),
        h("code.fingerprint", round_fingerprint(game, index)),
        None if is_over else h("small", advice),
    ]


def _deck_rows(game: Game, index: int) -> list[Node]:
    return [h("h3", _("The deck, top card first")), h("div.card-row", *map(small_card, game.deck(index)))]


def _shuffled_together(game: Game, index: int, *, is_over: bool) -> list[Node | None]:
    how = " ".join([_("Every player shuffled this deck and locked each card."), _(SEALED_HANDS)])
    check = _("Each play proves its card, and after the round each device checks the others' shuffles.")
    return [h("p", how), h("p", check), *(_deck_rows(game, index) if is_over else [])]


def proof_contents(game: Game, index: int, *, is_over: bool) -> list[Node | None]:
    if game.is_sealed:
        return _shuffled_together(game, index, is_over=is_over)
    if not is_over:
        text = _(
            "The deck was shuffled and sealed before the round, so nobody can move a card. When the round"
            " ends you can see it all."
        )
        return [h("p", text), details(*_sealed(game, index))]
    deck, has_next = game.deck(index), index + 1 == len(game.match.rounds) and not game.is_finished
    return [
        h("p", _("The deck was shuffled and sealed before the round, and no card was moved.")),
        *_deck_rows(game, index),
        h("p", _("The next round's deck is already sealed too.")) if has_next else None,
        details(
            *_sealed(game, index, is_over=True),
            h("h3", _("The salt, then the deck")),
            h("code.salted-deck", salted_deck(round_salt(game.seed, index), deck)),
            h("small", _("Any SHA-256 calculator turns that text into the fingerprint.")),
            *(_sealed(game, index + 1) if has_next else []),
        ),
    ]

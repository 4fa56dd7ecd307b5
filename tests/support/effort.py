"""What a match costs its player: taps, and scripted pauses. It drives the real table, with no browser."""

from typing import NamedTuple

from escoba.bots import medium
from escoba.engine.cards import cards_in
from escoba.engine.notation import format_card
from tests.support.tabs import Tab


class Effort(NamedTuple):
    rounds: int
    taps_a_play: float
    seconds_a_round: float


def _make_play(tab, *, is_quick):
    """Taps the hand card, then the table cards from the first, until the play is made. Gives the taps."""
    view = tab.scene.position
    move, taps = medium.choose(view, 0), 0
    for card in (move.card, *cards_in(move.taken)):
        if tab.scene.position == view:
            tab.session.act("card", format_card(card))
            taps += 1
    if not is_quick:
        tab.press("play")
        taps += 1
    assert tab.scene.position.moves == (*view.moves, move)
    return taps


def effort(matches, players=2, *, is_quick):
    """Against `medium`, by a person who plays as it does and never cuts a pause short."""
    tab = Tab.dealing("person", *["medium"] * (players - 1))
    tab.saves.change_preferences(tab.saves.preferences._replace(quick_play=is_quick))
    rounds = taps = waited_ms = 0
    for _ in range(matches):
        tab.session.draw()
        while tab.state != "match-over":
            if (wait_ms := tab.wait_ms) is not None:
                waited_ms += wait_ms
                tab.advance()
            elif tab.state == "round-over":
                tab.press("next-round")
            else:
                taps += _make_play(tab, is_quick=is_quick)
        rounds += len(tab.match.rounds)
        tab.navigate("new").press("new-deal")
    return Effort(rounds, taps / (rounds * 36 / players), waited_ms / 1000 / rounds)

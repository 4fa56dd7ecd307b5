"""Whole matches under the house rules: each result on show is the engine's."""

import pytest

from escoba.engine.rules import CLASSIC, RULE_SETS
from escoba.game.game import drawn_game
from escoba.game.players import against
from escoba.game.record import format_game
from tests.support.histories import date_of_match
from tests.support.screens import parts_of, text_of
from tests.support.tabs import Tab

# The rules, the players, and a seed for a short match, with a bonus where there can be one.
MATCHES = (
    (RULE_SETS["bonus"], 2, 6),
    (RULE_SETS["argentina"], 3, 41),
    (RULE_SETS["brazil"], 4, 24),
    (RULE_SETS["italy"], 2, 18),
    (CLASSIC._replace(target=11, partners=False, fourth="countback"), 4, 0),
)


def within(nodes, *names):
    for name in names:
        nodes = parts_of(nodes, name)
    return nodes


def numbers(nodes):
    return tuple(int(text_of(node)) for node in nodes)


def play_a_round(tab):
    """The first capture on offer, or else the first card."""
    while tab.wait() is not None and tab.state == "your-turn":
        if not tab.press("next-capture").scene.selection.cards:
            tab.press("card", within(tab.session.draw().page, "hand", "card")[0].attributes["data-card"])
        tab.press("play")


def assert_sheet_adds_up(sheet, points):
    rows = (within([row], "td") for row in within([sheet], "tbody", "tr"))
    columns = zip(*rows, strict=True)
    assert tuple(sum(numbers(within(column, "points"))) for column in columns) == points
    assert numbers(within([sheet], "tfoot", "td")) == points


@pytest.mark.parametrize(("rules", "seats", "seed"), MATCHES)
def test_every_round_and_the_match_show_the_engines_result(rules, seats, seed):
    game = drawn_game(rules, against("easy", seats), f"{seed:064x}", date_of_match(0))
    tab = Tab.at(format_game(game))
    targets = within(tab.session.draw().page, "total", "small")
    assert [*map(text_of, targets)] == [f"/{rules.target}"] * len(game.match.totals)
    while True:
        play_a_round(tab)
        match, page = tab.match, tab.session.draw().page
        assert tab.saved_matches() == [match]
        if match.winner is not None:
            break
        assert (tab.state, numbers(within(page, "total", "b"))) == ("round-over", match.totals)
        assert_sheet_adds_up(within(page, "result", "sheet")[0], match.points[-1])
        tab.press("next-round")
    assert (tab.state, match.rules, numbers(within(page, "final-total"))) == (
        "match-over",
        rules,
        match.totals,
    )
    winners = game.players.subject(*game.players.members(match.winner))
    assert winners in text_of(within(page, "final", "h2")[0])
    assert_sheet_adds_up(within(tab.press("score").session.draw().dialog, "sheet")[0], match.points[-1])

"""The figures of a review agree with each other, as they are shown."""

from collections import defaultdict
from decimal import Decimal

import pytest

from escoba.engine.rules import CLASSIC
from escoba.slices import finish
from escoba.ui.coach.verdict_words import grade_badge, verdict_text
from tests.support.positions import cut, random_play
from tests.support.screens import amounts, amounts_by_row, nodes_in, text_of
from tests.support.tabs import Tab
from tests.support.verdicts import estimate


def summary_for(tab, seat):
    """The sum of the seat's badges, and the amounts in each row of the account."""
    tab.press("show-pane", "summary").press("review-seat", seat).press("show-pane", "plays")
    own = [("show-play", str(place)) for place in tab.screen.review.own_places(0)]
    rows = [node for node in nodes_in(tab.session.draw().page) if node.action and node.action[:2] in own]
    nodes = nodes_in(rows)
    badges = [one for node in nodes if "data-grade" in node.attributes for one in amounts(text_of(node))]
    return sum(badges), amounts_by_row(tab)


@pytest.mark.parametrize("name", ["classic-two", "setenta-three", "setenta-four"])
def test_the_badges_add_up_to_the_account_and_that_to_the_margin(name):
    data = cut(name, 2, 5)
    seats = range(data["players"])
    tab = Tab.at(
        data | {"levels": [None for _ in seats], "names": ["Ana", "Bea", "Cruz", "Dani"][: len(seats)]}
    )
    tab.navigate(f"review/{tab.saves.matches.current_key}/1").wait()
    badges, accounts = zip(*(summary_for(tab, seat) for seat in seats), strict=True)
    lost = [own[-1] for own, *_rest in accounts]
    for seat, ((clear, small, own), *partner, [others], [luck], [margin]) in enumerate(accounts):
        assert (clear, clear + small) == (badges[seat], own)
        assert partner == ([[lost[seat - 2]]] if len(seats) == 4 else [])
        ours = own + sum(amount for [amount] in partner)
        given = ours - sum(lost)
        assert abs(others - given / 2) <= Decimal("0.05") if len(seats) == 3 else others == given
        assert ours + others + luck == margin


def test_an_amount_has_one_label_and_is_the_same_in_the_badge_and_the_sentence():
    matches = random_play(CLASSIC._replace(target=7), 2, 1)
    views = (match.view(match.to_play) for match in matches if match.to_play is not None)
    labels = defaultdict(set)
    for view in views:
        for move in view.legal_moves():
            verdict = finish(estimate(view, move, plays=3000))
            if verdict.is_fault:
                [amount] = amounts(text_of(grade_badge(verdict)))
                assert amounts(verdict_text(verdict)) == [-amount]
                labels[-amount].add(verdict.grade)
    assert {Decimal("0.4"), Decimal("0.5")} <= labels.keys()
    assert labels == {amount: {"mistake" if amount >= 0.5 else "inaccuracy"} for amount in labels}

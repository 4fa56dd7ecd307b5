"""The review of a whole match, of a position in it, and of the line behind an exact verdict."""

import pytest

from escoba.engine.notation import format_move
from escoba.engine.record import format_record
from escoba.engine.rules import CLASSIC
from escoba.engine.scoring import margin
from escoba.game.coach.marks import seat_at
from escoba.game.record import format_game
from escoba.storage.coaching import latest_skills
from tests.support.brute_force import Game
from tests.support.devices import MemoryStorage
from tests.support.mistakes import bad_match
from tests.support.positions import last_hand, played_out
from tests.support.screens import amounts_by_row, on_show
from tests.support.tabs import Tab


@pytest.fixture(scope="module")
def stored():
    tab = Tab.at(format_game(bad_match()[0]))
    tab.navigate(f"review/{tab.saves.matches.current_key}")
    assert "Working it out…" in on_show(tab)
    tab.wait()
    return tab.storage.items


@pytest.fixture
def tab(stored):
    tab = Tab(MemoryStorage(stored))
    return tab.navigate(f"review/{tab.saves.matches.current_key}")


def test_every_loss_is_put_down_to_play_and_the_figures_add_up(tab):
    review, match = tab.screen.review, tab.screen.review.game.match
    marks = [
        [mark for place, mark in review.marks.items() if seat_at(match, place) == seat] for seat in (0, 1)
    ]
    [own], [given], [luck], [total] = amounts_by_row(tab)
    assert any(mark.lost and not mark.is_fault for mark in review.marks.values())
    assert [-10 * own, 10 * given] == [sum(mark.lost for mark in seats) for seats in marks]
    assert own + given + luck == total == match.totals[0] - match.totals[1]


def test_it_offers_the_three_plays_that_cost_most_and_each_leads_back(tab):
    review = tab.screen.review
    own = [place for place, mark in review.marks.items() if seat_at(review.game.match, place) == 0]
    losses = sorted((review.marks[place].lost for place in own if review.marks[place].is_fault), reverse=True)
    places = [int(value) for name, value in reversed(tab.within_reach()) if name == "open-play"]
    assert [review.marks[place].lost for place in places] == losses[:3]
    tab.press("open-play", places[0]).wait()
    assert tab.screen.review.verdicts[places[0] % 36].lost == losses[0]
    assert {"How the piles stood", "What you had not seen", "Expected points", "Risk of a sweep"} <= on_show(
        tab
    )
    assert tab.press("back").screen.review is review


def test_the_costliest_habit_leads_to_a_drill_of_this_match_and_back(tab):
    review = tab.screen.review
    tab.press("drill").wait()
    assert tab.route == f"drill/{review.skill.costliest_habit}/{review.key}"
    assert tab.state == "your-turn"
    tab.session.go_back()
    assert tab.screen.review is review


def test_a_match_whose_marks_have_gone_opens_from_its_summary(tab):
    shown, route = on_show(tab), tab.route
    del tab.storage.items["escoba:marks"]
    again = Tab(tab.storage, route)
    assert (again.wait_ms, on_show(again)) == (None, shown)


def test_reviewing_a_match_adds_it_to_progress_once(tab):
    tab.press("open-round", 1).press("show-play", 0).wait()
    assert [skill.date for skill in latest_skills(tab.saves, 5)] == [tab.saves.matches.current.date]


@pytest.mark.parametrize("seed", range(3))
def test_each_play_of_an_exact_verdict_steps_through_to_its_margin(seed):
    start = last_hand(CLASSIC._replace(target=99), 2, seed)
    tab = Tab.at(format_record(played_out(start)))
    tab.navigate(f"review/{tab.saves.matches.current_key}/1")
    for play in range(31):
        tab.press("show-play", play)
    while not tab.advance():
        pass
    margins = Game(format_record(start)).margins()
    firsts = [value for name, value in tab.within_reach() if name == "show-line"]
    assert len(firsts) > 1
    for first in firsts:
        line = tab.press("show-line", first).screen.review.line
        for _step in range(6):
            tab.press("step-on")
        assert format_move(line.moves[0]) == first
        assert margin(line.positions[-1].points[-1], start.to_play) == margins[first]
        assert any(text.startswith("The round would end") for text in on_show(tab))
        tab.press("show-play", 30)

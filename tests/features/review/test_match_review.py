"""The review of a whole match, of a position in it, and of the line behind an exact verdict."""

import random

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
from tests.support.positions import cut, last_hand, played_out
from tests.support.screens import amounts_by_row, on_show
from tests.support.tabs import Tab


@pytest.fixture(scope="module")
def stored():
    tab = Tab.at(format_game(bad_match()[0]))
    tab.navigate(f"review/{tab.saves.matches.current_key}")
    assert "Match review" in on_show(tab)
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


def test_it_offers_the_three_plays_that_cost_most(tab):
    review = tab.screen.review
    own = [place for place, mark in review.marks.items() if seat_at(review.game.match, place) == 0]
    losses = sorted((review.marks[place].lost for place in own if review.marks[place].is_fault), reverse=True)
    places = [int(value) for name, value in reversed(tab.within_reach()) if name == "open-play"]
    assert [review.marks[place].lost for place in places] == losses[:3]
    tab.press("open-play", places[0]).wait()
    assert (tab.screen.place, tab.screen.verdict.lost) == (places[0], losses[0])
    assert {"How the piles stood", "What you had not seen", "Played"} <= on_show(tab)


def test_one_control_goes_round_the_players_faults_in_every_round(tab):
    review = tab.screen.review
    faults = [place for place in review.places if review.marks[place].is_fault]
    own = [place for place in faults if seat_at(review.game.match, place) == 0]
    tab.press("show-pane", "plays").press("show-play", 35)
    visited = [tab.press("next-fault").screen.place for _fault in own]
    assert visited == sorted(own, key=lambda place: (place - 36) % len(review.places))
    assert own[0] < 36 <= own[-1]


def test_the_arrows_go_through_every_play_and_result_of_the_match_and_back(tab):
    match, seen = tab.screen.review.game.match, []
    while tab.offers("step-back"):
        tab.press("step-back")
    while not seen or (tab.offers("step-on") and tab.press("step-on")):
        seen.append(tab.screen.walk.match)
    assert seen == [match.rewound(index, play) for index in range(len(match.points)) for play in range(37)]
    assert [tab.press("step-back").screen.walk.match for _position in seen[1:]] == seen[-2::-1]


def test_a_large_screen_has_the_graph_the_plays_and_the_candidates_together(tab):
    tab.device.is_large = True
    tab.navigate(tab.route).wait()
    assert (tab.offers("show-play"), tab.offers("try-play")) == (True, True)
    assert "Each red drop is a mistake" in on_show(tab)
    assert any(text.startswith("You played like") for text in on_show(tab))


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
    assert (again.screen.review.marks, on_show(again)) == ({}, shown)


def test_reviewing_a_match_adds_it_to_progress_once(tab):
    tab.press("open-play").wait()
    assert [skill.date for skill in latest_skills(tab.saves, 5)] == [tab.saves.matches.current.date]


@pytest.mark.parametrize("seed", range(3))
def test_each_play_of_an_exact_verdict_steps_through_to_its_margin(seed):
    start = last_hand(CLASSIC._replace(target=99), 2, seed)
    tab = Tab.at(format_record(played_out(start)))
    tab.navigate(f"review/{tab.saves.matches.current_key}/1")
    tab.press("open-play").wait()  # Go over the last hand
    tab.press_if_offered("scrub", "30").wait()
    margins, played = Game(format_record(start)).margins(), tab.screen.walk.match
    firsts = [value for name, value in tab.within_reach() if name == "try-play"]
    assert len(firsts) > 1
    for first in firsts:
        tab.press("try-play", first)
        for _step in range(5):
            tab.press("step-on")
        end = tab.screen.walk.match
        assert format_move(end.round.moves[30]) == first
        assert margin(end.points[-1], start.to_play) == margins[first]
        assert any(text.startswith("The round would end") for text in on_show(tab))
        assert tab.press("come-back").screen.walk.match == played


@pytest.mark.parametrize(("rounds", "first"), [(1, 31), (2, 30)])
def test_the_last_hand_is_gone_over_from_the_players_first_turn_in_it(rounds, first):
    tab = Tab.at(cut("classic-two", rounds, 36)).press("review").press("open-play")
    while not tab.screen.weighing:
        tab.advance()
    options = map(tab.screen.weighing.option_for, tab.screen.walk.view.legal_moves())
    listed = {format_move(option.move): option.margin for option in options}
    assert listed == Game(cut("classic-two", rounds, first)).margins()


@pytest.mark.parametrize("name", ["classic-two", "setenta-three", "setenta-four"])
def test_any_seats_play_can_be_tried_by_its_cards_and_followed_and_nothing_is_changed(name):
    tab, chance = Tab.at(cut(name, 1, 36)).press("review"), random.Random(name)
    saved = tab.saves.matches.current
    for play in range(8, 12):
        start = tab.press_if_offered("scrub", str(play)).screen.walk.match
        expected = start
        for _play in range(3):
            move = chance.choice(expected.round.legal_moves())
            before, expected = expected, expected.play(move)
            for code in reversed(format_move(move).split("+")):
                if tab.screen.walk.match == before:  # a last card needs no tap
                    tab.press("card", code)
            assert tab.screen.walk.match == expected
        while not tab.screen.weighing:
            tab.advance()
        best = tab.screen.walk.move or tab.screen.weighing.options[0].move
        assert tab.press("step-on").screen.walk.match == expected.play(best)
        assert tab.press("come-back").screen.walk.match == start
    assert tab.saves.matches.current == saved

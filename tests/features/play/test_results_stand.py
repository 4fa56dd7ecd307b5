import pytest

from escoba.game.record import format_game
from tests.support.histories import games_in, history_of, played, statistics_of
from tests.support.positions import cut
from tests.support.screens import on_show
from tests.support.tabs import Tab


def at_the_result():
    return Tab.dealing("person", "easy", target=3).finish_match()


def put_back_on_the_table():
    tab = history_of([played(0), played(1)])
    key = tab.saves.matches.names()[-1]
    return tab.press("match-sheet", key).press("open-match", key)


@pytest.mark.parametrize("arrive", [at_the_result, put_back_on_the_table])
@pytest.mark.parametrize("action", ["undo", "restart"])
def test_going_back_in_a_finished_match_opens_a_practice_copy(arrive, action):
    tab = arrive()
    finished, before, counted = tab.game, games_in(tab.storage), statistics_of(tab)
    tab.reach(action)
    assert (tab.game.practice, tab.game.is_finished, tab.game.seed) == ((action,), False, finished.seed)
    assert (games_in(tab.storage), statistics_of(tab)) == ([*before, tab.game], counted)


def test_undo_at_the_result_says_that_it_stands_and_a_second_undo_makes_no_further_copy():
    tab = at_the_result().press("undo")
    said = "Just practice. The result stands."
    assert (tab.scene.prompt.detail, tab.notice) == (said, None)
    assert (tab.press("undo").scene.prompt.detail != said, len(games_in(tab.storage))) == (True, 2)


@pytest.mark.parametrize("actions", [["restart", "confirm-restart"], ["undo", "undo"]])
def test_a_new_deal_keeps_a_match_that_was_taken_back_to_its_start(actions):
    tab = Tab()
    tab.take_turns(2)
    for action in actions:
        tab.reach(action)
    game = tab.game
    assert not game.has_begun
    assert games_in(tab.reach("new-deal").storage) == [game, tab.game]


def test_restart_keeps_the_finished_rounds_and_says_so():
    tab = Tab.dealing("person", "easy")
    tab.take_turns(20)
    game = tab.game
    assert any("stay in History" in text for text in on_show(tab.reach("restart")))
    assert (len(game.match.points), tab.press("confirm-restart").match.points) == (1, ())
    assert games_in(tab.storage) == [game.as_practice("restart"), tab.game]


def test_no_round_is_dealt_beyond_those_that_a_record_can_hold(monkeypatch):
    monkeypatch.setattr("escoba.game.game.MOST_ROUNDS", 2)
    assert Tab.at(cut("classic-two", 1, 36)).offers("next-round")
    tab = Tab.at(cut("classic-two", 2, 36)).press_if_offered("next-round")
    assert (len(tab.match.rounds), tab.offers("new-deal")) == (2, True)
    assert "That is the most rounds that a match can have, so it ends here." in on_show(tab)


def test_a_second_try_in_the_very_second_that_the_match_began_is_a_match_of_its_own():
    tab = Tab.at(format_game(played(0)))
    tab.saves.matches.try_again(played(0).undone(), played(0).date)
    assert [game.is_finished for game in games_in(tab.storage)] == [True, False]

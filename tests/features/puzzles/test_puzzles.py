import json
from itertools import pairwise

import pytest

from escoba.app.training.themes import THEMES, theme_of, theme_title
from escoba.cli.study_files import read_puzzles
from escoba.engine.cards import SEVEN_OF_COINS, cards_in, holds
from escoba.engine.notation import format_move
from escoba.features.puzzles.choosing import at_level
from escoba.game.coach.habits import HABITS
from escoba.game.coach.puzzle_log import Answer, PuzzleLog, Run
from escoba.game.coach.rating import costliest_habit, current_rating
from escoba.game.puzzle import format_puzzles
from escoba.storage.coaching import GENTLE_RATING, keep_skill
from escoba.storage.schema import PUZZLES
from escoba.ui.words import card_name
from tests.support.devices import MemoryStorage
from tests.support.mistakes import bad_match
from tests.support.paths import frozen
from tests.support.screens import nodes_in, on_show, text_of
from tests.support.solving import answer, opened, says
from tests.support.tabs import Tab

POOL = read_puzzles()


def first_puzzle(*, is_last_hand):
    """With no seven of Coins in the other hand, since a heading always shows that card."""
    alike = (one for one in POOL if one.is_last_hand == is_last_hand)
    return next(one for one in alike if not holds(one.start().round.hands[1], SEVEN_OF_COINS))


MID_ROUND, LAST_HAND = first_puzzle(is_last_hand=False), first_puzzle(is_last_hand=True)


def with_pool(*puzzles):
    return Tab(route="puzzles/next").deliver_puzzles(format_puzzles(puzzles[0].seed, puzzles))


def progress(tab):
    return tab.saves[PUZZLES].get()


def shown_of_the_other_hand(tab, puzzle):
    return [card for card in cards_in(puzzle.start().round.hands[1]) if card_name(card) in on_show(tab)]


def test_the_menu_leads_to_a_puzzle_and_back():
    tab = Tab(route="").press("train").press("puzzles")
    assert (tab.state, says(tab, "Setting out")) == ("waiting", True)
    assert says(tab.deliver_puzzles(""), "could not be loaded")
    assert tab.press("fetch").deliver_puzzles().state == "your-turn"
    assert tab.press("back").route == "train"


@pytest.mark.parametrize("is_right", [True, False])
@pytest.mark.parametrize("puzzle", [MID_ROUND, LAST_HAND])
def test_a_play_is_judged_marked_and_explained(puzzle, is_right):
    tab = with_pool(puzzle)
    assert shown_of_the_other_hand(tab, puzzle) == []
    answer(tab, is_right=is_right).wait()
    best = puzzle.answers()[0]
    assert says(tab, "Right!") == is_right != says(tab, "a better play")
    assert tab.scene.moments[0].marked == 1 << best.card | best.taken
    assert says(tab, f"{theme_title(theme_of(puzzle.themes[0]))}. Difficulty: {puzzle.rating}")
    assert says(tab, "Expected points")
    assert not any(says(tab, words) for words in ("Working it out", "about as good", "no real choice"))
    assert (progress(tab).standing.rating > GENTLE_RATING) == is_right
    assert tab.press("card", "7o").state == "round-over"


def test_every_listed_answer_is_right():
    puzzle = next(one for one in POOL if one.answer_places[1:])
    for move in puzzle.answers():
        (tab := with_pool(puzzle)).play(format_move(move))
        assert says(tab, "Right!")


def test_the_other_hand_is_counted_with_a_tap_for_each_card_or_shown():
    tab, held = with_pool(LAST_HAND).press("count"), cards_in(LAST_HAND.start().round.hands[1])
    seen = next(value for name, value in tab.within_reach() if name == "guess" and int(value) not in held)
    assert says(tab.press("guess", seen), "already seen")
    for card in held:
        tab.press("guess", card)
    assert (tab.dialogs, shown_of_the_other_hand(tab, LAST_HAND)) == ([], held)
    assert shown_of_the_other_hand(with_pool(LAST_HAND).press("count").press("close"), LAST_HAND) == []
    assert shown_of_the_other_hand(with_pool(LAST_HAND).press("count").press("reveal"), LAST_HAND) == held


def test_none_repeats_until_all_are_used_and_only_first_tries_move_the_rating():
    tab, served, ratings = with_pool(*POOL[:4]), [], []
    for _ in range(8):
        served.append(tab.screen.puzzle)
        ratings.append(progress(answer(tab, is_right=True).press("next-round")).standing.rating)
    assert sorted(served[:4]) == sorted(served[4:]) == POOL[:4]
    assert (len(set(ratings[:4])), set(ratings[4:]), progress(tab).standing.solved) == (4, {ratings[3]}, 4)


@pytest.mark.parametrize("strength", [950, 1150])
def test_the_rating_finds_a_player_who_solves_all_that_is_below_their_strength(strength):
    pool = [MID_ROUND._replace(id=number, rating=750 + number) for number in range(650)]
    made, rating = PuzzleLog(), GENTLE_RATING
    for _ in range(60):
        puzzle = at_level(pool, made, rating)
        made = made.after(Answer(0, puzzle.id, puzzle.rating < strength, puzzle.rating), rating, in_run=False)
        rating = made.standing.rating
    assert abs(puzzle.rating - strength) < 50


def test_matches_give_the_first_level_and_the_first_theme():
    tab, skill = Tab(route=""), bad_match(3)[1]
    keep_skill(tab.saves, skill)
    habit, rating = costliest_habit([skill]), current_rating([skill])
    assert rating != GENTLE_RATING
    assert says(tab.navigate("puzzles").deliver_puzzles(), f"Your puzzle rating: {rating}")
    page = nodes_in(tab.navigate("practice").deliver_pool().session.draw().page)
    (marked,) = (node.action for node in page if node.action and "Your weak spot" in text_of(node))
    tab.press(*marked[:2]).press("go", f"puzzles/{theme_of(habit)}")
    assert set(THEMES[theme_of(habit)].habits) & set(tab.screen.puzzle.themes)


def test_a_run_gets_harder_survives_reloads_and_ends_at_the_third_miss():
    tab, ratings = opened("train").press("new-run").deliver_puzzles(), []
    for is_right in (True,) * 4 + (False,) + (True,) * 5 + (False, False):
        ratings.append(tab.screen.puzzle.rating)
        assert opened("puzzles/run", tab.storage).screen.puzzle == tab.screen.puzzle
        tab = opened("puzzles/run", answer(tab, is_right=is_right).storage)
    assert all(easier < harder for easier, harder in pairwise(ratings[::5]))
    assert (says(tab, "9 puzzles solved"), says(tab, "That is your best")) == (True, True)
    log = progress(tab.press("new-run"))
    assert (log.run.solved, log.run.missed, log.best_run) == (0, 0, 9)


def test_a_second_tab_cannot_answer_a_puzzle_again():
    first = opened("puzzles/run")
    second, puzzle = opened("puzzles/run", first.storage), first.screen.puzzle
    answer(first, is_right=False)
    assert second.session.follow_other_tabs()
    assert second.screen.puzzle != puzzle
    assert progress(answer(second, is_right=True)).run._replace(begun_at=0) == Run(solved=1, missed=1)


@pytest.mark.parametrize("trouble", ["full", "blocked", "damaged"])
def test_puzzles_go_on_when_the_storage_fails(trouble):
    storage = MemoryStorage(
        {"escoba:puzzles": '{"format":1,"tries":[["x"]]}'} if trouble == "damaged" else {}
    )
    setattr(storage, trouble, True)
    tab = answer(opened("puzzles/run", storage), is_right=True).press("next-round")
    assert (tab.state, progress(tab).run._replace(begun_at=0)) == ("your-turn", Run(solved=1))


def test_the_frozen_save_goes_through_a_backup_and_takes_back_no_miss():
    saved = Tab(MemoryStorage({"escoba:puzzles": json.dumps(frozen("puzzle-progress-1"))}), "")
    backup = saved.exported("export-backup")
    tried = {3: 1, 17: 1, 40: 1, 5: 2}
    assert (progress(saved).standing, progress(saved).run) == ((tried, 3, 968), Run(solved=2))
    tab = answer(opened("puzzles/run"), is_right=False)
    tries = {tab.screen.puzzle.id: 1} | tried
    for _ in range(2):
        tab.navigate("").import_file("backup.json", json.dumps(backup).encode())
        log = progress(tab)
        assert (log.standing.tries, log.standing.solved, log.run._replace(begun_at=0), log.best_run) == (
            tries,
            3,
            Run(missed=1),
            7,
        )
        assert 900 < log.standing.rating < 968  # for the miss


@pytest.mark.parametrize("series", ["", "next", "run", "tip-majority", *HABITS])
def test_the_address_names_the_puzzle_and_opens_it_here_or_for_anyone(series):
    tab = answer(opened(f"puzzles/{series}"), is_right=True).press("next-round")
    puzzle = tab.screen.puzzle
    assert tab.route.endswith(f"/{puzzle.id}")
    reloaded, friend = opened(tab.route, tab.storage), opened(tab.route)
    assert (reloaded.route, reloaded.screen.puzzle, friend.screen.puzzle) == (tab.route, puzzle, puzzle)


def test_a_reload_after_the_answer_keeps_the_puzzle_and_only_a_run_moves_on():
    tab = answer(opened(f"puzzles/{POOL[-1].id}"), is_right=False)
    assert opened(tab.route, tab.storage).screen.puzzle == POOL[-1]
    answer(tab.navigate("puzzles/run"), is_right=False)
    reloaded = opened(tab.route, tab.storage)
    assert (reloaded.route != tab.route, says(reloaded, "Misses: 1 of 3")) == (True, True)


@pytest.mark.parametrize(
    "rest", ["1", "99999999", "-2", "²", "2.0", "coins/1", "run/x", "luck", "2/2", "9" * 5000]
)
def test_an_unknown_puzzle_is_refused_in_a_sentence(rest):
    tab = opened(f"puzzles/{rest}")
    assert (tab.route, tab.storage.items) == ("train", {})
    assert tab.notice.text.startswith("That cannot be opened: there is no puzzle")


def test_the_missed_come_again_in_turn_until_they_are_right_and_leave_the_rating_alone():
    tab, served = opened("puzzles"), []
    for is_right in (False, True, False):
        served.append(tab.screen.puzzle)
        answer(tab, is_right=is_right).press("next-round")
    before, again = progress(tab).standing[1:], []
    assert says(tab.press("back"), "Left to put right: 2")
    tab.press("puzzles", "missed")
    for is_right in (False, True, True):
        again.append(opened(tab.route, tab.storage).screen.puzzle)
        assert says(answer(tab, is_right=is_right), "Only a first try moves your rating")
        tab.press("next-round")
    assert (again, progress(tab).standing[1:]) == ([served[0], served[2], served[0]], before)
    assert says(tab, "No missed puzzles are left")
    assert not tab.press("back").offers("puzzles", "missed")


def test_an_old_save_that_does_not_say_which_were_missed_offers_none():
    saved = Tab(MemoryStorage({"escoba:puzzles": json.dumps(frozen("puzzle-progress-1"))}), "")
    assert progress(saved).missed == ()


def test_a_run_shows_each_change_of_the_rating():
    tab, rating = opened("puzzles/run"), GENTLE_RATING
    for _ in range(3):
        before, rating = rating, progress(answer(tab, is_right=False)).standing.rating
        assert says(tab, f"Your puzzle rating: {rating} (\N{MINUS SIGN}{before - rating})")
        tab.press("next-round")
    assert {"The run is over", f"Your puzzle rating: {rating}"} <= on_show(tab)


def test_another_tabs_answer_to_another_puzzle_leaves_this_one_on_the_table():
    tab = opened(f"puzzles/{POOL[-1].id}")
    answer(opened("puzzles", tab.storage), is_right=True)
    assert (tab.session.follow_other_tabs(), tab.screen.puzzle) == (False, POOL[-1])

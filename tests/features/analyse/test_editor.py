"""Setting up a position, reading its answer, playing it on, and sending it."""

import random

import pytest

from escoba.engine.cards import cards_in
from escoba.engine.notation import format_card, format_cards, format_move
from escoba.engine.record import parse_record
from escoba.game.setups.setup import Setup, setup_of
from escoba.online.position_link import position_route
from tests.support.brute_force import Game
from tests.support.positions import cards, cut
from tests.support.screens import nodes_in, on_show, text_of
from tests.support.solving import answer, opened
from tests.support.tabs import Tab

LAST_HAND = cut("classic-two", 2, 30)


def placing(tab, codes):
    for code in codes:
        tab.press("place-card", code)
    return tab


def set_up(hand="8c 5c 1b", table="7o 10b 9e 10e"):
    tab = placing(Tab(route="train").press("analyse"), hand.split())
    return placing(tab.press("aim", 1), table.split())


def ranked(tab):
    tab.wait()
    offered = tab.press_if_offered("show-pane", "candidates").within_reach()
    return [value for name, value in reversed(offered) if name == "try-play"]


def cards_shown(tab):
    nodes = nodes_in(tab.session.draw().page)
    return cards(" ".join(node.attributes["data-card"] for node in nodes if "data-card" in node.attributes))


def says(tab, words):
    return any(words in text for text in on_show(tab))


def test_seven_taps_give_the_plays_in_order_with_reasons_and_save_nothing():
    tab = Tab(route="analyse")
    saved = dict(tab.storage.items)
    placing(tab, ["8c", "5c", "1b", "7o", "10b", "9e", "10e"])
    assert tab.screen.editor.setup == Setup(hand=cards("8c 5c 1b"), table=cards("7o 10b 9e 10e"))
    while not tab.advance():
        pass
    assert says(tab, "Best play:")
    assert says(tab.press("show-pane", "candidates"), "A first estimate")
    assert (tab.offers("try-play"), says(tab, "The best play takes")) == (True, False)
    assert ranked(tab)[0] == "8c+7o"
    assert (says(tab, "The best play takes the 7 of Coins."), says(tab, "averaged over the stages")) == (
        True,
        True,
    )
    assert (says(tab, "It depends"), tab.storage.items, tab.state) == (False, saved, "menu")


def test_a_second_tap_takes_a_card_back_and_a_reload_keeps_the_rest():
    tab = set_up().press("card", "10e")
    placing(tab, ["5c", "6c", "2e"])
    assert Tab(route=tab.route).screen.editor.setup == Setup(
        hand=cards("8c 6c 1b"), table=cards("7o 10b 9e 2e")
    )
    assert tab.press("clear").route == "analyse"
    assert tab.press("back").route == "train"


def test_it_says_what_the_best_play_depends_on_until_that_is_given():
    tab = set_up("7e 10e", "8o 1b 9b")
    assert (ranked(tab)[0], says(tab, "In the last hand, this is better")) == ("7e+8o", True)
    tab.press("show-pane", "details").press("state", "deal:5")
    assert (ranked(tab)[0], says(tab, "In the last hand, this is better")) == ("10e", False)


def test_a_last_hand_that_is_entered_in_full_is_exact_and_its_lines_can_be_followed():
    whole = setup_of((match := parse_record(LAST_HAND)).view(match.to_play))
    tab = set_up(*(" ".join(format_cards(place)) for place in (whole.hand, whole.table)))
    placing(tab.press("aim", 2), format_cards(whole.piles[0])).press("aim", 3).press("place-rest")
    placing(tab, format_cards(match.round.hands[1]))
    assert (len(ranked(tab)), says(tab, "The gaps between the plays are exact")) == (3, True)
    tab.press("show-pane", "details").press("give", "sweeps:True")
    for side, count in enumerate(whole.sweeps):
        for _sweep in range(count):
            tab.press("count", f"sweeps:{side}:1")
    best, margins = ranked(tab)[0], Game(LAST_HAND).margins()
    assert {format_move(one.move): one.margin for one in tab.screen.weighing.options} == margins
    assert says(tab, "This is exact")
    tab.press("try-play", best)
    while tab.offers("step-on"):
        tab.press("step-on")
    own, other = tab.screen.walk.match.points[-1]
    assert (own - other, says(tab, "The round would end")) == (margins[best], True)
    assert ranked(tab.press("come-back"))[0] == best


@pytest.mark.parametrize(
    ("table", "presses", "cause"),
    [
        ("1o 2o 3o 4o 5o 6o", ["state deal:0"], "more cards than can have been played by then"),
        ("", ["state last_capturer:0"], "must have just swept it"),
        ("1o 2o 3o 9o", ["state deal:0"], "the dealer would have swept"),
        ("1o", ["state deal:0", "state turn:0"], "cannot have made up the captures"),
    ],
)
def test_an_impossible_position_gets_a_sentence_and_can_be_mended(table, presses, cause):
    tab = set_up(table=table).press("show-pane", "details")
    for press in presses:
        tab.press(*press.split())
    assert (ranked(tab), says(tab, cause), tab.offers("share")) == ([], True, False)
    tab.press("show-pane", "details").press("state", "deal:-1").press("state", "last_capturer:-1")
    assert (bool(ranked(tab)), says(tab, "impossible")) == (True, False)


@pytest.mark.parametrize(("players", "sides"), [(2, 2), (3, 3), (4, 2), (4, 4)])
def test_no_imagined_card_is_shown_and_a_regular_plays_the_round_out(players, sides):
    tab = set_up("5c", "7o 10b 9e").press("show-pane", "details").press("seat-count", f"{players}:{sides}")
    tab.press("state", "deal:1").press("state", f"turn:{players - 1}")
    tab.press("try-play", ranked(tab)[0])
    assert (cards_shown(tab), tab.offers("step-on")) == (cards("7o 9e"), False)
    saved = dict(tab.storage.items)
    tab.press("come-back").press("play-on").press("play-against", "master")
    start = tab.match
    assert (tab.scene.position.hand, tab.scene.position.table) == (cards("5c"), cards("7o 10b 9e"))
    assert says(tab, "The position that was set up.")
    tab.take_turns(1)
    assert tab.press("undo").match == start
    tab.take_turns(18)
    assert (tab.state, tab.storage.items) == ("round-over", saved)
    assert tab.press("score").press("close").press("back").screen.editor.setup.hand == cards("5c")


def test_a_friend_opens_the_link_or_pastes_it_and_the_picture_has_only_the_cards_in_sight():
    tab = set_up().press("share").press("send").press("picture")
    message, picture = tab.device.shared
    route = message.partition("#")[2]
    assert len(route) < 45
    assert ranked(Tab(route=route)) == ranked(tab.press("close"))
    assert [len(row["cards"]) for row in picture["rows"]] == [4, 3]
    friend = Tab(route="friends")
    friend.device.shared.append(message)
    assert friend.press("paste-code").route == route
    cut_off = Tab(route=route[:-3])
    assert ("cut off or damaged" in cut_off.notice.text, cut_off.route) == (True, "analyse")


@pytest.mark.parametrize("name", ["classic-two", "setenta-four"])
def test_a_reviewed_play_opens_in_the_editor_as_its_player_saw_it(name):
    tab = Tab.at(cut(name, 1, 36)).press("review").press("show-play", 13).press("show-pane", "candidates")
    review, view = tab.screen, tab.screen.walk.view
    assert ranked(tab.press("analyse"))
    assert (tab.screen.editor.setup, cards_shown(tab)) == (setup_of(view), view.hand | view.table)
    assert tab.press("back").screen is review


def test_a_puzzle_opens_in_the_editor_only_once_it_is_answered():
    tab = opened("puzzles")
    exercise = tab.screen.exercise
    assert not tab.offers("analyse")
    assert answer(tab, is_right=True).press("analyse").route == position_route(setup_of(exercise.position))
    assert tab.press("back").screen.exercise is exercise


@pytest.mark.parametrize("seed", range(6))
def test_any_taps_at_any_moment_of_the_work_keep_the_address_true_and_the_words_spanish(seed):
    chance, start = random.Random(seed), parse_record(LAST_HAND)
    setup = setup_of(start.view(start.to_play)) if seed % 3 == 0 else Setup()
    tab = Tab(route=position_route(setup), language="es")
    board, tab.device.is_large = tab.screen, seed % 2 == 0
    for _tap in range(250):
        by_name = {}
        for name, value in tab.within_reach():
            by_name.setdefault(name, []).append(value)
        if not tab.dialogs and (shown := cards_in(cards_shown(tab))):
            by_name["card"] = by_name["pick"] = [*map(format_card, shown)]
        rare = {"clear", "place-rest", "seat-count"} if chance.random() < 0.9 else set()
        leaving = {"menu", "help", "settings", *["back"] * (tab.screen is board)}
        name = chance.choice(sorted(by_name.keys() - rare - leaving))
        tab.press(name, chance.choice(by_name[name]))
        for _slice in range(chance.choice([0, 3, 60])):
            tab.advance()
        assert not {"the", "of"} & {
            word for node in tab.session.draw().page for word in text_of(node).split()
        }
    assert Tab(route=board.route).screen.editor.setup == board.editor.setup

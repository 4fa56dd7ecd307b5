import re

import pytest

from escoba.engine.cards import COINS, SEVEN_OF_COINS, cards_in, holds, value_of
from escoba.engine.notation import format_cards, parse_move
from escoba.features.tutorial.lessons import LESSONS
from tests.support.positions import record
from tests.support.screens import on_show
from tests.support.tabs import Tab

TOPICS = [lesson.topic for lesson in LESSONS]
COURTS = {"Sota": 8, "Caballo": 9, "Rey": 10}


def at(topic, tab=None):
    """With no topic, at the end."""
    tab = (tab or Tab(route="")).navigate("tutorial")
    for lesson in LESSONS[: TOPICS.index(topic) if topic else None]:
        tab.play(lesson.play)
        tab.wait()
    return tab


def test_the_lessons_can_be_followed_to_the_count_and_touch_no_save():
    tab = Tab()
    tab.take_turns(1)
    saved = dict(tab.storage.items)
    tab.navigate("tutorial")
    for step, lesson in enumerate(LESSONS):
        assert (tab.state, tab.screen.step) == ("your-turn", step)
        assert set(format_cards(tab.screen.wanted)) == set(lesson.play.split("+"))
        assert {lesson.title, lesson.text, lesson.instruction} <= on_show(tab)
        assert lesson.text in tab.screen.advice() and lesson.instruction in tab.screen.advice()
        tab.play(lesson.play)
        assert (tab.screen.step, tab.screen.wanted) == (step, 0)
        tab.wait()
    for action in ("next-round", "undo", "hint"):
        assert not tab.offers(action)
    assert (tab.state, tab.dialogs, tab.storage.items) == ("round-over", [], saved)


def test_the_goal_comes_first_and_the_player_wins_each_point_that_is_taught():
    tab = at(None)
    scored = [category.name for category in tab.scene.position.score()]
    assert (TOPICS[0], set(scored) - set(TOPICS), tab.match.points) == ("goal", set(), ((len(scored), 0),))


@pytest.mark.parametrize("lesson", LESSONS, ids=TOPICS)
def test_an_instruction_names_the_cards_of_its_play_with_the_hand_card_first(lesson):
    move = parse_move(lesson.play)
    words = re.findall(r"\b(?:\d|Sota|Caballo|Rey)\b", lesson.instruction)
    own, *taken = (COURTS.get(word) or int(word) for word in words)
    assert (own, sorted(taken)) == (value_of(move.card), sorted(map(value_of, cards_in(move.taken))))


def test_no_court_seven_of_coins_or_sweep_is_met_before_its_lesson():
    def in_sight(topic):
        view = at(topic).scene.position
        return view.hand | view.table

    assert max(map(value_of, cards_in(in_sight("goal")))) < 8
    assert next(topic for topic in TOPICS if holds(in_sight(topic), SEVEN_OF_COINS)) == "seven-of-coins"
    assert [at(topic).match.round.sweeps for topic in ("sweeps", "leftovers")] == [(0, 0), (1, 0)]


def test_what_the_lessons_say_of_their_cards_is_true():
    for topic in ("leaving", "leftovers"):
        assert not any(move.taken for move in at(topic).scene.position.legal_moves())
    most = max(at("cards").scene.position.legal_moves(), key=lambda move: move.taken.bit_count())
    assert parse_move(LESSONS[TOPICS.index("cards")].play).taken == most.taken
    fives = [move.taken for move in at("coins").scene.position.legal_moves() if value_of(move.card) == 10]
    assert sorted((format_cards(taken), bool(taken & COINS)) for taken in fives) == [
        (["5e"], False),
        (["5o"], True),
    ]
    left = at("leftovers").match.round
    assert at(None).match.round.piles[0] == left.piles[0] | left.table | left.hands[0] | left.hands[1]


def test_another_legal_play_is_turned_down_kindly():
    tab = at("coins")
    before = tab.match
    tab.play("10c+5e")
    assert (tab.match, tab.scene.prompt.detail) == (before, "A fair play, but try the marked cards.")


def test_the_prompt_follows_the_selection():
    tab = at("goal")
    tab.pick("6c+7e")
    assert "Tap a card again to put it back." in on_show(tab)
    tab.pick("7e+4e+5b")
    assert "Now tap Play card." in on_show(tab)


def test_the_card_that_the_player_is_told_to_drag_plays_by_itself():
    tab = at("leaving").press("drop", "4b")
    tab.wait()
    assert TOPICS[tab.screen.step] == "cards"


def opponent_and_target(tab):
    return tab.route, tab.game.players.name(1), tab.match.rules.target, tab.game.has_begun


def test_it_ends_in_one_round_with_nico_as_does_a_rematch_and_later_matches_are_whole():
    tab = at(None).press("play-match")
    assert opponent_and_target(tab) == ("play", "Nico", 1, False)
    assert opponent_and_target(tab.finish_match().press("score").press("new-deal")) == (
        "play",
        "Nico",
        1,
        False,
    )
    assert tab.saves.options.rules.target == 15


def test_a_finished_match_is_kept():
    tab = Tab.at(record("classic-two"))
    finished = tab.match
    at(None, tab).press("play-match")
    assert (tab.game.players.name(1), finished in tab.saved_matches()) == ("Nico", True)


def test_a_match_under_way_is_put_aside_only_after_asking_and_is_kept():
    tab = Tab()
    tab.take_turns(1)
    match = tab.match
    assert at(None, tab).press("play-match").close_dialogs().saves.matches.current.match == match
    tab.press("play-match").press("confirm-new-deal")
    assert (opponent_and_target(tab), match in tab.saved_matches()) == (("play", "Nico", 1, False), True)

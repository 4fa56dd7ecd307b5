from escoba.engine.notation import format_cards
from escoba.features.tutorial.lessons import LESSONS
from tests.support.positions import record
from tests.support.screens import on_show
from tests.support.tabs import Tab


def test_the_lessons_can_be_followed_to_the_count_and_touch_no_save():
    tab = Tab()
    tab.take_turns(1)
    saved = dict(tab.storage.items)
    tab.navigate("tutorial")
    for step, lesson in enumerate(LESSONS):
        assert (tab.state, tab.screen.step) == ("your-turn", step)
        assert set(format_cards(tab.screen.wanted)) == set(lesson.play.split("+"))
        tab.play(lesson.play)
        assert (tab.screen.step, tab.screen.wanted) == (step, 0)
        tab.wait()
    for action in ("next-round", "undo", "hint", "pause", "score"):
        assert not tab.offers(action)
    assert (tab.state, tab.dialogs, tab.storage.items) == ("round-over", [], saved)
    assert (tab.match.round.sweeps[0], tab.match.round.last_capturer) == (2, 0)


def test_another_legal_play_is_turned_down_kindly():
    tab = Tab(route="tutorial")
    before = tab.match
    tab.play("5c+10b")
    assert (tab.match, tab.scene.prompt.detail) == (before, "A fair play, but try the marked cards.")


def test_the_card_that_the_player_is_told_to_drag_plays_by_itself():
    tab = Tab(route="tutorial")
    tab.play(LESSONS[0].play)
    tab.wait()
    tab.press("drop", "4o")
    tab.wait()
    assert tab.screen.step == 2


def at_the_end(tab):
    tab.navigate("tutorial")
    for lesson in LESSONS:
        tab.play(lesson.play)
        tab.wait()
    return tab


def test_play_a_match_deals_a_first_one():
    tab = at_the_end(Tab(route="")).press("play-match")
    assert (tab.route, tab.game.has_begun, len(tab.saved_matches())) == ("play", False, 1)


def test_play_a_match_deals_a_new_one_after_a_finished_match_and_keeps_that():
    tab = Tab.at(record("classic-two"))
    finished = tab.match
    assert "Play a match" in on_show(at_the_end(tab))
    tab.press("play-match")
    assert (tab.route, tab.game.has_begun, finished in tab.saved_matches()) == ("play", False, True)


def test_a_match_under_way_is_offered_as_such():
    tab = Tab()
    tab.take_turns(1)
    match = tab.match
    assert on_show(at_the_end(tab)) & {"Play a match", "Continue your match"} == {"Continue your match"}
    assert tab.press("play-match").match == match

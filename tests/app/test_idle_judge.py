"""Plays are judged in the quiet moments of a match, so that its review opens at once."""

import pytest

from escoba.game.coach.marking import mark_play
from escoba.game.game import plays_in
from escoba.slices import finish
from escoba.storage.coaching import latest_skills
from tests.support.devices import MemoryStorage
from tests.support.nostr_world import World
from tests.support.screens import on_show
from tests.support.tabs import Tab


def marks_in(storage):
    saves = Tab(storage, "").saves
    return saves.recent_marks.of(saves.matches.current_key, saves.matches.current.match)


def under_way(turns=3):
    tab = Tab.dealing("person", "easy")
    tab.take_turns(turns)
    return tab


@pytest.fixture(scope="module")
def judged():
    """What is stored after a short match that was played to its end."""
    tab = Tab.dealing("person", "easy", target=5).finish_match().idle()
    return tab.storage.items


def test_every_play_so_far_is_judged_and_nothing_is_shown():
    tab = under_way()
    before = on_show(tab)
    tab.idle()
    assert on_show(tab) == before
    assert marks_in(tab.storage) == {
        place: finish(mark_play(tab.match, place)) for place in range(plays_in(tab.match))
    }


def test_it_waits_while_the_tab_is_hidden_or_the_computer_thinks():
    tab = Tab.dealing("person", "master")
    tab.take_turns(1)
    tab.device.is_hidden = True
    assert tab.session.idle_work() is None
    tab.device.is_hidden = False
    tab.play()
    while tab.wait_ms:
        tab.advance()
    assert (tab.wait_ms, tab.session.idle_work()) == (0, None)
    tab.do_chores()
    assert tab.session.idle_work()


def test_a_play_that_is_undone_loses_its_mark():
    tab = under_way().idle()
    kept = plays_in(tab.match) - 2
    first = tab.match.round.moves[kept]
    tab.press("undo")
    other = next(move for move in tab.match.round.legal_moves() if move != first)
    replayed = tab.match.play(other)
    assert list(tab.saves.recent_marks.of(tab.saves.matches.current_key, replayed)) == list(range(kept))


def test_a_finished_match_has_its_summary_and_its_review_has_nothing_left_to_mark(judged):
    tab = Tab(MemoryStorage(judged))
    [skill] = latest_skills(tab.saves, 5)
    assert (skill.date, skill.rounds) == (tab.game.date, len(tab.match.points))
    tab.navigate(f"review/{tab.saves.matches.current_key}")
    assert (tab.screen.review.due(0), tab.screen.review.skill) == (None, skill)


def test_practice_is_judged_but_does_not_count():
    tab = Tab.dealing("person", "easy", target=5)
    tab.take_turns(1)
    tab.press("undo").finish_match().idle()
    assert (len(marks_in(tab.storage)), latest_skills(tab.saves, 5)) == (plays_in(tab.match), [])


def test_an_online_match_is_judged_only_afterwards():
    world = World()
    host, _guest = world.table("Ana", "Luis", target=5)
    world.play(4)
    assert "escoba:marks" not in host.idle().storage.items
    world.finish()
    assert len(latest_skills(host.idle().saves, 5)) == 1


@pytest.mark.parametrize("damage", ["", "[]", '{"format":1,"matches":3}', '{"format":9,"matches":{}}'])
def test_damaged_marks_are_worked_out_again_without_a_word(damage):
    storage = under_way(1).idle().storage
    whole = marks_in(storage)
    storage.items["escoba:marks"] = damage
    tab = Tab(storage)
    tab.take_turns(1)
    assert (whole.items() <= marks_in(tab.idle().storage).items(), tab.notice) == (True, None)


def test_marks_that_do_not_fit_are_no_cause_for_alarm():
    tab = under_way()
    tab.do_chores()
    tab.storage.full = True
    assert (tab.idle().notice, "escoba:marks" in tab.storage.items) == (None, False)


def test_deleting_a_match_deletes_its_summary_and_marks(judged):
    tab = Tab(MemoryStorage(judged), "history")
    tab.press("delete-match").press("confirm-delete-match")
    assert [key for key in tab.storage.items if "skill" in key or "marks" in key] == []

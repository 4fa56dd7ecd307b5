import json
from datetime import timedelta

import pytest

from escoba.engine.notation import format_move
from escoba.engine.rules import CLASSIC, RULE_SETS, SETENTA
from escoba.game.coach.drill import DrillDay
from escoba.game.coach.grading import judge
from escoba.game.coach.habits import HABITS
from escoba.slices import finish
from escoba.storage.coaching import mistakes_due
from escoba.storage.schema import DRILL
from tests.support.devices import TODAY, MemoryStorage
from tests.support.mistakes import bad_match, keep
from tests.support.paths import frozen
from tests.support.solving import answer, opened, says
from tests.support.tabs import Tab


def after_matches(*matches):
    tab = Tab(route="")
    return tab, [keep(tab.saves, *match) for match in matches]


def view_at(game, place):
    return game.match.rewound(*divmod(place, 36)).view(0)


def at_progress(tab):
    tab.navigate("progress").session.draw()
    return tab.do_chores()


def drilled(tab, *, is_right):
    answer(tab, is_right=is_right).wait()
    return tab


@pytest.mark.parametrize(
    ("seed", "players", "rules"),
    [
        (2, 2, CLASSIC),
        (1, 3, RULE_SETS["argentina"]),
        (1, 4, RULE_SETS["bonus"]),
        (3, 4, SETENTA._replace(partners=False)),
    ],
)
def test_a_play_is_right_when_the_coach_finds_no_fault(seed, players, rules):
    game, skill = bad_match(seed, players, rules)
    view, outcomes = view_at(game, skill.costly[0].place), set()
    for move in view.legal_moves()[:4]:
        tab = after_matches((game, skill))[0].navigate("drill")
        assert tab.scene.position == view
        tab.play(format_move(move))
        tab.wait()
        is_right = not finish(judge(view, move)).is_fault
        assert (says(tab, "Right!"), tab.saves[DRILL].get().mistakes[0].rights) == (is_right, is_right)
        assert says(tab, "In the match:") or says(tab, "the same in the match")
        outcomes.add(is_right)
    assert outcomes == {True, False}


def test_a_mistake_comes_back_without_its_match_until_it_is_learnt():
    tab, (key,) = after_matches(bad_match(1))
    drilled(tab.navigate("drill"), is_right=False).saves.matches.remove(key)
    assert says(drilled(tab.press("next-round"), is_right=True), "comes back tomorrow")
    for day, news in ((1, "in 3 days"), (4, "in 7 days"), (11, "Learnt")):
        assert says(
            opened("drill", tab.storage, today=TODAY + timedelta(day - 1)), "next comes back tomorrow"
        )
        assert says(drilled(opened("drill", tab.storage, today=TODAY + timedelta(day)), is_right=True), news)
    assert says(opened("drill", tab.storage, today=TODAY + timedelta(99)), "When you finish a match")


def test_a_miss_waits_for_the_others_and_the_end_offers_puzzles_on_the_theme():
    tab = after_matches(bad_match(2))[0].navigate("train")
    assert says(tab, "2 for today")
    missed = drilled(tab.press("drill"), is_right=False).scene.position
    assert drilled(tab.press("next-round"), is_right=True).scene.position != missed
    assert drilled(tab.press("next-round"), is_right=True).scene.position == missed
    assert tab.press("next-round").offers("go", "puzzles/missing-sweeps")
    assert says(tab.press("back"), "None due")


def test_a_review_gets_its_own_matchs_mistake_first_and_is_returned_to():
    (older, older_skill), (newer, newer_skill) = bad_match(0), bad_match(1)
    tab, keys = after_matches((older, older_skill), (newer, newer_skill))
    drilled(tab.navigate(f"drill/sevens/{keys[0]}"), is_right=False)
    assert tab.scene.position == view_at(older, older_skill.costly[0].place)
    review = tab.navigate(f"review/{keys[1]}/1").screen
    tab.session.go("drill/sevens")
    assert tab.scene.position == view_at(newer, newer_skill.costly[0].place)
    assert drilled(tab, is_right=True).press("back").screen is review
    assert tab.navigate("drill/sevens").scene.position == view_at(older, older_skill.costly[0].place)


def test_a_second_tab_moves_on_from_a_mistake_that_was_drilled():
    first = after_matches(bad_match(2))[0].navigate("drill")
    second = opened("drill", first.storage)
    drilled(first, is_right=True)
    assert second.session.follow_other_tabs()
    assert second.scene.position != first.scene.position
    assert mistakes_due(drilled(second, is_right=True).saves, DrillDay(TODAY)) == 0


@pytest.mark.parametrize("route", ["drill/nonsense", "drill/cards/match:none", "drill//x"])
def test_a_damaged_position_or_address_is_passed_over(route):
    saved = frozen("drill-1")
    saved["mistakes"][0] |= {"position": {"format": 1}, "rights": 0, "habit": "cards"}
    tab = opened(route, MemoryStorage({"escoba:drill": json.dumps(saved)}))
    assert (tab.route.startswith("drill"), tab.state) == (True, "menu")
    assert len(tab.navigate("").exported("export-backup")["drill"]["mistakes"]) == 1


@pytest.mark.parametrize("habit", HABITS)
def test_as_many_are_asked_as_progress_promises_whichever_habit_leads(habit):
    tab, asked = after_matches(bad_match(0))[0], []
    assert says(at_progress(tab), "3 for today")
    tab.navigate(f"drill/{habit}")
    while tab.state == "your-turn":
        drilled(tab, is_right=True).press("next-round")
        asked.append(max(tab.saves[DRILL].get().mistakes, key=lambda one: one.turn).habit)
    assert (len(asked), asked) == (3, sorted(asked, key=lambda one: one != habit))


def test_one_put_right_before_midnight_waits_for_the_morning_on_every_screen():
    tab = after_matches(bad_match(1))[0]
    drilled(tab.at_hour(23).navigate("drill"), is_right=True)
    tab.device.date += timedelta(1)
    assert says(tab.at_hour(0), "It comes back in the morning")
    assert says(tab.navigate("train"), "None due")
    assert not says(at_progress(tab), "for today")
    assert says(tab.navigate("drill"), "The next comes back in the morning")
    assert tab.at_hour(3).state == "menu"
    assert (tab.at_hour(4).state, tab.notice) == ("your-turn", None)
    assert says(drilled(tab, is_right=True), "in 3 days")

"""Playing the twenty."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from escoba.engine.notation import format_cards, format_move
from escoba.engine.record import format_record, parse_record
from escoba.features.studies.screen import StudyScreen
from escoba.game.studies import own_study
from escoba.storage.schema import OWN_STUDIES
from tests.support.brute_force import Game
from tests.support.devices import TODAY
from tests.support.positions import record
from tests.support.screens import nodes_in, parts_of, text_of
from tests.support.studies import COURSE
from tests.support.tabs import Tab


def statuses(tab):
    tab.navigate("studies")
    return [entry.status for entry in tab.screen.overview.entries]


def test_all_twenty_say_what_they_are_for_and_each_unlocks_just_the_next():
    def text(name):
        return text_of(parts_of(tab.session.draw().page, name)[0])

    tab = Tab(route="study/1")
    for number, study in enumerate(COURSE, 1):
        assert (tab.route, tab.state) == (f"study/{number}", "your-turn")
        assert (text("h1"), text("report")) == (f"{study['id']}. {study['title']}", study["intro"])
        goal = f"win the round by {study['target']}" if study["target"] else "don't lose the round"
        assert goal in text("target")
        tab.solve()
        assert (tab.state, tab.source.attempt.margin) == ("round-over", study["target"])
        assert text("result").startswith("Solved")
        assert study["explanation"] in text("result")
        assert statuses(Tab(tab.storage, "")) == (["solved"] * number + ["open"] + ["locked"] * 19)[:20]
        tab.press("next-round")
    assert (tab.route, tab.state) == ("study/20", "round-over")
    tab.press("back")
    rows = nodes_in(Tab(tab.storage, tab.route).session.draw().page)
    assert [*filter(None, (row.attributes.get("data-status") for row in rows))] == ["solved"] * 20


@pytest.mark.parametrize("number", range(1, 21))
def test_every_line_is_judged_by_its_margin_against_the_best_defence(number):
    def explore(game):
        for move, margin in game.margins().items():
            tab.play(move)
            tab.wait()
            after = Game(format_record(tab.match))
            assert after.margin(0) == margin
            if any(after.hands):
                explore(after)
            else:
                assert tab.source.attempt.is_solved == (margin == COURSE[number - 1]["target"])
            tab.press("undo")

    tab = Tab.in_study(number)
    explore(Game(COURSE[number - 1]))
    assert tab.source.attempt.moves == ()


@pytest.mark.parametrize(
    ("route", "cause"),
    [
        ("study/2", "Study 2 is locked"),
        ("study/0", "from 1 to 20"),
        ("study/21", "from 1 to 20"),
        ("study/²", "from 1 to 20"),
        ("study", "from 1 to 20"),
    ],
)
def test_a_locked_or_unknown_study_shows_the_list_and_says_why(route, cause):
    tab = Tab(route=route)
    assert (tab.state, tab.route, tab.storage.items) == ("menu", "studies", {})
    assert cause in tab.notice.text


def test_a_failure_unlocks_nothing_and_a_later_one_locks_nothing():
    tab = Tab(route="study/1")
    tab.play("5b+10c")
    tab.wait()
    tab.press("next-round")
    assert (tab.route, tab.state, tab.source.attempt.is_solved) == ("study/1", "round-over", False)
    assert statuses(tab)[:2] == ["open", "locked"]
    for move in ("5b+10o", "5b+10c"):
        tab.navigate("study/1")
        tab.play(move)
        tab.wait()
    assert statuses(tab)[:3] == ["solved", "open", "locked"]


def test_undo_goes_back_a_turn_at_a_time_and_never_before_the_study():
    tab = Tab.in_study(20)
    tab.solve()
    lengths = []
    for _ in range(4):
        tab.press_if_offered("undo")
        lengths.append(len(tab.match.round.moves))
    assert (lengths, tab.state) == ([34, 32, 30, 30], "your-turn")


def test_the_refutation_starts_at_the_play_that_lost_the_target_and_changes_nothing():
    tab = Tab.in_study(20)
    for move in ("2o", "7o+4o+4b", "10o"):
        tab.play(move)
        tab.wait()
    saved, attempt = dict(tab.storage.items), tab.source.attempt
    tab.press("refutation")
    assert format_cards(tab.scene.view.hand) == ["7o", "10o"]
    shown = []
    for _ in range(9):
        shown.append((len(tab.scene.view.moves), tab.scene.prompt.headline))
        for action in ("undo", "next-round", "step-on"):
            tab.press_if_offered(action)
    assert [plays for plays, _ in shown] == [32, 33, 34, 35, 36, 36, 36, 36, 36]
    assert (shown[1][1], shown[-1][1]) == ("The seven of Coins!", "You lose the round by 1")
    assert (tab.state, tab.wait_ms) == ("round-over", None)
    tab.press("end-walkthrough")
    assert (tab.storage.items, tab.scene.view) == (saved, attempt.match.view(0))


def test_choices_are_compared_only_afterwards_and_each_can_be_shown():
    tab = Tab.in_study(16)
    for action in ("compare", "refutation"):
        tab.press_if_offered(action)
    assert (tab.dialogs, tab.source.walkthrough) == ([], None)
    tab.solve()
    tab.press("compare")
    listed = {format_move(choice.move): choice.margin for choice in tab.dialog.choices}
    assert listed == Game(COURSE[15]).margins()
    assert list(listed.values()) == sorted(listed.values(), reverse=True)
    tab.press("show-line", "4c+7o+2c+2b")
    assert tab.dialogs == []
    assert "¡Escoba!" in [step.words().headline for step in tab.source.walkthrough.moments]


def test_a_study_leaves_the_match_alone():
    tab = Tab()
    tab.take_turns(2)
    match = tab.match
    tab.navigate("study/1")
    tab.reach("restart")
    tab.solve()
    tab.reach("menu").press("continue")
    assert (tab.match, tab.saved_matches(), tab.route) == (match, [match], "play")


GESTURES = st.sampled_from(
    [(action, "") for action in ("play", "advance", "advance", "next-capture", "hint", "undo", "restart")]
    + [
        (action, "")
        for action in ("next-round", "compare", "close", "refutation", "step-on", "pause", "share")
    ]
    + [("go", route) for route in ("study/9", "study/20", "daily", "practice/hold-back", "studies", "play")]
    + [("turn", "")] * 8
)


def standing(tab):
    return tab.source.attempt, tab.source.progress


@settings(max_examples=150)
@given(st.lists(GESTURES, min_size=10, max_size=40))
def test_whatever_is_tapped_a_reload_resumes_exactly(gestures):
    tab = Tab.in_study(20)
    last_seen = {tab.route: standing(tab)}
    for action, value in gestures:
        if action == "go":
            tab.navigate(value)
        elif action == "advance":
            tab.advance()
        elif action != "turn":
            tab.press(action) if tab.offers(action) else tab.press_if_offered(action)
        elif tab.state == "your-turn" and not tab.dialogs:
            tab.play()
            tab.wait()
        tab.deliver_pool()
        if isinstance(tab.screen, StudyScreen):
            last_seen[tab.route] = standing(tab)
    # Every study that the run went through, wherever it ended.
    for route, seen in last_seen.items():
        reloaded = Tab(tab.storage, route).deliver_pool()
        assert (reloaded.route, reloaded.notice, standing(reloaded)) == (route, None, seen)


def test_a_long_comparison_runs_in_slices_and_is_shown_a_page_at_a_time():
    tab, study = Tab(route=""), own_study(parse_record(record("crowded-last-hand")), TODAY)
    tab.saves[OWN_STUDIES].add(study, study.name)
    tab.navigate(study.name).take_turns(3)
    assert (tab.press("compare").wait_ms, tab.press("close").wait_ms) == (0, None)
    assert len(tab.press("compare").wait()) > 5
    while tab.offers("more-choices"):
        tab.press("more-choices")
    assert [name for name, _value in tab.within_reach()].count("show-line") == 99

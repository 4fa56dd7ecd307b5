import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from escoba.engine.rules import SETENTA
from escoba.features.help.topics import rules_help
from escoba.game.players import DUEL
from escoba.slices import finish
from escoba.ui.table.report import report
from escoba.ui.table.selection import Selection
from tests.support.positions import after, cards, cut, dealt, record
from tests.support.tabs import Tab

OPEN = dealt("5o 2c 3c", "1b 2b 3b", table="10b 1c 9e 8e")


def headlines(prompts):
    return [prompt.headline for prompt in prompts if prompt.tone == "news"]


@pytest.mark.parametrize(
    ("picks", "headline", "detail"),
    [
        ("5o+1c+9e", "5 + 1 + 9 = 15", "Capture 1 of 2"),
        ("9e+1c+5o", "5 + 9 + 1 = 15", "Capture 1 of 2"),
        ("5o+1c", "5 + 1 = 6", "9 missing"),
        ("5o+10b+8e", "5 + 10 + 8 = 23", "8 over"),
        ("5o+10b+8e+8e", "5 + 10 = 15", "Capture 2 of 2"),
        ("2c", "2 of Cups", "stay on the table"),
    ],
)
def test_the_running_sum_follows_the_picks(picks, headline, detail):
    tab = Tab.at(OPEN)
    tab.pick(picks)
    assert tab.scene.prompt.headline == headline
    assert detail in tab.scene.prompt.detail


@pytest.mark.parametrize(
    ("picks", "reason"),
    [("10b", "from your hand"), ("5o", "must capture"), ("5o+9e", "1 missing"), ("2c+10b+9e", "6 over")],
)
def test_an_invalid_selection_is_refused_before_any_card_moves(picks, reason):
    tab = Tab.at(OPEN)
    tab.play(picks)
    assert (tab.match, tab.state, tab.scene.prompt.tone) == (OPEN, "your-turn", "refused")
    assert reason in tab.scene.prompt.detail


@pytest.mark.parametrize("picks", ["5o+1c+9e", "5o+9e+1c", "9e+5o+1c", "2c+1c+9e+5o"])
def test_a_capture_is_accepted_in_any_order_of_selection(picks):
    tab = Tab.at(OPEN)
    tab.play(picks)
    assert tab.match == after(OPEN, "5o+1c+9e")


def test_a_card_that_cannot_capture_is_left_without_asking():
    tab = Tab.at(OPEN)
    tab.play("2c")
    assert (tab.match, tab.dialogs) == (after(OPEN, "2c"), [])


def test_a_hidden_card_cannot_be_picked():
    tab = Tab.at(OPEN)
    tab.pick("1b+7o")
    assert tab.scene.selection == Selection()


def test_the_ace_of_coins_counts_as_a_selected_card():
    tab = Tab.at(dealt("1o 2c 3c", "1b 2b 3b", table="10e 10c 10b 9e"))
    tab.play("1o")
    assert tab.match.round.table == cards("1o 10e 10c 10b 9e")


def test_next_capture_cycles_through_every_legal_set():
    tab = Tab.at(record("crowded-table"))
    seen = []
    for _ in range(325):
        tab.press("next-capture")
        seen.append(tab.scene.selection.move)
    assert seen == [*tab.match.round.legal_moves(), seen[0]]


def test_the_computers_capture_is_held_on_the_table_and_then_stays_reported():
    tab = Tab.at(dealt("2c 3c 4c", "5o 1b 2b", table="10b 9c 9e 9b"))
    tab.play("2c")
    tab.advance()
    assert tab.scene.moments[0].marked == cards("5o 10b") == tab.scene.view.table & cards("5o 10b")
    assert (tab.scene.prompt.headline, tab.wait_ms >= 1250) == ("5 + 10 = 15", True)
    tab.wait()
    assert report(tab.scene.view, DUEL) == ("Computer captured", (4, 39))


def test_a_sweep_is_announced_but_a_card_left_on_the_empty_table_is_not():
    tab = Tab.at(dealt("1o 2c 3c", "1b 2b 3b", table="2e 3e 4e 5e"))
    tab.play("1o+2e+3e+4e+5e")
    assert headlines(tab.wait()) == ["¡Escoba!"]
    assert report(tab.scene.view, DUEL).text == "Computer left the 1 of Batons."


@pytest.mark.parametrize(
    ("table", "headline"), [("1e 2e 4e 8e", "15 on the table!"), ("7e 8e 6e 9e", "30 on the table!")]
)
def test_an_opening_sweep_is_shown_and_announced(table, headline):
    tab = Tab.at(dealt("1o 2o 3o", "1b 2b 3b", table=table))
    assert tab.scene.view.table == cards(table)
    assert headlines(tab.wait()) == [headline]
    assert (tab.state, tab.scene.view.table) == ("your-turn", 0)


def test_the_last_hand_and_the_leftovers_are_announced():
    tab = Tab.at(cut("classic-two", 1, 29))
    tab.play("9e")
    tab.wait()
    assert (tab.state, tab.scene.prompt.headline) == ("your-turn", "Last hand")
    tab = Tab.at(cut("classic-two", 1, 35))
    tab.play("8b")
    assert tab.scene.view.totals == (0, 0)
    assert headlines(tab.wait()) == ["Leftovers to Inés"]
    assert (tab.state, tab.scene.view.totals) == ("round-over", (0, 4))


@pytest.mark.parametrize("suspension", ["pause", "help", "score", "background"])
def test_the_computer_can_be_suspended(suspension):
    tab = Tab.at(OPEN)
    tab.play("2c")
    tab.device.is_hidden = suspension == "background"
    if not tab.device.is_hidden:
        tab.reach(suspension)
    tab.advance()
    assert (tab.wait_ms, len(tab.match.round.moves)) == (None, 1)
    tab.device.is_hidden = False
    tab.close_dialogs().wait()
    assert len(tab.match.round.moves) == 2


@settings(max_examples=8)
@given(st.randoms(use_true_random=False), st.sampled_from(["easy", "medium"]))
def test_undo_retraces_a_whole_match_and_the_same_plays_get_the_same_replies(chance, level):
    tab, turns = Tab.dealing("person", level), []
    while tab.wait() or tab.state != "match-over":
        if tab.press_if_offered("next-round").state == "your-turn":
            turns.append(tab.match)
            for _ in range(chance.randrange(3)):
                tab.press("next-capture")
            tab.press("play") if tab.scene.selection.cards else tab.play()
    end = tab.match
    for earlier in reversed(turns):
        tab.press("undo")
        assert (tab.match, tab.state, tab.scene.selection) == (earlier, "your-turn", Selection())
    game = tab.game
    for position in end.rounds:
        game = game if game.match.to_play is not None else game.next_round()
        for move in position.moves:
            game = game.play(finish(game.think()) if game.match.to_play == 1 else move)
    assert game.match == end


def test_restart_asks_first_and_repeats_even_an_imported_matchs_deals():
    tab = Tab.at(cut("classic-two", 3, 7))
    before = tab.match
    tab.reach("restart")
    assert (tab.match, tab.offers("confirm-restart")) == (before, True)
    tab.press("confirm-restart")
    tab = Tab(tab.storage)
    assert (len(tab.match.rounds), tab.match.round.moves) == (1, ())
    tab.take_turns(37)
    assert [position.deck for position in tab.match.rounds] == [position.deck for position in before.rounds]


def test_new_deal_asks_only_when_a_match_is_under_way_and_keeps_that_match():
    tab = Tab()
    untouched = tab.match
    tab.reach("new-deal")
    assert tab.saved_matches() == [tab.match] != [untouched]
    tab.take_turns(1)
    begun = tab.match
    tab.reach("new-deal")
    assert (tab.match, tab.offers("confirm-new-deal")) == (begun, True)
    tab.press("confirm-new-deal")
    assert tab.saved_matches() == [tab.match, begun]


def test_restarting_a_finished_match_keeps_its_result():
    tab = Tab.at(record("classic-two"))
    tab.reach("restart")
    assert [match.totals for match in tab.saved_matches()] == [(0, 0), (17, 14)]


def test_the_play_route_deals_by_the_players_own_rules():
    tab = Tab(route="new")
    tab.choose(rules="setenta")
    tab.navigate("play")
    assert (tab.match.rules, tab.match.players) == (SETENTA, 2)


def test_an_update_is_offered_only_between_rounds():
    tab = Tab.at(cut("classic-two", 1, 35))
    tab.device.is_update_ready = True
    assert tab.notice is None
    tab.play()
    assert tab.notice is None
    tab.wait()
    assert tab.notice.name == "update"


def test_help_gives_the_rules_in_force():
    text = str(rules_help(SETENTA._replace(target=31, opening="pairs")))
    assert all(part in text for part in ("31 points", "best setenta", "nobody scores", "two fifteens"))
    assert "most sevens" not in text

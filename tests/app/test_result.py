"""The end of a match."""

import pytest

from escoba.app.result import scoreboard
from escoba.engine.rules import RULE_SETS
from escoba.game.ladder.stars import BARS
from escoba.game.players import Players, Seat, against
from escoba.game.regulars import REGULARS
from escoba.ui.regulars.reactions import Reaction
from tests.support.climbing import full_win
from tests.support.devices import MemoryStorage
from tests.support.endings import ONE_ROUND, duels, won_by
from tests.support.histories import unpacked_saves
from tests.support.nostr_world import World
from tests.support.positions import cut, record
from tests.support.screens import amounts, nodes_in, on_show, text_of
from tests.support.tabs import Tab

PAIRS = Players((Seat(), Seat("easy"), Seat("sevens"), Seat("master")))
SHARED = Players((Seat(None, "Ana"), Seat(None, "Luis"), Seat("easy")))


def after(*games):
    return Tab(MemoryStorage(unpacked_saves(games)))


def outcome(tab):
    return tab.session.draw().page[-1].attributes["data-outcome"]


@pytest.mark.parametrize(
    ("players", "side", "heading", "told"),
    [
        (against("easy", 2), 0, "You win!", "won"),
        (against("easy", 2), 1, "Paco wins the match", "lost"),
        (PAIRS, 0, "You and Curro win!", "won"),
        (PAIRS, 1, "Paco and Rosa win the match", "lost"),
        (SHARED, 1, "Luis wins!", "won"),
        (SHARED, 2, "Paco wins the match", "lost"),
    ],
)
def test_only_a_win_by_someone_at_this_device_is_cheered_and_shared(players, side, heading, told):
    tab = after(game := won_by(side, players))
    assert {heading, *map(str, game.match.totals)} <= on_show(tab)
    assert (outcome(tab), tab.offers("share-picture")) == (told, told == "won")
    assert all(
        map(tab.offers, ("challenge" if "Up a rung! 1 of 8" in on_show(tab) else "new-deal", "review"))
    )
    assert all(map(tab.press("score").offers, ("undo", "restart", "new-deal", "proof")))


def test_a_one_round_match_says_where_each_point_came_from():
    tab = after(game := won_by(0, against("easy", 2)))
    lists = [node for node in nodes_in(tab.session.draw().page) if node.identity[2] == "final-points"]
    assert tuple(sum(amounts(text_of(node))) for node in lists) == game.match.totals
    assert "Seven of Coins +1" in " ".join(map(text_of, lists))


@pytest.mark.parametrize("plays", [36, None])
def test_a_result_keeps_the_keys_for_undo_and_pause(plays):
    tab = Tab.at(cut("classic-two", 1, plays) if plays else record("classic-two"))
    assert not tab.offers("undo")
    assert tab.press_if_offered("pause").offers("help")
    assert tab.close_dialogs().press_if_offered("undo").state == "your-turn"


def test_a_rung_leads_to_the_next_regular_and_a_second_win_over_one_is_no_rung():
    tab = after(*duels(("beginner", True), ("sweeper", False), ("sweeper", True)))
    assert {"Up a rung! 2 of 8", "Play Paco"} <= on_show(tab)
    assert (tab.press("challenge").game.players, tab.match.rules.target) == (against("easy", 2), 1)
    assert not after(*duels(("beginner", True), ("beginner", True))).offers("challenge")


def test_the_run_counts_back_to_the_last_loss_and_belongs_to_the_latest_match():
    tab = after(*duels(("easy", True), ("easy", False), ("easy", True), ("medium", True)))
    assert "2 wins in a row" in on_show(tab)
    tab.saves.matches.open(tab.saves.matches.names()[-1])
    assert "2 wins in a row" not in on_show(tab.navigate("play"))


def test_beating_all_eight_earns_a_keepsake_and_leads_to_a_full_match_for_the_next_star():
    tab = after(*duels(*((level, True) for level in REGULARS)))
    assert {"Up a rung! 8 of 8", "A win over every regular", "Second star: win a full match."} <= on_show(tab)
    assert (tab.press("challenge").game.players, tab.match.rules.target) == (against("master", 2), 15)


@pytest.mark.parametrize(("player", "stars"), [("counter", 3), ("beginner", 2)])
def test_the_third_star_waits_for_the_rating_even_after_a_reload_and_says_what_was_missing(player, stars):
    tab = after(full_win("medium", 0, by=player))
    assert "Rating your play, for the third star…" in on_show(tab)
    shown = " ".join(on_show(tab.idle()))
    assert (tab.saves.ladder.honours.stars("medium"), "Rating your play" in shown) == (stars, False)
    assert (f"The third star needs {BARS['medium']}." in shown, "A card back" in shown) == (
        stars == 2,
        stars == 3,
    )


def test_a_practice_win_says_so_here_and_in_its_picture():
    *earlier, last = duels(("beginner", True), ("beginner", True), ("easy", True))
    tab = after(*earlier, last.as_practice("undo"))
    assert "This was practice, so the win doesn't count." in on_show(tab)
    assert not tab.offers("challenge")
    assert "2 wins in a row" not in on_show(tab)
    assert tab.press("share-picture").device.shared[-1]["note"].endswith("Practice")


def test_play_again_keeps_this_matchs_players_and_rules_whatever_is_remembered():
    game = won_by(1, SHARED, RULE_SETS["setenta"]._replace(target=1))
    again = after(game).press("new-deal").game
    assert (again.players, again.match.rules, again.is_finished) == (SHARED, game.match.rules, False)
    assert again.seed != game.seed


def test_one_rival_speaks_unless_table_talk_is_off(monkeypatch):
    monkeypatch.setattr(scoreboard, "parting", lambda _players, seat, *_: Reaction("calm", f"Line {seat}"))
    tab = after(won_by(0, PAIRS))
    assert [text for text in on_show(tab) if text.startswith("Line")] == ["Line 1"]
    tab.saves.change_preferences(tab.saves.preferences._replace(table_talk=False))
    assert "Line 1" not in on_show(tab)


def test_the_points_and_the_checks_are_one_tap_away():
    tab = Tab.dealing("person", "easy", target=1).finish_match().press("score")
    assert {"Sweeps", "Check the deck", "Same deals"} <= on_show(tab)


def test_the_picture_is_worded_for_other_people_and_a_failure_is_told():
    tab = after(game := won_by(0, PAIRS)).press("share-picture")
    (picture,) = tab.device.shared
    sides = [(side["name"], side["total"], side["hasWon"]) for side in picture["sides"]]
    own, other = game.match.totals
    assert (picture["title"], sides) == (
        "We won!",
        [("Curro & me", own, True), ("Paco & Rosa", other, False)],
    )
    assert tab.notice is None
    tab.device.can_draw = False
    assert "could not make the picture" in tab.press("share-picture").notice.text


def test_four_sides_each_have_a_total():
    tab = after(game := won_by(0, against("easy", 4), ONE_ROUND._replace(partners=False)))
    sides = tab.press("share-picture").device.shared[0]["sides"]
    assert tuple(side["total"] for side in sides) == game.match.totals


def test_a_resignation_is_not_cheered_and_a_room_keeps_its_rematch():
    world = World()
    ana, luis = world.table("Ana", "Luis")
    ana.resign()
    world.run()
    assert (outcome(ana), outcome(luis)) == ("lost", "walkover")
    assert {"Ana resigned", "Rematch"} <= on_show(luis)
    assert not luis.offers("new-deal")

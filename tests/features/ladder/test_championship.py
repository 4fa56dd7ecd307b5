"""From the last star that it needs to the cup."""

import pytest

from escoba.bots.levels import choose
from escoba.engine.notation import format_move
from escoba.game.ladder.championship import LOST, WON
from tests.support.climbing import honours_saved, played_out
from tests.support.devices import MemoryStorage
from tests.support.histories import backup_from
from tests.support.screens import on_show
from tests.support.tabs import Tab


def with_stars(stars, finals=(), route=""):
    return Tab(MemoryStorage(honours_saved(stars, finals)), route)


def end(tab, *, is_won):
    """The match on the table, at once."""
    players = (("counter", "beginner"), ("medium", "beginner"), ("sevens", "sweeper"))
    games = (played_out(tab.game, *(pair if is_won else pair[::-1])) for pair in players)
    tab.saves.matches.change(next(game for game in games if (game.winner == 0) == is_won))
    return tab.navigate("play")


def test_a_strong_player_who_only_presses_the_main_button_wins_it():
    tab, matches = with_stars("22222211").press("new-deal"), 0
    while not tab.offers("ladder", "champion"):
        tab.wait()
        if tab.state == "your-turn":
            tab.play(format_move(choose("master", tab.match.view(0), 0)))
        elif tab.state == "round-over":
            tab.press("next-round")
        elif not tab.offers("ladder", "champion"):
            assert (matches := matches + 1) < 20
            tab.press(next(name for name in ("play-final", "challenge", "new-deal") if tab.offers(name)))
    assert "The championship is yours!" in on_show(tab.press("ladder", "champion"))
    (picture,) = tab.press("share-picture").device.shared
    assert (len(picture["gathering"]), picture["note"][:2]) == (9, "2\N{EN DASH}")
    assert any(text.startswith("For the ") and text.endswith(" star") for text in on_show(tab.press("menu")))
    assert Tab(route="").import_file("backup.json", backup_from(tab)).saves.ladder.honours.is_champion


@pytest.mark.parametrize(("stars", "is_open"), [("22222211", False), ("22222221", True)])
def test_it_opens_at_fifteen_stars_and_its_ending_is_not_to_be_had_by_its_address(stars, is_open):
    tab = with_stars(stars, route="ladder/champion")
    assert (tab.route, tab.offers("play-final")) == ("ladder/shelf", is_open)
    assert tab.navigate("ladder").press("regular", "master").offers("play-final") == is_open


def test_its_matches_are_full_and_one_that_was_left_is_taken_up_again():
    tab = with_stars("22222221", [WON], "new").choose(target=1).navigate("")
    assert {"Championship", "You 1, Rosa 0"} <= on_show(tab)
    tab.press("new-deal").take_turns(1)
    left = tab.game
    assert (left.match.rules.target, "Championship: 1\N{EN DASH}0" in on_show(tab)) == (15, True)
    tab.navigate("ladder").press("challenge").press("confirm-new-deal")
    assert not any("Championship" in text for text in on_show(tab))
    assert not end(tab, is_won=True).saves.ladder.record().losses
    assert not tab.saves.ladder.honours.is_champion
    assert tab.navigate("ladder/shelf").press("play-final").game == left


def test_a_lost_one_can_be_tried_again_and_deleting_the_loss_does_not_undo_it():
    tab = end(with_stars("22222221", [LOST]).press("new-deal"), is_won=False)
    assert {"You 0, Rosa 2", "Try again"} <= on_show(tab)
    key = tab.saves.matches.current_key
    tab.press("play-final").reach("history").press("delete-match", key).press("confirm-delete-match")
    assert "Championship: 0\N{EN DASH}0" in on_show(tab.close_dialogs())


@pytest.mark.parametrize(("is_won", "score"), [(True, "You 1, Rosa 0"), (False, "You 1, Rosa 1")])
def test_practice_can_lose_one_of_its_matches_but_not_win_it(is_won, score):
    tab = with_stars("22222221", [WON]).press("new-deal")
    tab.take_turns(1)
    assert {score, "Next match"} <= on_show(end(tab.press("undo"), is_won=is_won))

"""The tutor stops a match after a clear mistake."""

import pytest

from escoba.engine.notation import format_move
from escoba.engine.rules import CLASSIC
from escoba.game.coach.grading import judge
from escoba.game.game import new_game
from escoba.game.players import Players, Seat, against
from escoba.slices import finish
from escoba.ui.coach.reasons import shortfall
from escoba.ui.words import card_name
from tests.support.positions import SEED, dealt, random_play
from tests.support.screens import on_show
from tests.support.tabs import Tab

START = dealt("8c 5c 1b", "6o 6c 6e", table="7o 10b 9e 10e")
BEST, MISTAKE = "8c+7o", "1b"


def tutored(players=None, aids=("tutor",)):
    tab, game = Tab(route=""), new_game(CLASSIC, players or against("easy", 2), SEED, "2026-12-25T12:00:00Z")
    tab.saves.change_options(tab.saves.options._replace(aids=frozenset(aids)))
    tab.saves.matches.start(type(game)(START, game.seed, game.players, game.date, (START.round.deck,)))
    tab.navigate("play").wait()
    return tab.press_if_offered("uncover")


def after(move, tab):
    tab.play(move)
    tab.wait()
    return tab


def practice(tab):
    return Tab(tab.storage).game.practice


def test_it_stops_before_the_reply_with_the_cost_and_a_reason_and_playing_on_still_counts():
    tab = after(MISTAKE, tutored())
    said = " ".join(on_show(tab))
    assert (len(tab.match.round.moves), tab.state) == (1, "waiting")
    assert ("It lost about" in said, "7 of Coins" in said or "seven of Coins" in said) == (True, True)
    assert not {"Better:", card_name(17)} & on_show(tab)
    tab.press("close").wait()
    assert (len(tab.match.round.moves), tab.dialogs, practice(tab)) == (2, [], ())


def test_taking_the_play_back_makes_it_practice_and_the_tutor_goes_on_watching():
    tab = after(MISTAKE, tutored()).press("confirm-take-back")
    assert (tab.match, tab.state, practice(tab)) == (START, "your-turn", ("undo",))
    assert after(MISTAKE, tab).offers("confirm-take-back")


def test_asking_for_the_better_play_makes_it_practice():
    tab = after(MISTAKE, tutored()).press("confirm-show-better")
    assert ("Better:" in on_show(tab), practice(tab)) == (True, ("suggestion",))
    assert after(BEST, tab.press("confirm-take-back")).dialogs == []


@pytest.mark.parametrize(("move", "aids"), [(BEST, ["tutor"]), (MISTAKE, ["suggest"])])
def test_it_is_silent_after_a_good_play_or_while_it_is_off(move, aids):
    tab = after(move, tutored(aids=aids))
    assert (len(tab.match.round.moves), tab.dialogs, practice(tab)) == (2, [], ())


def test_a_play_that_was_weighed_during_the_turn_keeps_nobody_waiting():
    tab = tutored().idle()
    tab.play(BEST)
    assert tab.wait_ms > 0  # the play's own show, and no work


def test_on_a_shared_phone_it_speaks_before_the_phone_is_passed_on():
    tab = after(MISTAKE, tutored(Players((Seat(), Seat()))))
    assert (tab.offers("confirm-take-back"), tab.scene.is_covered) == (True, False)
    tab.press("close").wait()
    assert tab.scene.is_covered


def test_its_question_is_withdrawn_once_another_tab_has_played_on():
    tab = after(MISTAKE, tutored())
    Tab(tab.storage).wait()
    tab.press("confirm-take-back").wait()
    assert (len(tab.match.round.moves), tab.dialogs, practice(tab)) == (2, [], ())


def test_what_it_says_of_a_mistake_never_speaks_of_the_better_play():
    texts = set()
    for match in random_play(CLASSIC._replace(target=8), 2, 3):
        view = match.view(match.to_play or 0)
        for move in view.legal_moves()[:2] if match.to_play is not None else ():
            if (verdict := finish(judge(view, move))).grade == "mistake":
                texts.add(text := shortfall(view, verdict))
                assert ("this play" in text.lower(), "better" in text) == (True, False), format_move(move)
    assert len(texts) > 8

from random import Random

import pytest

from escoba.engine.cards import DECK_SIZE
from escoba.engine.match import Match
from escoba.engine.rules import BONUSES, CLASSIC, OPTION_VALUES, RULE_SETS, SETENTA
from tests.support.scoring_table import Scorer
from tests.support.screens import on_show

NAMES = ("Ana", "Luis", "Eva", "Pau")


def random_rules(dice, players):
    return CLASSIC._replace(
        target=dice.randint(1, 12),
        bonuses=tuple(name for name in BONUSES if dice.random() < 0.7),
        partners=players < 4 or dice.random() < 0.4,
        **{option: dice.choice(values) for option, values in OPTION_VALUES.items()},
    )


@pytest.mark.parametrize("seed", range(30))
def test_a_match_of_the_engines_can_be_entered_and_has_its_dealers_totals_and_winner(seed):
    dice, players = Random(seed), (2, 3, 4, 4)[seed % 4]
    match = Match(random_rules(dice, players), players, dice.randrange(players))
    pairs = match.sides < players
    tab = Scorer.seating(*NAMES[:players], rules=match.rules, pairs=pairs, dealer=match.first_dealer)
    while match.winner is None:
        match = match.deal(tuple(dice.sample(range(DECK_SIZE), DECK_SIZE)))
        assert f"To deal: {NAMES[match.round.dealer]}" in on_show(tab)
        while match.to_play is not None:
            # Only the first side is greedy, so that bonuses come up.
            moves, sign = match.round.legal_moves(), -1 if match.side_of(match.to_play) else 1
            match = match.play(max(moves, key=lambda move: sign * move.taken.bit_count() + 2 * dice.random()))
        assert tab.enter(match.round.score()).totals == match.totals
    winner = " and ".join(NAMES[:players][match.winner :: match.sides])
    assert f"The match goes to {winner}." in on_show(tab)
    assert not tab.offers("score-round")


def test_only_what_is_possible_can_be_tapped():
    tab = Scorer.seating(*NAMES[:3], rules=RULE_SETS["bonus"]).press("score-round").mark(seven_of_coins=2)
    assert not any(map(tab.offers, ("save-round", "fewer-sweeps")))
    assert not tab.offers("tie", "seven-of-coins")
    assert [tab.offers("won", f"all-sevens:{side}") for side in range(3)] == [False, False, True]
    assert {value for name, value in tab.press("tie", "sevens").within_reach() if name == "tied"} == {
        "0:2",
        "1:2",
    }
    tab.press("tied", "0:2").mark(seven_of_coins=1)
    assert "That no longer fits, so mark again: Most sevens." in on_show(tab)
    assert not tab.sweep(5, 5, 4).offers("more-sweeps")


def test_a_bonus_can_be_taken_back():
    tab = Scorer.seating("Ana", "Luis", rules=RULE_SETS["brazil"]).press("score-round")
    assert tab.mark(all_coins=0, cards=1).press("save-round").totals == (3, 1)
    assert tab.press("correct", 1).press("nobody", "all-coins").press("save-round").totals == (2, 1)


def test_corrections_give_change_and_undo_the_win():
    tab = Scorer.seating("Ana", "Luis", rules=CLASSIC._replace(target=6)).all_to(0).all_to(1).all_to(1)
    assert (tab.totals, tab.screen.is_live) == ((4, 8), False)
    tab.press("correct", 1).sweep(2).press("save-round")
    assert tab.totals == (6, 0)
    assert {
        "The match goes to Ana.",
        "The match was won in round 1, so the rounds after it do not count.",
    } < on_show(tab)
    assert tab.press("correct", 1).press("fewer-sweeps", 0).press("save-round").totals == (5, 8)
    assert tab.press("correct", 3).sweep(3).press("leave").totals == (5, 8)
    assert tab.press("correct", 3).sweep(3).press("save-round").totals == (8, 8)
    assert {"Level at 8, so play goes on.", "To deal: Luis"} < on_show(tab)
    tab.press("correct", 2).press("remove-round").press("confirm-remove")
    assert (tab.totals, tab.pad.standing.winner) == ((8, 4), 0)


def test_a_correction_leaves_a_half_entered_round_alone():
    tab = Scorer.seating("Ana", "Luis").all_to(0).press("score-round").sweep(0, 2).press("leave")
    assert "Finish round 2" in on_show(tab.press("correct", 1).mark(cards=1).press("save-round"))
    assert tab.all_to(1).totals == (3, 7)


def test_names_dealer_and_rules_can_change_in_the_middle_and_old_rounds_keep_their_points():
    tab = Scorer.seating("Ana", "Lius").press("score-round").mark(seven_of_coins=0, coins=0, sevens=0)
    tab.press("tie", "cards").press("save-round").press("edit-table")
    assert not tab.offers("sides")
    tab.type("name", 1, "Luis").press("pass-deal").press("pass-deal").press("house-rules").press(
        "rules", "setenta"
    )
    tab = Scorer(tab.close_dialogs().press("start").storage, "scorekeeper")
    assert (tab.totals, tab.pad.rules, tab.saves.options.rules) == ((4, 1), SETENTA, CLASSIC)
    assert "To deal: Luis" in on_show(tab)
    assert tab.press("correct", 1).mark(setenta=1).press("save-round").totals == (2, 1)


def test_rules_chosen_for_a_new_match_are_its_own_unless_they_are_made_the_usual_ones():
    tab = (
        Scorer(route="scorekeeper")
        .press("house-rules")
        .press("rules", "italy")
        .close_dialogs()
        .press("start")
    )
    assert (tab.pad.rules, tab.saves.options.rules) == (RULE_SETS["italy"], RULE_SETS["classic"])
    tab.all_to(0).press("new-match").press("house-rules").press("rules", "brazil").close_dialogs().press(
        "cancel"
    )
    assert tab.saves.options.rules == RULE_SETS["classic"]
    tab.press("new-match").press("house-rules").press("rules", "italy").press("make-usual").close_dialogs()
    assert tab.press("start").press("new-match").pad.rules == tab.saves.options.rules == RULE_SETS["italy"]


def test_the_tally_knows_the_same_people_however_they_are_typed():
    tab = Scorer.seating("José", "Mª Luisa").win(0).press("rematch").win(1)
    Scorer.seating("José", "Eva", storage=tab.storage).win(0)
    Scorer.seating("José", "Mª Luisa", "Eva", storage=tab.storage).win(0)
    tab = Scorer.seating("ma luisa ", "JOSE", storage=tab.storage).win(1)
    assert "Matches won: ma luisa\xa01 · JOSE\xa02" in on_show(tab)
    tab.press("correct", 4).press("remove-round").press("confirm-remove")
    assert "Matches won: ma luisa\xa01 · JOSE\xa01" in on_show(tab)


def test_pairs_are_the_same_in_any_seats_or_as_one_name():
    tab = Scorer.seating(*NAMES, pairs=True).win(0)
    Scorer.seating("Ana", "Eva", "Luis", "Pau", pairs=True, storage=tab.storage).win(0)
    tab = Scorer.seating("Pau y Luis", "Eva & Ana", storage=tab.storage)
    assert "Matches won: Pau y Luis\xa00 · Eva & Ana\xa01" in on_show(tab)


def test_a_result_is_shared_as_text():
    tab = Scorer.seating("Ana", "Luis").win(0).press("rematch").all_to(0, 1).win(1).press("share")
    (text,) = (value for name, value in tab.within_reach() if name == "send")
    assert text.splitlines()[1:] == [
        *("Classic to 15", "The match goes to Luis.", "Luis: 16", "Ana: 5"),
        "Matches won: Ana\xa01 · Luis\xa01",
    ]


def test_an_earlier_match_can_be_reopened_or_deleted():
    tab = Scorer.seating("Ana", "Luis").all_to(0)
    assert tab.press("new-match").press("cancel").totals == (4, 0)
    tab.press("new-match").press("start").press("matches").press("open-match")
    assert (tab.totals, len(tab.screen.opened.pads.names())) == ((4, 0), 1)
    tab.press("matches").press("delete-match").press("confirm-delete")
    assert tab.close_dialogs().offers("start")
    assert not [key for key in tab.storage.items if "scorepad:" in key]


@pytest.mark.parametrize("way_out", ["cancel", "back", "menu"])
@pytest.mark.parametrize("on_show_is", ["the oldest", "one with no rounds"])
def test_a_new_match_that_is_not_started_leaves_everything_as_it_was(way_out, on_show_is):
    tab = Scorer.seating("Ana", "Luis").all_to(0)
    oldest = tab.screen.opened.key
    tab = Scorer.seating("Eva", "Pau", storage=tab.storage).all_to(1)
    if on_show_is == "the oldest":
        tab.press("matches").press("open-match", oldest)
    else:
        tab = Scorer.seating("Inés", "Curro", storage=tab.storage)
    before = tab.pad, dict(tab.storage.items)
    tab.press("new-match").press("sides", 3).type("name", 0, "Lola").press("pass-deal")
    if way_out == "back":
        tab.session.go_back()
    else:
        tab.press("cancel") if way_out == "cancel" else tab.navigate("").press("scorekeeper")
    assert (tab.pad, tab.storage.items) == before


@pytest.mark.parametrize("start", ["a first match", "a new match", "a match with no rounds"])
def test_seats_that_are_taken_away_come_back_with_their_names_and_the_deal(start):
    tab = Scorer(route="scorekeeper").press("sides", 4)
    for seat, name in enumerate(NAMES):
        tab.type("name", seat, name)
    if start != "a first match":
        tab.press("start").press("new-match" if start == "a new match" else "edit-table")
    tab.press("pass-deal").press("pass-deal").press("pass-deal")
    tab.press("sides", 2).type("name", 0, "Anita").press("sides", 3).press("sides", "pairs").press("start")
    assert (tab.pad.names, tab.pad.dealer) == (("Anita", *NAMES[1:]), 3)


def test_right_to_left_names_are_fenced_off_from_the_figures_beside_them():
    tab = Scorer.seating("דנה", "Luis").win(0)
    assert "Matches won: \u2068דנה\u2069\xa01 · Luis\xa00" in on_show(tab)

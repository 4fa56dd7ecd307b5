import json
import random
from collections import Counter

import pytest

from escoba.bots.levels import choose
from escoba.engine.notation import format_move, parse_move
from escoba.engine.record import format_record, parse_record
from escoba.engine.rules import CLASSIC, SETENTA
from escoba.slices import finish
from escoba.storage.schema import OWN_STUDIES
from escoba.ui.coach.reasons import reason
from escoba.ui.coach.verdict_words import basis_text, verdict_text
from tests.support import brute_force
from tests.support.positions import (
    cut,
    dealt,
    last_hand,
    played_out,
    random_play,
    record,
    with_hidden_cards_shuffled,
)
from tests.support.screens import amounts_by_row, on_show
from tests.support.tabs import Tab
from tests.support.verdicts import estimate, judge


def reviewing(position, number):
    tab = Tab.at(position)
    return tab.press("score").press("review", f"{tab.saves.matches.current_key}/{number}")


def step_to(tab, play):
    """And waits for its verdict, but for no other."""
    place = tab.screen.round_index * 36 + play
    tab.press("show-pane", "plays").press("show-play", place).press("show-pane", "candidates")
    while not tab.screen.verdict:
        tab.advance()


@pytest.mark.parametrize(
    ("hand", "table", "played", "better", "words"),
    [
        ("5c 2c 8c", "10e 4e 3b 1c", "5c+10e", None, "takes three cards. This play takes only two cards."),
        ("8c 10c 3e", "1e 2e 3c 1b", "10c+2e+3c", "8c+3c+1e+2e+1b", "sweeps the table with the Sota (8)"),
        ("8c 5c 1b", "7o 10b 9e 10e", "5c+10e", "8c+7o", "The better play takes the 7 of Coins."),
        ("7o 9c 10c", "10o 10b 9e 10e", "7o", None, "This play puts the 7 of Coins on the table."),
    ],
)
def test_a_fault_is_given_its_reason_in_a_players_words(hand, table, played, better, words):
    match = dealt(hand, "6o 6c 6e", table=table)
    verdict = finish(judge(match, parse_move(played)))
    assert (verdict.is_fault, verdict.is_exact) == (True, False)
    assert better in (None, format_move(verdict.best.move))
    assert words in reason(match.view(0), verdict)
    assert "estimate" in basis_text(verdict)


@pytest.mark.parametrize("rules", [CLASSIC, SETENTA])
def test_a_last_hand_verdict_is_exact_and_agrees_with_brute_force(rules):
    for seed in range(8):
        match = last_hand(rules, 2, seed)
        margins = brute_force.Game(format_record(match)).margins()
        for move in match.round.legal_moves():
            verdict = finish(judge(match, move))
            assert (verdict.is_exact, verdict.played.margin) == (True, margins[format_move(move)])
            assert verdict.loss == max(margins.values()) - margins[format_move(move)]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_verdict_does_not_depend_on_what_the_player_could_not_see(players):
    chance = random.Random(players)
    positions = [match for match in random_play(SETENTA._replace(target=1), players, 5) if match.to_play == 0]
    for match in chance.sample(positions, 3):
        move = chance.choice(match.round.legal_moves())
        assert finish(judge(match, move)) == finish(judge(with_hidden_cards_shuffled(match, chance), move))


def test_sampling_noise_is_never_called_a_fault():
    # The play that is best over many samples is judged again on few, where another often comes out ahead.
    matches = (match for seed in range(6) for match in random_play(CLASSIC._replace(target=1), 2, seed))
    views = [
        match.view(0) for match in matches if match.to_play == 0 and match.round.hands[1].bit_count() == 3
    ]
    grades = Counter()
    for view in [view for view in views if view.stock_size][:30]:
        best = finish(estimate(view, view.legal_moves()[0], seed=99, plays=40_000)).best.move
        grades.update(finish(estimate(view, best, seed, plays=700)).grade for seed in range(8))
    assert grades.keys() - {"forced"} == {"best", "close"}
    assert grades["close"] > 10


@pytest.mark.parametrize("name", ["crowded-table", "crowded-last-hand"])
def test_a_crowded_position_gets_a_verdict_and_a_reason(name):
    match = parse_record(record(name))
    view = match.view(match.to_play)
    verdict = finish(judge(match, view.legal_moves()[-1]))
    assert verdict.best.margin >= verdict.played.margin
    assert reason(view, verdict).endswith(".")


def test_a_play_that_keeps_the_margin_but_costs_the_match_is_a_mistake():
    start = last_hand(CLASSIC, 2, 129)
    close, for_margin = start._replace(points=((10, 12),)), choose("master", start.view(start.to_play), 0)
    verdict = finish(judge(close, for_margin))
    assert (verdict.grade, verdict.loss) == ("mistake", 0)
    assert verdict_text(verdict) == "The better play wins or saves the match."
    assert finish(judge(start, for_margin)).grade == "best"


@pytest.mark.parametrize("name", ["classic-two", "setenta-three", "setenta-four"])
def test_the_account_is_of_the_rounds_margin(name):
    tab = reviewing(cut(name, 2, 5), 1)
    assert amounts_by_row(tab) == []
    tab.wait()
    (*_notes, lost), *_partner, [given], _luck, [margin] = amounts_by_row(tab)
    own, *others = tab.screen.review.game.match.points[0]
    assert margin == own - sum(others) / len(others)
    assert lost < 0 < given  # the worked records are played at random


def test_the_play_on_show_is_judged_first_and_then_the_players_own_and_a_dialog_pauses_the_work():
    tab = reviewing(cut("classic-two", 1, 36), 1)
    step_to(tab, 20)
    assert (tab.screen.review.marks, tab.offers("try-play")) == ({}, True)
    while len(tab.screen.review.marks) < 18:
        tab.advance()
    assert sorted(tab.screen.review.marks) == tab.screen.review.own_places(0)
    tab.session.go("help")
    assert tab.wait_ms is None


@pytest.mark.parametrize("ending", ["/2", "/0", "/x", "nothing/1"])
def test_only_a_finished_round_can_be_reviewed(ending):
    tab = Tab.at(cut("classic-two", 2, 5))
    tab.navigate(f"review/{tab.saves.matches.current_key}{ending}")
    assert (tab.route, "no such finished round" in tab.outcome) == ("", True)


def test_closing_a_review_returns_to_where_it_was_opened():
    tab = Tab.at(cut("classic-two", 2, 5))
    tab.reach("menu")
    tab.reach("history").press("match-sheet")
    dialogs = list(tab.dialogs)
    tab.press("review", f"{tab.saves.matches.current_key}/1")
    assert (Tab(tab.storage, tab.route).screen.walk.match, tab.dialogs) == (tab.screen.walk.match, [])
    tab.press("back")
    assert (tab.state, tab.route, tab.dialogs) == ("menu", "", dialogs)


def test_trying_again_replays_the_position_and_leaves_the_match_alone():
    tab = reviewing(cut("setenta-four", 2, 5), 1)
    saved, original = dict(tab.storage.items), tab.saves.matches.current.match
    step_to(tab, 10)
    tab.press("play-on")
    assert tab.match == original.rewound(0, 10)
    tab.take_turns(9)
    assert (tab.state, len(tab.match.rounds), tab.storage.items) == ("round-over", 1, saved)
    tab.press("back")
    assert (tab.state, tab.screen.place) == ("menu", 10)


@pytest.mark.parametrize("play", [8, 9, 11])
def test_undo_in_a_second_try_stops_at_the_chosen_position(play):
    tab = reviewing(cut("setenta-four", 2, 5), 1)
    step_to(tab, play)
    tab.press("play-on").wait()
    first_turn = tab.match
    assert not tab.offers("undo")
    tab.take_turns(2)
    tab.press("undo").press("undo")
    assert (tab.press_if_offered("undo").match, tab.offers("undo")) == (first_turn, False)


@pytest.mark.parametrize(
    ("hours", "moment"),
    [(-3, "2026-12-26T01:30:00Z"), (0, "2026-12-25T12:00:00Z"), (9, "2026-12-24T20:00:00Z")],
)
def test_a_kept_study_has_the_players_own_date(hours, moment):
    tab = reviewing(record("two-coins-to-leave") | {"date": moment}, 1)
    tab.device.hours_ahead_of_utc = hours
    step_to(tab, 32)
    assert "Your match of 25 Dec 2026, play 33" in on_show(tab.press("keep-study").navigate("studies"))


@pytest.mark.parametrize(("seat", "seed"), [(0, 1), (0, 2), (1, 1), (1, 4)])
def test_a_last_hand_mistake_becomes_a_study_that_travels_in_a_backup(seat, seed):
    levels = ["easy", None] if seat else [None, "easy"]
    for attempt in range(seed, 200, 2):
        tab = reviewing(format_record(played_out(last_hand(SETENTA, 2, attempt))) | {"levels": levels}, 1)
        step_to(tab, tab.screen.review.own_places(0)[-3])
        if tab.screen.study:
            break
    study, verdict = tab.screen.study, tab.screen.verdict
    tab.press("keep-study")
    hand, backup = (
        tab.screen.walk.match.round.hands[seat],
        tab.navigate("").exported("export-backup"),
    )
    other = Tab(route="").import_file("backup.json", json.dumps(backup).encode()).navigate("studies")
    assert [(entry.name, entry.is_solved) for entry in other.screen.overview.own] == [(study.name, False)]
    other.navigate(study.name)
    assert other.source.study.target == verdict.best.margin
    assert other.match.view(0).hand == hand
    other.solve()
    assert other.source.progress.solved
    other.reach("delete-study").press("confirm-delete-study")
    assert (other.screen.overview.own, [key for key in other.storage.items if "own/" in key]) == ([], [])


def test_an_estimate_cannot_be_kept_as_a_study():
    tab = reviewing(cut("classic-two", 2, 36), 2)
    step_to(tab, 2)
    assert not tab.offers("keep-study")
    assert (tab.screen.verdict.is_fault, tab.saves[OWN_STUDIES].names()) == (True, [])


def test_a_suggestion_is_the_masters_play_and_needs_its_aid():
    tab = Tab.dealing("person", "easy")
    tab.wait()
    tab.press_if_offered("hint")
    assert (tab.wait_ms, tab.game.practice) == (None, ())
    tab.reach("aid", "suggest").close_dialogs()
    tab.press("hint")
    tab.wait()
    assert (tab.scene.selection.move, tab.match.round.moves) == (finish(tab.game.think()), ())
    assert Tab(tab.storage).game.practice == ("suggestion",)

"""A reason states a fact that tells the two plays apart, where the points were lost."""

import re
from functools import reduce
from itertools import islice

import pytest

from escoba._language import use_language
from escoba.bots.levels import choose
from escoba.cli.site.translations import catalogue
from escoba.engine.notation import parse_move
from escoba.engine.record import parse_record
from escoba.engine.round import Round
from escoba.engine.rules import CLASSIC, SETENTA
from escoba.engine.scoring import categories_of
from escoba.game.coach.grading import Verdict, verdict_on
from escoba.game.coach.weighing import Option, Weighing, weigh
from escoba.slices import finish
from escoba.ui.coach.reasons import reason, why, why_suggested
from escoba.ui.words import use_deck
from tests.support.claims import check_hint, check_reason
from tests.support.faults import SPREAD, faults, has_true_fact
from tests.support.positions import dealt, last_hand, record
from tests.support.verdicts import judge

# What two lines of the prompt hold on a phone 320 px wide.
LONGEST_HINT = 80


@pytest.fixture(scope="module")
def many_faults():
    return list(islice(faults(plays=600), 500))


def test_nine_faults_in_ten_have_a_fact_that_is_true_of_one_play_and_not_of_the_other(many_faults):
    assert sum(has_true_fact(match, verdict) for match, verdict in many_faults) >= 450
    tables = {(match.players, len(match.totals)) for match, _verdict in many_faults}
    assert tables == {(2, 2), (3, 3), (4, 2), (4, 4)}
    assert sum(verdict.is_exact for _match, verdict in many_faults) >= 20


def test_the_check_fails_if_the_plays_change_places_or_a_number_is_wrong(many_faults):
    for match, verdict in many_faults[:100]:
        text = reason(match.view(match.to_play), verdict)
        if SPREAD not in text:
            with pytest.raises(AssertionError):
                check_reason(match, verdict._replace(played=verdict.best, best=verdict.played), text)
        if "%" in text:
            with pytest.raises(AssertionError):
                check_reason(match, verdict, re.sub(r"\d+(?=%)", lambda found: str(int(found[0]) + 2), text))


def test_a_hint_is_true_of_its_play_even_if_that_came_second(many_faults):
    checked = 0
    for match, verdict in many_faults[:200]:
        weighing = Weighing(verdict.options, verdict.is_exact, match.rules)
        for option in verdict.options[:2]:
            text = why_suggested(match.view(match.to_play), weighing, option.move)
            if not text.startswith(("A master", "Another play")):
                check_hint(match, option, text)
                checked += 1
    assert checked > 200


@pytest.mark.parametrize("language", ["en", "es", "es-AR"])
def test_the_words_are_whole_and_follow_the_french_deck_and_a_hint_is_short(many_faults, language):
    use_language(language, {} if language == "en" else catalogue(language))
    use_deck("french")
    for match, verdict in many_faults:
        view, weighing = match.view(match.to_play), Weighing(verdict.options, verdict.is_exact, match.rules)
        hint = why_suggested(view, weighing, verdict.best.move)
        assert len(hint) <= LONGEST_HINT, hint
        for text in (hint, reason(view, verdict), why(view, weighing)):
            assert (text[0].isupper(), text[-1], text.count(".") <= 2) == (True, ".", True), text
            assert not re.search(r"[{}]|\b(Coins?|Sotas?|oros?|sotas?|caballos?|(a|de) el)\b", text), text


def costing(match, category, played, best):
    """The reason given if the whole loss lies in one category."""
    leads = tuple(float(rule.name == category) for rule in categories_of(match.rules))
    options = Option(parse_move(played), (0.0,) * len(leads)), Option(parse_move(best), leads)
    return reason(match.view(match.to_play), Verdict("mistake", False, *options))


def test_a_difference_that_costs_nothing_is_not_blamed():
    match = dealt("3o 9c 10c", "7e 2b 3b", table="10o 10b 10e 9e")
    assert "puts the 3 of Coins on the table" in costing(match, "coins", "3o", "9c")
    assert "3 of Coins" not in costing(match, "sevens", "3o", "9c")
    assert SPREAD in costing(match, "sevens", "10c", "9c")


def test_a_play_is_not_blamed_for_leaving_a_coin_when_the_better_play_leaves_one_too():
    whole = parse_record(record("two-coins-to-leave"))
    match = whole.rewound(0, 32)
    verdict = finish(judge(match, whole.round.moves[32]))
    assert has_true_fact(match, verdict)
    assert "on the table" not in reason(match.view(0), verdict)


def test_a_six_put_down_is_blamed_for_the_setenta_unless_the_better_play_puts_down_a_seven():
    match = dealt("6c 7c 9c", "7e 2b 3b", table="10o 10b 10e 10c", rules=SETENTA)
    assert "With the setenta at stake, this play puts the 6 of Cups" in costing(match, "setenta", "6c", "9c")
    assert "puts the 6 of Cups" not in costing(match, "setenta", "6c", "7c")


def test_a_play_that_costs_only_the_match_says_so():
    start = last_hand(CLASSIC, 2, 129)
    match, for_margin = start._replace(points=((10, 12),)), choose("master", start.view(start.to_play), 0)
    assert reason(match.view(match.to_play), finish(judge(match, for_margin))) == (
        "If both play their best, this play loses the match. The better play leaves the match undecided."
    )


def test_a_play_that_only_swaps_like_cards_has_a_solved_line_of_its_own():
    swapped = 0
    for seed in range(40):
        match = last_hand(CLASSIC, 2, seed, evens=6)
        view = match.view(match.to_play)
        weighing = finish(weigh(view))
        for option in filter(None, map(weighing.option_for, view.legal_moves())):
            leads = tuple(row.lead(view.side) for row in reduce(Round.play, option.line, match.round).score())
            assert (option.line[0], leads) == (option.move, option.leads)
            swapped += option not in weighing.options
    assert swapped > 10


@pytest.mark.parametrize(
    ("hand", "table", "words"),
    [
        (
            "5c 2c 8c",
            "10e 4e 3b 1c",
            "The best play takes three cards. Playing the 5 of Cups takes only two cards.",
        ),
        (
            "8c 10c 3e",
            "1e 2e 3c 1b",
            "The best play sweeps the table with the Sota (8) of Cups. The capture 10 + 3 + 1 + 1 does not.",
        ),
        (
            "10c 4e 9o",
            "9b 10e 3b 2b",
            "The best play allows no sweep. Playing the 4 of Swords leaves 13 on the table"
            " with three twos unseen: the risk of a sweep is 26%.",
        ),
        (
            "7o 9c 10c",
            "10o 10b 9e 10e",
            "The best play keeps the 7 of Coins in hand, out of the rivals' reach.",
        ),
        ("9c 9e 9b", "10o 10b 10c 10e", "There is no real choice here."),
        ("9c 9e 10e", "10o 10b 10c 9b", "Another play is about as good."),
    ],
)
def test_the_best_play_is_explained_against_a_worse_one_which_is_named(hand, table, words):
    view = dealt(hand, "6o 6c 6e", table=table).view(0)
    weighing = finish(weigh(view))
    assert why(view, weighing) == words
    verdict = verdict_on(view, weighing, weighing.options[0].move)
    assert reason(view, verdict) == "No other play is clearly better."

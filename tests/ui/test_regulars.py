import random

import pytest

from escoba._language import use_language
from escoba.bots.levels import choose
from escoba.cli.site.translations import catalogue
from escoba.engine.notation import parse_move
from escoba.engine.rules import CLASSIC
from escoba.game.game import new_game
from escoba.game.players import DUEL, Players, Seat, against
from escoba.game.regulars import REGULARS
from escoba.ui.regulars.introductions import introduction
from escoba.ui.regulars.lines import LINES
from escoba.ui.regulars.reactions import Reaction, parting, reactions
from escoba.ui.table.moments import card_moment
from tests.support.positions import dealt

PARTNERS = Players((Seat(), Seat("easy"), Seat("medium"), Seat("master")))


def views(players, seed):
    """Seat 0's, through a first round."""
    match = new_game(CLASSIC, players, f"{seed:032x}", "2026-01-01").match
    while match.to_play is not None:
        yield match.view(0)
        match = match.play(choose("easy", match.view(match.to_play), seed))


@pytest.mark.parametrize("level", REGULARS)
def test_each_regular_has_a_card_and_a_dozen_short_lines_in_each_language(level):
    spanish, lines = catalogue("es"), [line for kind in LINES[level] for line in kind]
    assert len(set(lines)) == len({spanish[line] for line in lines}) == 12
    assert max(len(text) for line in lines for text in (line, spanish[line])) <= 38
    assert all(text in spanish for text in introduction(level))


def test_a_second_computer_of_one_level_is_a_guest_with_a_face_of_its_own():
    players = against("medium", 4)
    assert [players.name(seat) for seat in range(4)] == ["You", "Inés", "Jazmín", "Romero"]
    assert len({players.portrait(seat) for seat in range(4)}) == 4
    assert DUEL.name(1) == "Computer"


@pytest.mark.parametrize("players", [against("easy", 2), against("master", 3), PARTNERS])
def test_they_speak_sparingly_one_at_a_time_and_never_from_a_hand(players):
    remarks = []
    for seed in range(30):
        said = set()
        for view in views(players, seed):
            found = reactions(view, players)
            assert found == reactions(view._replace(hand=random.Random(seed).getrandbits(40)), players)
            lines = {reaction.line for reaction in found.values()} - {""}
            assert len(lines) <= 1
            said |= lines
        remarks.append(len(said))
    assert max(remarks) <= 4  # the greeting among them
    assert 1.3 < sum(remarks) / len(remarks) < 2.5


def test_a_sweep_surprises_the_rival_from_when_it_is_shown_until_the_turn_has_gone_round():
    players, match = against("easy", 2), dealt("5c 1c 2c", "3b 1b 2b", table="1e 2e 3e 4e")
    swept = match.play(parse_move("5c+1e+2e+3e+4e"))
    shown = reactions(card_moment(match.view(0), swept.view(0), players).view, players)
    assert shown == reactions(swept.view(0), players)
    assert shown[1].mood == "surprised"
    assert shown[1].line in ("", *LINES["easy"].rivals_sweep)
    assert reactions(swept.play(parse_move("3b")).play(parse_move("1c")).view(0), players) == {}


def test_a_partner_is_glad_of_the_seven_of_coins_and_the_rivals_are_sorry():
    match = dealt("7o 1c 2c", "3b 1b 2b", "4b 5b 6b", "3c 4c 5c", table="8e 10e 10b 10c")
    found = reactions(match.play(parse_move("7o+8e")).view(0), PARTNERS)
    assert {seat: reaction.mood for seat, reaction in found.items()} == {
        1: "rueful",
        2: "pleased",
        3: "rueful",
    }


def test_nobody_speaks_in_a_study_or_among_people():
    view = next(views(DUEL, 1))._replace(totals=(0, 0))
    assert reactions(view, against("master", 2))[1].line in LINES["master"].greeting
    assert reactions(view, DUEL) == reactions(view, Players((Seat(), Seat()))) == {}


def test_only_a_rival_has_a_parting_word_and_it_follows_the_language():
    assert parting(PARTNERS, 1, 0, (15, 9)).line in LINES["easy"].lost
    assert parting(PARTNERS, 3, 1, (9, 15)).line in LINES["master"].won
    assert parting(PARTNERS, 2, 0, (15, 9)) == Reaction("pleased")
    use_language("es", catalogue("es"))
    try:
        assert parting(PARTNERS, 1, 0, (15, 9)).line == "¡Bien jugado! Invito a bollos."
    finally:
        use_language("en", {})

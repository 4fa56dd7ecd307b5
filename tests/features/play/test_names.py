"""Names are cut where a reader would cut them, and no two seats have the same one."""

from random import Random

import pytest

from escoba.game.names import cut_name, is_full, tidy_name
from escoba.game.players import Players, Seat

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
CHARACTERS = [
    "🇪🇸",
    FAMILY,
    SCOTLAND,
    "👍🏽",
    "🏳\ufe0f\u200d🌈",
    "1\ufe0f\u20e3",
    "n\u0303",
    "क्षि",
    "\u1112\u1161\u11ab",
]


@pytest.mark.parametrize("character", CHARACTERS, ids=ascii)
def test_a_character_is_kept_whole_or_not_at_all(character):
    assert tidy_name("a" * 11 + character * 2) == "a" * 11 + character
    assert tidy_name("a" * 12 + character) == "a" * 12


def test_joiners_stay_and_other_invisible_controls_go():
    assert tidy_name("علی\u200cمحمد") == "علی\u200cمحمد"
    assert tidy_name("\u200dA\u202en\u200ba\x00") == "Ana"


@pytest.mark.parametrize(
    "text",
    ["\u3164", "\u2800\uffa0", "\u115f\u1160", "\u200d", " \ufe0f\u034f", "\U000e0067", "\u00ad\u200b"],
    ids=ascii,
)
def test_a_name_with_nothing_to_see_is_no_name(text):
    assert tidy_name(text) == ""
    assert Players((Seat(None, text), Seat())).name(0) == "Player 1"


def test_a_name_being_typed_may_end_in_a_space():
    assert (cut_name("Ana "), is_full("Ana "), is_full("María José 🇪🇸")) == ("Ana ", False, True)


def test_any_text_gives_a_short_name_that_tidying_again_leaves_alone():
    random, letters = Random(1), [*"".join(CHARACTERS), *"aB \n\u3164\u200c\u202e\ud800"]
    for _ in range(3000):
        name = tidy_name("".join(random.choices(letters, k=random.randrange(80))))
        assert tidy_name(name) == name
        assert len(name.encode()) <= 192
    assert tidy_name(FAMILY * 12) == FAMILY * 6


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (["Ana", "Luis", "ANA"], ["Ana", "Luis", "ANA 2"]),
        (["Luis", "Diego", "Diego", "Diego"], ["Luis", "Diego", "Diego 2", "Diego 3"]),
        (["Ana 2", "Ana 3", "Ana", "Ana"], ["Ana 2", "Ana 3", "Ana", "Ana 4"]),
        (["Inés", "Ine\u0301s"], ["Inés", "Ine\u0301s 2"]),
        (["Ana 3", "Ana", "Ana"], ["Ana 3", "Ana", "Ana 2"]),
        (["Player 2", ""], ["Player 2", "Player 2 2"]),
        (["Paco", None, None], ["Paco", "Paco 2", "Jazmín"]),
        (["Guadalupe🇲🇽🇪🇸"] * 2, ["Guadalupe🇲🇽🇪🇸", "Guadalupe🇲🇽 2"]),
    ],
)
def test_no_two_seats_share_a_name(typed, shown):
    players = Players(tuple(Seat("easy") if name is None else Seat(None, name) for name in typed))
    assert [players.name(seat) for seat in range(len(typed))] == shown


def test_only_one_seat_is_spoken_to():
    players = Players((Seat(None, "You"), Seat(None, "Tú")))
    assert [players.mention(seat) for seat in (0, 1)] == ["you", "Tú 2"]

from collections import Counter

from escoba.engine.notation import format_deck
from escoba.engine.seeds import bot_seed, draw_below, fresh_seed, is_seed, round_deck, round_salt
from tests.support.positions import SEED


def test_the_derivations_never_change():
    # Worked out apart from the engine, from the steps in docs/formats.md.
    assert format_deck(round_deck(SEED, 0)) == (
        "10o 8c 7e 5o 6c 5c 3b 8e 9o 1o 4b 10e 2o 8o 4e 9b 7c 9c 6e 1c"
        " 4o 8b 10c 5e 7b 6b 7o 5b 10b 1e 2c 4c 1b 2b 9e 3e 2e 3c 6o 3o"
    )
    assert round_salt(SEED, 1) == "dc77c0b747f3498e15b4e9599443ab2ae678b2d401de68f24939cfc43951641a"
    assert bot_seed(SEED, 2, 1) == 110300665654949


def test_every_draw_is_exactly_uniform_over_the_bytes_that_it_accepts():
    for limit in range(2, 41):
        stream = iter(range(255, -1, -1))
        counts = Counter(draw_below(limit, stream) for _ in range(256 - 256 % limit))
        assert counts == dict.fromkeys(range(limit), 256 // limit)


def test_every_card_lands_in_every_place_about_equally_often():
    decks = 4000
    counts = Counter(place for index in range(decks) for place in enumerate(round_deck(SEED, index)))
    expected = decks / 40
    chi_square = sum(
        (counts[place, card] - expected) ** 2 / expected for place in range(40) for card in range(40)
    )
    assert 1350 < chi_square < 1780  # the mean is 1560, and this is about four deviations either way


def test_rounds_and_seats_get_separate_values():
    assert len({round_salt(SEED, index) for index in range(9)}) == 9
    assert len({bot_seed(SEED, index, seat) for index in range(9) for seat in range(4)}) == 36


def test_a_fresh_seed_has_256_bits_and_a_short_one_is_not_trusted():
    assert len(bytes.fromhex(fresh_seed())) == 32
    assert fresh_seed() != fresh_seed()
    assert not is_seed(SEED[:-1])

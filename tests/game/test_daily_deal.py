from datetime import date
from hashlib import sha256

import pytest

from escoba.engine.notation import format_deck, format_move
from escoba.game.daily_deal import daily_game
from escoba.slices import finish


@pytest.mark.parametrize(
    ("day", "level", "dealer", "top", "points", "plays"),
    [
        ("2026-12-28", "sweeper", 1, "1e 7b 10e 9o 10c 3c 7e 8b 7c 1b", (6, 1), "7ceb400b"),
        ("2026-12-29", "easy", 1, "4c 10e 4o 7b 1e 6b 5c 7o 2b 4e", (3, 2), "7bf9cd0c"),
        ("2026-12-30", "hoarder", 0, "2e 3b 8e 9o 1c 3e 5b 2c 5c 3o", (4, 5), "8cc4fa35"),
        ("2026-12-31", "medium", 1, "7c 4e 10c 8o 3b 9o 3e 7o 5c 5b", (4, 3), "69e1aad0"),
        ("2027-01-01", "sevens", 1, "6e 4e 7o 3c 6c 5o 8e 10c 3b 2o", (3, 4), "a6ba0a64"),
        ("2027-01-02", "counter", 0, "4e 3o 6e 7o 2e 10c 5c 5e 7e 4b", (0, 6), "2b0a0d6b"),
        ("2027-01-03", "master", 1, "10c 2c 10o 6c 2e 1e 7e 10b 8o 1o", (0, 5), "a69670a5"),
    ],
)
def test_every_release_deals_and_replies_alike(day, level, dealer, top, points, plays):
    game = daily_game(date.fromisoformat(day))
    start = game.match.round
    assert (game.players.seats[1].level, start.dealer, format_deck(start.deck[:10])) == (level, dealer, top)
    while (seat := game.match.to_play) is not None:
        game = game.play(finish(game.think()) if seat else game.match.round.legal_moves()[0])
    line = " ".join(map(format_move, game.match.round.moves))
    assert (game.match.points, sha256(line.encode()).hexdigest()[:8]) == ((points,), plays)

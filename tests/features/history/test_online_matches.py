import json
from dataclasses import replace

import pytest

from escoba.cli.main import main
from escoba.engine.rules import CLASSIC
from escoba.features.play.screen import PlayScreen
from escoba.game.players import Players, Seat
from escoba.game.record import format_game, parse_game
from tests.support.histories import history_of, played
from tests.support.screens import on_show, text_of

FRIENDS = played(4, CLASSIC, Players((Seat(None, "Ana"), Seat(None, "Luis")), 1))
STRANGER = played(4, CLASSIC, Players((Seat(None, "Mirlo"), Seat()), 1))


def test_history_tells_a_stranger_from_friends():
    tags = {"With friends", "With a stranger"}
    assert on_show(history_of([FRIENDS])) & tags == {"With friends"}
    assert on_show(history_of([STRANGER])) & tags == {"With a stranger"}


@pytest.mark.parametrize(("seat", "text"), [(0, "Ana lost by a foul"), (1, "You lost by a foul")])
def test_a_foul_is_named_in_history_and_in_the_result(seat, text):
    game = replace(FRIENDS.rewound(0, 5), resigned=seat, has_fouled=True)
    assert format_game(game)["online"] == {"seat": 1, "resigned": seat, "foul": True}
    tab = history_of([game])
    assert f"{text}, 0 to 0" in " ".join(on_show(tab))
    assert text in text_of(PlayScreen(tab.session, game).view())


def test_a_foul_by_nobody_is_ignored():
    record = format_game(FRIENDS) | {"online": {"seat": 1, "resigned": None, "foul": True}}
    assert format_game(parse_game(record)) == format_game(FRIENDS)


@pytest.mark.parametrize(
    ("cause", "how"), [("has_fouled", "lost by a foul"), ("is_out_of_time", "ran out of time")]
)
def test_replay_says_how_the_match_ended(cause, how, tmp_path, capsys):
    game = replace(FRIENDS.rewound(0, 5), resigned=0, **{cause: True})
    (path := tmp_path / "match.json").write_text(json.dumps(format_game(game)))
    assert main(["replay", str(path)]) == 0
    assert capsys.readouterr().out.endswith(f"Seat 0 {how} at 0-0\n")

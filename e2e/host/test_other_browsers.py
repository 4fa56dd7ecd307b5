import os
from contextlib import ExitStack

import pytest

from e2e.other_browsers import BROWSERS, MissingBrowserError, visit
from escoba.engine.notation import format_move


@pytest.fixture(params=BROWSERS)
def player(request, site, monkeypatch):
    if os.environ.get("ESCOBA_SKIP_BROWSER") == request.param:
        pytest.skip("ESCOBA_SKIP_BROWSER names this browser")
    # Xvfb has no GPU, and imitating one is slow. Not for `visit` itself: screenshots hang this way.
    monkeypatch.setenv("WEBKIT_DISABLE_COMPOSITING_MODE", "1")
    with ExitStack() as stack:
        try:
            player = stack.enter_context(visit(request.param, site=site))
        except MissingBrowserError as error:
            if os.environ.get("ESCOBA_ALL_BROWSERS"):
                raise
            pytest.skip(f"{error}. .ci/run installs it.")
        yield player


def take_checked_turns(player, turns):
    for turn in range(turns):
        assert player.settle() == "your-turn"
        player.assert_shows(player.saved_match())
        move = player.some_move()
        player.rush(move) if turn > 3 else player.play(move)
        player.settle()
        assert move in map(format_move, player.saved_match().round.moves)


def test_a_round_is_played_to_its_end_across_a_reload(player):
    take_checked_turns(player.open("#play"), 4)
    before = player.saved_match()
    assert len(before.round.moves) >= 8

    player.wait_until_installed()
    assert player.reload().settle() == "your-turn"
    assert player.saved_match() == before

    take_checked_turns(player, 14)
    assert player.state in ("round-over", "match-over")
    after = player.saved_match()
    assert after.round.is_over
    assert after.round.moves[:8] == before.round.moves[:8]

"""A win's celebration and its picture."""

import json
import struct

from playwright.sync_api import expect

from e2e.support.player import go_offline
from e2e.support.screen_checks import FAULTS, SIZES, resize
from escoba.engine.notation import format_move
from escoba.game.record import format_game
from tests.support.endings import before_the_last_play, duels
from tests.support.histories import unpacked_saves

# Holds the blossom in the air, and notes the long buzz of a win.
WATCH = """{
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...given) {
    const animation = animate.apply(this, given);
    if (this.closest(".petals")) animation.pause();
    return animation;
  };
  window.cheers = 0;
  navigator.vibrate = (pattern) => (cheers += pattern.length > 5);
}"""
SHARE_SHEET = """() => {
  navigator.canShare = () => true;
  navigator.share = async ({files: [file]}) => void (window.shared = [file.type, file.size]);
}"""


def finish(player, game):
    if game.match.round.dealer == 0:
        assert player.settle() == "your-turn"
        player.play(format_move(game.match.round.moves[-1]))
    assert player.settle() == "match-over"


def test_a_win_is_celebrated_once_and_its_picture_is_shared_or_downloaded_offline(visitor, host):
    first, win, loss, again = duels(("beginner", True), ("sweeper", True), ("easy", False), ("easy", True))
    saves = json.dumps(unpacked_saves([first, before_the_last_play(win)]))
    stored = f"if (location.host && !localStorage.length) Object.assign(localStorage, {saves});"
    player = visitor(script=stored + WATCH, reduced_motion="no-preference", worker=True, locale="es-ES")
    page, petals = player.open("").page, player.page.locator(".petals")
    page.tap("h1")  # a page may buzz only once it has been touched
    finish(player.go("play"), win)
    expect(petals).to_have_count(1)
    page.wait_for_function("() => cheers === 1")
    player.tap("score")
    expect(page.locator("dialog .sheet").first).to_be_visible()
    player.tap("close")
    assert (petals.count(), page.evaluate("cheers")) == (0, 1)

    # The fullest result: a run, a rung, the rival's word and where the points came from.
    expect(page.locator(".run, .next-regular, .parting, .final-points")).to_have_count(5)
    for size in SIZES:
        resize(player, *size)
        assert (size, page.evaluate(FAULTS)) == (size, [])

    player.wait_until_installed()
    go_offline(player, host)
    assert (player.reload().state, petals.count()) == ("match-over", 0)
    picture = player.download("share-picture")
    assert struct.unpack(">x3s12xII", picture[:24]) == (b"PNG", 1080, 1080)
    page.evaluate(SHARE_SHEET)
    player.tap("share-picture")
    kind, size = page.wait_for_function("() => window.shared").json_value()
    # Without the drawings it is a fraction of this.
    assert (kind, min(size, len(picture)) > 400_000) == ("image/png", True)

    finish(player.sit_at(format_game(before_the_last_play(loss))), loss)
    assert petals.count() == 0
    page.emulate_media(reduced_motion="reduce")
    finish(player.sit_at(format_game(before_the_last_play(again))), again)
    page.wait_for_function("() => cheers === 1")
    assert petals.count() == 0

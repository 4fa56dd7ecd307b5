"""Whole matches."""

import re

from playwright.sync_api import expect

from e2e.support.player import DESKTOP, assert_result_is_the_engines
from escoba.engine.notation import format_cards, format_move
from escoba.game.game import drawn_game
from escoba.slices import finish


def assert_cpython_deals_and_replies_alike(played):
    game = drawn_game(played.match.rules, played.players, played.seed, played.date)
    for position in played.match.rounds:
        if game.match.round.is_over:
            game = game.next_round()
        for move in position.moves:
            game = game.play(move if game.match.to_play in game.players.people else finish(game.think()))
    assert game.match == played.match


def test_a_whole_match_by_touch(visitor):
    player = visitor(reduced_motion="no-preference").open()
    while (state := player.settle()) != "match-over":
        if state == "round-over":
            assert_result_is_the_engines(player)
            player.page.emulate_media(reduced_motion="reduce")  # one round of flights is enough
            player.tap("next-round")
            continue
        match = player.saved_match()
        player.assert_shows(match)
        markup = player.page.inner_html("#app")
        assert 'aria-pressed="true"' not in markup
        assert not set(re.findall(r"\b\d+[oceb]\b", markup)) & set(format_cards(match.view(0).unseen))
        player.rush() if match.points[1:] else player.play()
    assert_result_is_the_engines(player)
    assert_cpython_deals_and_replies_alike(player.saved_game())
    expect(player.page.locator(".final h2")).to_contain_text("win")
    player.page.tap(".final-ways [data-look=primary]")  # Play again, or the next regular after a win
    player.open_history()
    expect(player.page.locator(".matches li")).to_have_text([re.compile("Round 1"), re.compile("Won|Lost")])


def focused(player):
    """A card's code, or a button's label without its explanation."""
    return player.page.evaluate(
        """() => {
          const part = document.activeElement;
          return part.dataset.card ?? (part.querySelector("b") ?? part).textContent;
        }"""
    )


def arrow_to(player, label, key):
    for _ in range(40):
        if focused(player) == label:
            player.page.keyboard.press("Enter")
            return
        player.page.keyboard.press(key)
    raise AssertionError(f"{key} never reaches {label}")


def test_a_whole_setenta_match_by_keyboard_alone(visitor):
    player = visitor(size=DESKTOP, touch=False).open("")
    press = player.page.keyboard.press
    rules = ("Rules", "Setenta", "Adjust", "11", "Done")
    for label in ("Another table", "Inés", "Paco", *rules, "Deal"):
        arrow_to(player, label, "ArrowRight")
    turn = 0
    while (state := player.settle()) != "match-over":
        if state == "round-over":
            assert_result_is_the_engines(player)
            press("c")
            continue
        turn += 1
        assert focused(player) == player.zone("hand")[0]
        move = player.some_move()
        card, *taken = move.split("+")
        arrow_to(player, card, "ArrowRight")
        if taken and turn % 4:
            press("]")
        else:
            for code in taken:
                arrow_to(player, code, "ArrowLeft")
        press("Space" if turn % 2 else "p")
    match = player.saved_match()
    assert (match.rules.base, turn) == ("setenta", 18 * len(match.rounds))
    assert_result_is_the_engines(player)
    assert_cpython_deals_and_replies_alike(player.saved_game())

    press("u")
    last_own = format_move(match.round.moves[-1 if match.round.dealer == 0 else -2])
    assert player.zone("hand") == [last_own.split("+")[0]]
    press("ArrowDown")
    assert focused(player) in ("Undo", "Find 15", "Play card")
    press("Escape")
    expect(player.page.locator("dialog h2")).to_have_text("Paused")
    press("u")
    press("Escape")
    expect(player.page.locator("dialog")).to_be_hidden()
    assert len(player.zone("hand")) == 1

"""A match under house rules. tests/features/play/test_results_on_show.py plays each rule set."""

from playwright.sync_api import expect

from e2e.support.player import assert_result_is_the_engines
from escoba.engine.rules import CLASSIC
from escoba.game.game import drawn_game
from escoba.game.players import against
from escoba.game.record import format_game
from tests.support.histories import date_of_match

RULES = CLASSIC._replace(target=11, partners=False, fourth="countback")
NO_PAUSES = """{
  const real = window.setTimeout;
  window.setTimeout = (task, ms, ...rest) => real(task, ms < 3000 ? 0 : ms, ...rest);
}"""
# From inside the page, which is several times quicker: the first capture on offer, or else the first card.
PLAY_A_ROUND = """async () => {
  const press = (selector) => document.querySelector(selector)?.click();
  app.style.display = "none";  // Only the result is looked at, so the plays need no layout.
  for (;;) {
    const { state } = document.documentElement.dataset;
    if (state.endsWith("-over")) return void (app.style.display = "");
    if (state === "your-turn") {
      press("[data-action=next-capture]");
      press("[data-zone=hand]:not(:has([aria-pressed=true])) button");
      press("[data-action=play]");
    }
    await new Promise((done) => setTimeout(done, 10));
  }
}"""


def test_a_whole_match_with_four_sides(visitor):
    game = drawn_game(RULES, against("easy", 4), "0" * 64, date_of_match(0))
    player = visitor(hurry=False, script=NO_PAUSES).open("").sit_at(format_game(game))
    expect(player.page.locator(".total small")).to_have_text(["/11"] * 4)
    while True:
        player.page.evaluate(PLAY_A_ROUND)
        assert_result_is_the_engines(player)
        if player.state == "match-over":
            break
        player.tap("next-round")
    winners = game.players.members(player.saved_match().winner)
    expect(player.page.locator(".final h2")).to_contain_text(game.players.subject(*winners))

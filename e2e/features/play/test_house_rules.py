"""Whole matches under the house rules."""

from playwright.sync_api import expect

from e2e.support.player import assert_result_is_the_engines, points_sheet
from escoba.engine.rules import CLASSIC, RULE_SETS
from escoba.game.game import drawn_game
from escoba.game.players import against
from escoba.game.record import format_game
from tests.support.histories import date_of_match

# The rules, the players, and a seed for a short match, with a bonus where there can be one.
MATCHES = (
    (RULE_SETS["bonus"], 2, 6),
    (RULE_SETS["argentina"], 3, 41),
    (RULE_SETS["brazil"], 4, 24),
    (RULE_SETS["italy"], 2, 18),
    (CLASSIC._replace(target=11, partners=False, fourth="countback"), 4, 0),
)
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
# The points in each side's column.
ADDED_UP = """(rows) => [...rows[0].querySelectorAll("td")].map((_, side) => rows
  .map((row) => Number(row.cells[side + 1].querySelector(".points")?.textContent ?? 0))
  .reduce((sum, points) => sum + points))"""


def test_a_whole_match_under_each_rule_set_and_with_four_sides(visitor):
    player = visitor(hurry=False, script=NO_PAUSES).open("")
    page = player.page
    for number, (rules, seats, seed) in enumerate(MATCHES):
        game = drawn_game(rules, against("easy", seats), f"{seed:064x}", date_of_match(number))
        player.sit_at(format_game(game))
        expect(page.locator(".total small")).to_have_text([f"/{rules.target}"] * len(game.match.totals))
        while True:
            page.evaluate(PLAY_A_ROUND)
            assert_result_is_the_engines(player)
            match = player.saved_match()
            with points_sheet(player) as sheet:
                assert tuple(sheet.locator("tbody tr").evaluate_all(ADDED_UP)) == match.points[-1]
            if player.state == "match-over":
                break
            player.tap("next-round")
        assert match.rules == rules
        expect(page.locator(".final h2")).to_contain_text(
            game.players.subject(*game.players.members(match.winner))
        )

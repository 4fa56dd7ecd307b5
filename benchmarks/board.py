"""How soon the board answers an edit, and how soon a review opens, steps and finishes judging.

Times run from the tap to the painted frame, under 4x CPU throttle.

An edit places the last card of the hand. It is timed to the first ranking, to the ranking's reasons, and to
the end, when the board also says what the best play depends on. There are six positions each for two, three
and four players, once with everything given and once with only the hand and the table. Then come the two
crowded records, and a last hand past the solver's work limit.

Reviews are timed with two players and with four. An imported match is opened with nothing judged, ranked, and
stepped through thirty times during the judging; the last time is for judging what is left. A round is also
played with 2 s of thought a play, and reviewed after 3 s on its result.
"""

from playwright.sync_api import sync_playwright

from e2e.support.hosting import Host, launch_chromium
from e2e.support.player import PHONE, Player
from e2e.support.stopwatch import percentile, throttle
from escoba.cli.site.builder import cached_site
from escoba.engine.cards import cards_in
from escoba.engine.notation import format_card
from escoba.engine.record import parse_record
from escoba.engine.rules import SETENTA
from escoba.game.setups.setup import Setup, setup_of
from escoba.online.position_link import position_route
from tests.support.positions import SEED, cut, last_hand, record

_THINKING_MS = 2000
_READING_THE_RESULT_MS = 3000
_STEPS = 30
# From a tap until each of these in turn has been painted.
_AFTER_A_TAP = """async ([control, awaited]) => {
  const start = performance.now(), times = [];
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  // As a finger's would, the tap waits its turn behind whatever work is under way.
  await new Promise((done) => setTimeout(done));
  document.querySelector(control).click();
  for (const selector of awaited) {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    await painted();
    times.push((performance.now() - start) / 1000);
  }
  return times;
}"""
_DONE = "main:not([data-judging])"


def after_a_tap(player, control, *awaited):
    return player.page.evaluate(_AFTER_A_TAP, [control, awaited])


def spread(times):
    return f"median {percentile(times, 0.5):.2f} s, most {max(times):.2f} s"


def setups():
    """By kind."""
    for name in ("classic-two", "setenta-three", "setenta-four"):
        matches = (parse_record(cut(name, 2, play)) for play in (0, 7, 13, 19, 24, 30))
        whole = [setup_of(match.view(match.to_play)) for match in matches]
        yield f"{name}, with everything given", whole
        empty = Setup().at_table(whole[0].rules, whole[0].players)
        yield f"{name}, hand and table", [empty._replace(hand=one.hand, table=one.table) for one in whole]
    for name in ("crowded-table", "crowded-last-hand"):
        match = parse_record(record(name))
        yield name, [setup_of(match.view(match.to_play))]
    match = last_hand(SETENTA._replace(fourth="setenta-points"), 2, 119, evens=20)
    yield "past the solver's work limit", [setup_of(match.view(match.to_play))]


def edits(player):
    """The edit is the last card of the hand. The panes lie side by side, so the ranking is drawn too."""
    player.page.set_viewport_size({"width": 768, "height": 1024})
    for name, kind in setups():
        times = []
        for setup in kind:
            card = cards_in(setup.hand)[0]
            player.go(position_route(setup._replace(hand=setup.hand ^ 1 << card))).choose("aim", 0)
            tapped = f'[data-action=place-card][data-value="{format_card(card)}"]'
            times.append(after_a_tap(player, tapped, ".candidates", ".candidates .why", _DONE))
        first, refined, done = map(spread, zip(*times, strict=True))
        print(f"{name}\n  first ranking: {first}\n  with reasons: {refined}\n  finished: {done}")


def imported(player, name):
    player.sit_at(record(name))
    [opened] = after_a_tap(player, "[data-action=review]", ".position")
    [ranked] = after_a_tap(player, "[data-value=candidates]", ".candidates")
    steps = [after_a_tap(player, "[data-action=step-on]", "main")[0] for _step in range(_STEPS)]
    assert player.page.locator("header progress").count(), "The steps were to be taken during the judging"
    [judged] = after_a_tap(player, "[data-action=step-on]", _DONE)
    rounds = len(record(name)["rounds"])
    print(f"{name}, imported: open in {opened:.2f} s, ranked in {ranked:.2f} s; a step {spread(steps)};")
    print(f"  its {rounds} rounds judged in {judged:.0f} s more")


def just_played(player, name):
    """At the game's own pace, and as a brisk player would."""
    start = cut(name, 1, 0)
    levels, short = [None, *["medium"] * (start["players"] - 1)], {"base": start["rules"], "target": 1}
    player.sit_at(start | {"seed": SEED, "levels": levels, "rules": short})
    while player.settle() == "your-turn":
        player.page.wait_for_timeout(_THINKING_MS)
        player.play()
    player.page.wait_for_timeout(_READING_THE_RESULT_MS)
    [opened] = after_a_tap(player, "[data-action=review]", ".board .account")
    print(f"{name}, a round just played: its figures in {opened:.2f} s")


def main():
    with sync_playwright() as playwright:
        browser, host = launch_chromium(playwright), Host(cached_site())
        reviews = [(one, name) for one in (imported, just_played) for name in ("classic-two", "setenta-four")]
        for measure, *given in [(edits,), *reviews]:
            page = browser.new_page(viewport=PHONE, has_touch=True, service_workers="block")
            page.set_default_timeout(0)
            player = Player(page, host.url).open("")
            throttle(page)
            measure(player, *given)
            page.close()


if __name__ == "__main__":
    main()

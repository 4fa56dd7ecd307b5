from playwright.sync_api import expect

from e2e.support.lettering import broken_words, left_to_right
from e2e.support.player import COUNT_WAKE_LOCKS, go_offline
from tests.support.scoring_table import Scorer

NAMES = ("Ana", "Luis", "Carmen", "<b>Pepe</b>")


def test_four_people_score_a_match_on_a_phone_with_no_network(visitor, host):
    player = visitor(worker=True, script=COUNT_WAKE_LOCKS).open("")
    page, totals = player.page, player.page.locator("#pad-totals b")
    player.wait_until_installed()
    go_offline(player, host)
    player.tap("scorekeeper")
    player.choose("sides", 4)
    for seat, name in enumerate(NAMES, 1):
        page.get_by_label(f"Player {seat}").fill(name)
    player.tap("pass-deal")
    player.tap("pass-deal")
    player.tap("start")
    page.wait_for_function("() => wakeLocks === 1")

    def mark(name, *categories):
        for category in categories:
            page.get_by_role("group", name=category).get_by_role("button", name=name).tap()

    # The focus is on the way on, and then on the first side's sweeps.
    for _press in range(3):
        page.keyboard.press("Enter")
    mark("Ana", "Seven of Coins", "Most Coins")
    player.reload()
    mark("Luis", "Most sevens")
    mark("Tie", "Most cards")
    page.get_by_role("button", name="Luis and Carmen", exact=True).tap()
    player.tap("save-round")
    expect(totals).to_have_text(["4", "2", "1", "0"])
    expect(page.get_by_role("heading", name="To deal: <b>Pepe</b>")).to_be_visible()

    for _round in range(3):
        player.tap("score-round")
        mark("Luis", "Seven of Coins", "Most cards", "Most Coins", "Most sevens")
        player.tap("save-round")
    page.get_by_role("button", name="Correct round 1").tap()
    mark("Luis", "Most Coins")
    player.tap("save-round")
    expect(totals).to_have_text(["3", "15", "1", "0"])
    expect(page.get_by_role("heading", name="The match goes to Luis.")).to_be_in_viewport()
    page.wait_for_function("() => wakeLocks === 0")


def showing(player, tab):
    player.open("").page.evaluate("saves => void Object.assign(localStorage, saves)", tab.storage.items)
    return player.reload().go("scorekeeper").page


def test_the_tally_runs_the_same_way_as_the_tiles_with_right_to_left_names(visitor):
    page = showing(visitor(), Scorer.seating("דנה", "אבי").win(0))
    assert left_to_right(page.locator("#pad-totals span")) == ["דנה", "אבי"]
    assert left_to_right(page.locator(".pad-tally"))[2:] == ["דנה", "1", "אבי", "0"]


def test_long_names_stay_whole_on_a_narrow_phone(visitor):
    player = visitor(size={"width": 320, "height": 568})
    page = showing(player, Scorer.seating("Maximiliano", "Inmaculada", "Hermenegildo", "Mamerto").all_to(0))
    assert broken_words(page.locator("main")) == []
    player.tap("score-round")
    expect(page.locator(".pad-entry")).to_be_visible()
    assert broken_words(page.locator("main")) == []

from playwright.sync_api import expect

from e2e.support.player import go_offline

PAIRS = "Ana y Luis, Marta e Inés, Eva y Pau, Sol y Mar, Leo y Teo, Paz y Blas, Rosa y Juan, <i>Lola y Pepe"


def test_eight_pairs_play_to_a_final_on_one_phone_with_no_network(visitor, host):
    player = visitor(worker=True).open("#scorekeeper")
    page, keys = player.page, player.page.keyboard
    player.wait_until_installed()
    go_offline(player, host)
    player.tap("tournament")
    player.choose("system", "knockout")
    page.fill("textarea", PAIRS)
    expect(page.get_by_role("status")).to_have_text("8 pairs 7 matches in 3 rounds")
    player.tap("start")

    def type_results(count):
        for _table in range(count):
            page.locator("[data-action=next-result]").press("Enter")
            for key in ("1", "5", "Tab", "9", "Enter"):
                keys.press(key)

    type_results(4)
    player.tap("result")
    page.locator("[data-input=points]").last.tap()
    keys.type("12")
    expect(page.locator("[data-input=points]").last).to_have_value("12")
    keys.press("Enter")
    player.reload()
    expect(page.get_by_role("heading", name="Semi-finals")).to_be_visible()
    type_results(2)
    page.locator("footer button").tap()
    champions = page.locator(".tourney-side > span").last.inner_text()
    player.tap("result")
    player.tap("keep-score")
    for sweeps in (4, 3):
        player.tap("score-round")
        for _sweep in range(sweeps):
            page.locator("[data-action=more-sweeps]").last.press("Enter")
        for category in ("seven-of-coins", "cards", "coins", "sevens"):
            player.choose("won", f"{category}:1")
        player.tap("save-round")
    player.tap("to-tournament")
    expect(page.get_by_role("heading", name=f"The cup goes to {champions}")).to_be_in_viewport()

    player.tap("share")
    with page.expect_download() as download:
        player.tap("share-picture")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    page.emulate_media(media="print")
    expect(page.locator("footer")).to_be_hidden()
    expect(page.locator("tbody tr")).to_have_count(8)
    for part in ("main", ".scroller"):
        expect(page.locator(part)).to_have_css("overflow-y", "visible")

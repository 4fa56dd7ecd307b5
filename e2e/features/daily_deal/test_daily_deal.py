from playwright.sync_api import expect

from e2e.support.player import go_offline


def test_a_round_survives_a_reload_and_its_result_makes_standings_offline(visitor, host):
    player = visitor(worker=True, permissions=["clipboard-read", "clipboard-write"])
    page = player.open("#daily-deal").page
    player.wait_until_installed()
    go_offline(player, host)
    player.tap("begin")
    player.take_turns(2)
    hand = player.zone("hand")
    assert (player.reload().settle(), player.zone("hand")) == ("your-turn", hand)
    player.take_turns(16)
    player.tap("leave")
    player.tap("send")
    expect(page.locator(".outcome")).to_contain_text("Copied")
    sent = page.evaluate("navigator.clipboard.readText()")
    assert sent.endswith(f"{host.url}#daily-deal")

    player.tap("add-results")
    box = page.locator("textarea")
    box.fill(f"[1/15/27, 10:03] An: {sent}")
    # The arrows must move the caret, and not the focus.
    for key in ("Control+Home", *["ArrowRight"] * 19, "a"):
        page.keyboard.press(key)
    player.tap("add")
    player.tap("confirm")
    expect(box).to_have_value("")
    player.tap("close")
    expect(page.locator(".deal-standings tbody th")).to_have_text(["1 You", "1 Ana"])

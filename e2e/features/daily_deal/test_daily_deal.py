from datetime import UTC, datetime

from playwright.sync_api import expect

from e2e.support.lettering import broken_words
from e2e.support.player import go_offline
from tests.support.daily_deals import message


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
    expect(page.locator(".deal-standings tbody th")).to_have_text(["1 You", "1 Ana"] * 2)


def test_the_page_turns_at_midnight_and_its_standings_keep_names_whole_on_a_narrow_phone(visitor):
    player = visitor(size={"width": 320, "height": 568}, locale="es-ES", timezone_id="UTC")
    page = player.page
    page.clock.install(time=datetime(2027, 1, 15, 23, 50, tzinfo=UTC))
    player.open("#daily-deal").tap("add-results")
    names = ("Inmaculada Fernández", "Fuenteovejunense", "Maximiliano")
    page.fill("textarea", "\n".join(map(message, names)))
    player.tap("add")
    player.tap("close")
    for title in ("Clasificación", "Clasificación de la semana"):
        expect(page.get_by_role("table", name=title, exact=True).get_by_role("rowheader")).to_have_count(3)
    assert broken_words(page.locator(".deal-standings")) == []
    page.clock.fast_forward("11:00")
    expect(page.locator(".deal-day h2")).to_have_text("16 ene 2027")

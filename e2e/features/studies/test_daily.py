from datetime import UTC, datetime

from playwright.sync_api import expect

from e2e.support.player import go_offline
from tests.support.studies import POOL

# Late on the 25th in Buenos Aires, and already the 26th in Madrid.
CHRISTMAS_NIGHT = datetime(2026, 12, 26, 1, 30, tzinfo=UTC)


def set_clock(player, moment):
    shift = int(moment.timestamp() * 1000)
    player.page.add_init_script(
        f"""{{
          const shift = {shift} - Date.now();
          window.Date = class extends Date {{
            constructor(...parts) {{ super(...(parts.length ? parts : [Date.now()])); }}
            static now() {{ return super.now() + shift; }}
          }};
        }}"""
    )
    return player


def test_the_daily_study_follows_the_local_date_offline_with_a_streak_and_a_result_to_share(visitor, host):
    permissions = ["clipboard-read", "clipboard-write"]
    player = visitor(worker=True, timezone_id="America/Argentina/Buenos_Aires", permissions=permissions)
    set_clock(player, CHRISTMAS_NIGHT).open("").wait_until_installed()
    go_offline(player, host)
    player.reload().tap("train")
    player.page.get_by_role("button", name="Daily study").tap()
    expect(player.page.locator("h1")).to_have_text("Daily study, 25 Dec 2026")
    player.solve(POOL[24])

    set_clock(player, CHRISTMAS_NIGHT.replace(day=27)).open("?next-day#daily").solve(POOL[25])
    expect(player.page.locator(".result")).to_contain_text("Streak: 2 days.")
    player.tap("share")
    player.tap("send")
    expect(player.page.locator("dialog")).to_contain_text("Copied")
    assert player.page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "Escoba · Daily study, 26 Dec 2026",
        "Solved at the first try, with no hints.",
        "Streak: 2 days.",
        f"{player.url}#daily",
    ]


def test_the_pool_loads_only_when_asked_for_and_again_after_a_failure(visitor, host):
    player = visitor(errors_expected=True).open("#study/1")
    page = player.go("train").page
    assert not [path for path in host.requests if "pool" in path]
    host.damaged = "pool"
    page.get_by_role("button", name="By theme").tap()
    expect(page.locator(".outcome")).to_contain_text("could not be loaded")
    host.damaged = None
    page.get_by_role("button", name="Try again").tap()
    page.get_by_role("button", name="Stopping a sweep").tap()
    page.get_by_role("button", name="Last-hand studies").tap()
    assert player.settle() == "your-turn"
    study = POOL[int(page.url.rpartition("/")[2]) - 1]
    assert "deny-sweep" in study["themes"]
    player.reload().solve(study)
    player.go("practice").choose("theme", "deny-sweep")
    expect(page.get_by_role("button", name="Last-hand studies")).to_contain_text("1 of")

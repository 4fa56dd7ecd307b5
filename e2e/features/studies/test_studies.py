import pytest
from playwright.sync_api import expect

from e2e.support.player import DESKTOP, PHONE, go_offline
from e2e.support.tour import UNLOCK
from tests.support.brute_force import Game
from tests.support.studies import COURSE

CLIPPED = """() => [...document.querySelectorAll("button, .small-card, .tally, .target, .report, .prompt")]
  .filter((part) => {
    const box = part.getBoundingClientRect();
    return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight
      || box.height > part.parentElement.getBoundingClientRect().height + 1;
  }).map((part) => part.textContent)"""


def statuses(player):
    return player.page.eval_on_selector_all("[data-status]", "all => all.map(row => row.dataset.status)")


def test_the_first_are_solved_through_the_page_offline(visitor, host):
    player = visitor(worker=True).open("")
    player.wait_until_installed()
    go_offline(player, host)
    player.reload().tap("train")
    player.page.get_by_role("button", name="Last-hand studies").tap()
    assert statuses(player) == ["open"] + ["locked"] * 19
    player.page.get_by_role("button", name="Play study 1").tap()
    for study in COURSE[:3]:
        expect(player.page.locator("h1")).to_have_text(f"{study['id']}. {study['title']}")
        expect(player.page.locator(".report")).to_have_text(study["intro"])
        goal = f"win the round by {study['target']}" if study["target"] else "don't lose the round"
        expect(player.page.locator(".target")).to_contain_text(goal)
        player.solve(study)
        assert player.state == "round-over"
        expect(player.page.locator(".result")).to_contain_text(study["explanation"])
        player.tap("next-round")
    assert statuses(player.go("studies").reload()) == ["solved"] * 3 + ["open"] + ["locked"] * 16


def test_a_failure_is_refuted_compared_and_undone_and_unlocks_nothing(visitor):
    player = visitor().open("#study/2")
    page = player.page
    expect(page.get_by_role("alert").filter(has_text="Study 2 is locked")).to_be_visible()
    player.go("study/1")
    expect(page.locator(".open-hand .small-card")).to_have_attribute("aria-label", "7 of Swords")
    expect(page.locator(".tally tbody td")).to_have_text(
        ["2", "yes", "14", "5", "2", "2", "no", "21", "3", "1"]
    )
    player.tap("score")
    expect(page.locator("dialog .small-card")).to_have_count(35)
    player.tap("close")
    player.play("5b+10c")
    assert player.settle() == "round-over"
    assert player.reload().state == "round-over"
    expect(page.locator(".result h2")).to_have_text("Target missed")

    player.tap("refutation")
    for headline in ("5 + 10 = 15", "7 + 8 = 15", "Leftovers to the computer", "The round is level"):
        player.tap("step-on")
        expect(page.locator(".prompt strong")).to_have_text(headline)
    player.tap("end-walkthrough")
    player.tap("compare")
    expect(page.locator(".choices .margin")).to_have_text(["Margin +1", "Margin 0"])
    expect(page.locator(".reasons")).to_have_text(["Most Coins: 6 to 4 (+1)", "Most Coins: 5 to 5 (0)"])
    player.tap("close")
    player.tap("undo")
    assert (player.state, player.zone("hand")) == ("your-turn", ["5b"])
    assert statuses(player.go("studies"))[:2] == ["open", "locked"]


def test_each_play_that_keeps_the_target_is_accepted(visitor):
    player, study = visitor(script=UNLOCK).open("#study/13"), COURSE[12]
    right = [move for move, margin in Game(study).margins().items() if margin == study["target"]]
    assert len(right) == 2
    for move in right:
        player.play(move)
        player.solve(study)
        player.reach("restart")


def test_the_hint_rules_by_button_and_key(visitor):
    player = visitor(size=DESKTOP, script=UNLOCK).open("#study/19")
    page, hint = player.page, player.page.locator("[data-action=hint]")
    player.play("8c")
    player.settle()
    player.tap("hint")
    expect(page.locator(".prompt")).to_contain_text("out of reach")
    expect(page.locator("[data-action=undo]")).to_have_attribute("data-offered", "")
    expect(hint).to_have_accessible_name("Hint, 2 left")
    assert player.selection() == []

    player.tap("undo")
    player.tap("hint")
    assert (player.state, player.selection(), len(player.zone("hand"))) == (
        "your-turn",
        ["1c", "6e", "8b"],
        3,
    )
    player.tap("play")
    player.settle()
    assert (player.reload().zone("hand"), player.selection()) == (["3c", "8c"], [])
    page.keyboard.press("h")
    assert player.selection() == ["8c"]
    for forget in (
        lambda: player.tap("undo"),
        lambda: player.reach("restart"),
        player.reload,
    ):
        forget()
        page.keyboard.press("H")
        expect(hint).to_have_accessible_name("Hint, 0 left")
        expect(page.locator(".prompt")).to_contain_text("Hint: this capture")
        assert player.selection() == ["1c", "6e", "8b"]


def test_a_study_is_played_and_reviewed_by_keyboard_alone(visitor):
    player = visitor(size=DESKTOP, touch=False).open("#studies")
    press = player.page.keyboard.press
    for key in ("ArrowDown", "Enter", "]", " "):
        press(key)
    assert player.settle() == "round-over"
    expect(player.page.locator(":focus")).to_have_text("Next study")
    for key in (*["Shift+Tab"] * 3, "Enter"):
        press(key)
    expect(player.page.locator("dialog h2")).to_have_text("Compare choices")
    press("Escape")
    press("c")
    assert (player.page.url.partition("#")[2], player.state) == ("study/2", "your-turn")


def test_back_returns_to_the_list_then_to_train_and_then_the_menu(visitor):
    player = visitor().open("")
    player.tap("train")
    for name in ("Last-hand studies", "Play study 1"):
        player.page.get_by_role("button", name=name).tap()
    for title in ("Last-hand studies", "Train", "Escoba"):
        player.page.go_back()
        expect(player.page.locator("h1")).to_have_text(title)


@pytest.mark.parametrize("size", [(320, 568), tuple(PHONE.values()), (844, 390)], ids=str)
def test_every_study_fits_the_screen_with_cards_that_can_be_tapped(visitor, size):
    viewport = dict(zip(PHONE, size, strict=True))
    player = visitor(size=viewport, script=UNLOCK).open("")
    for study in COURSE:
        page = player.go(f"study/{study['id']}").page
        assert page.evaluate(CLIPPED) == []
        assert min(page.eval_on_selector_all("main button", "all => all.map(b => b.offsetWidth)")) >= 44

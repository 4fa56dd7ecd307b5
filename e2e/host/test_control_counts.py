"""How many controls each screen may have on a small phone. A control is all that is tapped but a card."""

from datetime import date

from e2e.support.screen_checks import FAULTS
from escoba.game.players import against
from escoba.game.record import format_game
from tests.support.endings import won_by
from tests.support.menus import fullest
from tests.support.positions import cut, record

# The size of each one's smallest text, whether or not it is in sight or can be used just now.
CONTROLS = """() => [...(document.querySelector("dialog[open]") ?? app)
  .querySelectorAll("button:not([data-card]), a, input, textarea, summary")]
  .filter((control) => control.checkVisibility())
  .map((control) => Math.min(...[control, ...control.querySelectorAll("*")]
    .filter((part) => [...part.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
    .map((part) => parseFloat(getComputedStyle(part).fontSize)), 99))"""
SCROLLS = """() => [...document.querySelectorAll("#app, main, .scroller, .dialog-body")]
  .some((part) => part.scrollHeight > part.clientHeight + 1)"""
SAVE = "(saves) => { Object.assign(localStorage, saves); dispatchEvent(new Event('storage')); }"


def screens(player):
    """Yields each one's name, and the most controls that it may have."""
    yield "a newcomer's menu", 9
    for name in ("classic-two", "setenta-three", "setenta-four"):
        player.sit_at(cut(name, 2, 8)).settle()
        yield f"the table, {name}", 5
    player.tap("pause")
    yield "the pause", 8
    player.sit_at(cut("classic-two", 1, 36))
    yield "a round's result", 4
    player.tap("pause")
    yield "the pause at a round's result", 8
    player.sit_at(record("classic-two"))
    yield "a practice win", 5
    for name, side in (("a rung gained", 0), ("a loss", 1)):
        player.sit_at(format_game(won_by(side, against("easy", 2))))
        yield name, 5
    player.go("new").choose("preset", "pairs")
    yield "a new match for four", 12
    player.go("train")
    yield "Train", 9
    player.go("")
    yield "the menu", 9
    player.page.evaluate(SAVE, fullest(date.today()).items)
    yield "the fullest menu", 9


def test_each_screen_keeps_to_its_count_with_no_scrolling_and_the_tables_labels_are_legible(visitor):
    player, faults = visitor(locale="es-ES").open(""), []
    page = player.page
    for name, most in screens(player):
        sizes = page.evaluate(CONTROLS)
        if not 0 < len(sizes) <= most:
            faults.append((name, f"{len(sizes)} controls"))
        if name.startswith(("the table", "a round's")):
            faults += [(name, fault) for fault in page.evaluate(FAULTS)]
            faults += [(name, f"{size} px") for size in sizes if size < 13]
        if page.evaluate(SCROLLS):
            faults.append((name, "scrolls"))
    assert faults == []

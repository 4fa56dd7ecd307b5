"""What must hold on every screen. The walk is most of the cost, so each language's checks share one."""

import json
from itertools import cycle

from e2e.contact_sheet import DECKS
from e2e.support.player import PHONE
from e2e.support.screen_checks import CUT_OFF, TINY_TEXT, VIOLATIONS, resize
from e2e.support.tour import other_screens, tables
from escoba.cli.site.toolchain import Toolchain
from escoba.storage.preferences import Preferences
from escoba.storage.schema import PREFERENCES

# The smallest that gets each layout, since nothing shrinks as a screen grows.
SMALLEST = ((320, 568), (568, 320), (640, 700), (900, 570))
# As another tab does, so that whatever is on show stays.
PREFER = """([text, fontSize]) => {
  document.documentElement.style.fontSize = fontSize;
  if (localStorage["escoba:preferences"] !== text) {
    localStorage["escoba:preferences"] = text;
    dispatchEvent(new Event("storage"));
  }
  // A newcomer's choices show the decks on offer, whichever is saved.
  return document.querySelector("[data-deck]:not(.welcome *)")?.dataset.deck;
}"""


def everywhere(player):
    yield from other_screens(player)
    yield from tables(player)


def with_axe(player):
    player.page.evaluate((Toolchain().packages / "axe-core/axe.min.js").read_text("utf-8"))
    return player


def show(player, deck, font_size=""):
    preferences = json.dumps(PREFERENCES.write(Preferences(deck=deck)))
    assert player.page.evaluate(PREFER, [preferences, font_size]) in (None, deck)


def test_in_english_by_day_axe_finds_no_violation(visitor):
    player = with_axe(visitor(locale="en-GB", color_scheme="light").open(""))
    player.tap("settings")
    player.choose("prefer", "deck:large")
    player.tap("close")
    found = {name: player.page.evaluate(VIOLATIONS) for name in everywhere(player)}
    assert {name: violations for name, violations in found.items() if violations} == {}


def test_in_spanish_by_night_axe_finds_no_violation_no_text_is_tiny_and_all_works_at_twice_the_size(visitor):
    """For tiny text the decks take turns, since test_text_size.py tries each of them at every width."""
    player, found = with_axe(visitor(locale="es-ES", color_scheme="dark").open("")), {}
    page = player.page
    show(player, "large", "200%")
    for name, deck in zip(everywhere(player), cycle(DECKS)):
        found[name, "cut off at twice the size"] = page.evaluate(CUT_OFF)
        show(player, "traditional")
        found[name, "axe"] = page.evaluate(VIOLATIONS)
        show(player, deck)
        for size in SMALLEST:
            resize(player, *size)
            found[name, "tiny text", size, deck] = page.evaluate(TINY_TEXT)
        show(player, "large", "200%")  # for the taps that lead to the next screen too
        resize(player, *PHONE.values())
    assert {where: faults for where, faults in found.items() if faults} == {}

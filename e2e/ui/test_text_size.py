"""No text is drawn under 11 px."""

import json
from itertools import cycle

from e2e.contact_sheet import DECKS, sheet_html
from e2e.support.screen_checks import TINY_TEXT, resize
from e2e.support.tour import other_screens, tables
from escoba.storage.preferences import Preferences
from escoba.storage.schema import PREFERENCES

# The smallest that gets each layout, since nothing shrinks as a screen grows.
SMALLEST = ((320, 568), (568, 320), (640, 700), (900, 570))
# As another tab does, so that whatever is on show stays.
PREFER = """(text) => {
  localStorage["escoba:preferences"] = text;
  dispatchEvent(new Event("storage"));
  return document.querySelector("[data-deck]")?.dataset.deck;
}"""


def test_no_screen_has_tiny_text(visitor):
    """The decks take turns, since the next test tries each of them at every width."""
    player, found = visitor(locale="es-ES").open(""), {}
    page = player.page

    def everywhere():
        yield from other_screens(player)
        yield from tables(player)

    for name, deck in zip(everywhere(), cycle(DECKS)):
        assert page.evaluate(PREFER, json.dumps(PREFERENCES.write(Preferences(deck=deck)))) in (deck, None)
        for size in SMALLEST:
            resize(player, *size)
            found[name, size, deck] = page.evaluate(TINY_TEXT)
    assert {where: texts for where, texts in found.items() if texts} == {}


def test_no_card_has_tiny_text_at_any_width_with_or_without_its_picture(browser):
    page = browser.new_page()
    page.set_content(sheet_html(DECKS, [22, 26, 34, 56]))
    assert page.evaluate(TINY_TEXT) == []
    page.evaluate("document.documentElement.removeAttribute('data-artwork')")
    assert page.evaluate(TINY_TEXT) == []
    page.add_style_tag(content=".back { scale: 0.5 }")
    assert "B: 24, 6.2 px" in page.evaluate(TINY_TEXT)
    page.close()

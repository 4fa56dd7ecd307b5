"""The rules pages, the choice of language, and a match played from what a screen reader is told."""

import re

import pytest
from playwright.sync_api import expect

from e2e.support.screen_checks import CUT_OFF, LISTEN, TINY_TEXT, VIOLATIONS
from escoba.cli.site.toolchain import Toolchain
from escoba.engine.cards import DECK_SIZE, cards_in, set_of
from escoba.engine.moves import legal_moves
from escoba.ui.words import card_name

# A newcomer's tip may follow any line.
LAST_NEWS = "heard.findLast((line) => !line.startsWith('Tip: '))"
CARDS = {card_name(card): card for card in range(DECK_SIZE)}


@pytest.mark.parametrize(("path", "scheme", "width"), [("reglas/", "light", 320), ("rules/", "dark", 1280)])
def test_a_rules_page_passes_axe_and_fits_with_large_text(visitor, host, path, scheme, width):
    page = visitor(size={"width": width, "height": 568}, color_scheme=scheme).page
    page.goto(host.url + path)
    page.evaluate((Toolchain().packages / "axe-core/axe.min.js").read_text("utf-8"))
    assert page.evaluate(VIOLATIONS) + page.evaluate(TINY_TEXT) + page.evaluate(CUT_OFF) == []
    page.add_style_tag(content="html { font-size: 200% }")
    assert page.evaluate(CUT_OFF) == []
    page.add_style_tag(content="h1 { position: fixed; top: 0; z-index: 9; color: #ccc; background: #fff }")
    assert any(found.startswith("color-contrast") for found in page.evaluate(VIOLATIONS))


def test_the_language_is_the_browsers_and_settings_change_the_open_page_and_are_kept(visitor):
    player = visitor(locale="es-MX").open("#tutorial")
    page, html = player.page, player.page.locator("html")
    expect(html).to_have_attribute("lang", "es")
    expect(page.get_by_role("button", name="7 de espadas")).to_be_visible()
    player.go("").tap("settings")
    for choice in ("language:en", "deck:french", "theme:dusk"):
        player.choose("prefer", choice)
    for arrive in (lambda: None, player.reload):
        player.go("tutorial")
        arrive()
        expect(html).to_have_attribute("lang", "en")
        expect(html).to_have_css("color-scheme", "dark")
        expect(page.get_by_role("button", name="7 of Spades")).to_be_visible()
        player.go("")


def test_a_whole_match_is_played_from_what_is_announced(visitor):
    player = visitor(script=LISTEN, touch=False).open("#new")
    player.set_up(target=11, seat=["1:easy"])
    page, told = player.page, []

    def activate(name):
        """As a screen reader does: by name, with no pointer and no key."""
        page.get_by_role("button", name=name, exact=True).evaluate("b => (b.focus(), b.click())")

    while True:
        state = player.settle()
        told += [line for line in page.evaluate("heard.splice(0)") if not line.startswith("Tip: ")]
        focused = page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent")
        if state != "your-turn":
            assert told[-1].startswith("The round is over. Points: You")
            if state == "match-over":
                break
            assert focused == "Next round"
            activate(focused)
            continue
        table, hand = re.fullmatch(
            r"Your turn\. (?:On the table: )?(.*)\. Your hand: (.*)\.", told[-1]
        ).groups()
        table, hand = (
            [CARDS[name] for name in names.split(", ") if name in CARDS] for names in (table, hand)
        )
        assert focused in [re.sub("[()]", "", card_name(card)) for card in hand]
        move = max(legal_moves(set_of(hand), set_of(table)), key=lambda move: move.taken.bit_count())
        for card in (move.card, *cards_in(move.taken)):
            activate(re.sub("[()]", "", card_name(card)))
        assert ("= 15." if move.taken else "No capture.") in page.evaluate(LAST_NEWS)
        activate("Play card")
    plays = [line for line in told if re.match("(You|Paco) (took|left) ", line)]
    assert len(plays) == 36 * len(player.saved_match().rounds)
    assert "The match goes to" in told[-1]
    activate("Score & cards")
    expect(page.locator("dialog :focus")).to_have_count(1)
    activate("Close")
    expect(page.locator(":focus")).to_have_text("Score & cards")

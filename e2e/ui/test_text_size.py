"""No card's text is drawn under 11 px."""

from e2e.contact_sheet import DECKS, sheet_html
from e2e.support.screen_checks import TINY_TEXT


def test_no_card_has_tiny_text_at_any_width_with_or_without_its_picture(browser):
    page = browser.new_page()
    page.set_content(sheet_html(DECKS, [22, 26, 34, 56]))
    assert page.evaluate(TINY_TEXT) == []
    page.evaluate("document.documentElement.removeAttribute('data-artwork')")
    assert page.evaluate(TINY_TEXT) == []
    page.add_style_tag(content=".back { scale: 0.5 }")
    assert "B: 24, 6.2 px" in page.evaluate(TINY_TEXT)
    page.close()
